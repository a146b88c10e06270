// The Share button and its popup.

import { byId, download, fileNameOf, find, formatNumber } from "./dom.js";
import { openPopup } from "./popup.js";

/** @import { Store } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */

/**
 * @param {Store} store
 * @param {Tabs} tabs
 */
export function setUpShare(store, tabs) {
  const dialog = find("#share-popup", HTMLDialogElement);
  const field = find("#share-link", HTMLInputElement);
  const atStep = find("#share-step", HTMLInputElement);
  const result = byId("share-result");
  let linkToStep = "";
  /** A link that a tab has offered in place of its own. */
  let offered = "";

  const copy = async () => {
    const link = offered || tabs.subject().link;
    const watched = atStep.checked ? linkToStep : link;
    field.value = new URL(
      { watch: watched, lab: location.hash }[tabs.name] ?? tabs.current?.link?.() ?? link,
      location.href,
    ).href;
    result.textContent = "Copying…";
    try {
      await navigator.clipboard.writeText(field.value);
      result.textContent = "Link copied";
    } catch {
      // There is no clipboard on plain http, or without permission.
      result.textContent = "Copy this link";
      field.select();
    }
  };

  /** @param {Event} event */
  const show = (event) => {
    offered = event instanceof CustomEvent ? event.detail : "";
    const { link, step } = store.engine.send("linkToStep");
    linkToStep = link;
    find("#share-step + span", HTMLElement).textContent =
      `Open it paused at step ${formatNumber(step)}`;
    const fits = tabs.name === "lab" || Boolean(tabs.current?.link) || tabs.subject().fitsInLink;
    byId("share-by-link").hidden = !fits;
    byId("share-by-file").hidden = fits;
    result.textContent = "This drawing is too large for a link";
    openPopup(dialog, byId("share"));
    if (fits) copy();
  };
  for (const type of ["click", "offer"]) byId("share").addEventListener(type, show);
  byId("share-copy").addEventListener("click", copy);
  byId("share-file").addEventListener("click", () => {
    const { scene } = tabs.subject();
    download(
      `${fileNameOf(scene)}.json`,
      new Blob([JSON.stringify(scene, null, 2)], { type: "application/json" }),
    );
  });
  atStep.addEventListener("change", copy);
}
