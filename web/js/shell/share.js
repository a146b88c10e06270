// The Share button and its popup.

import { byId, find } from "./dom.js";
import { download, fileNameOf } from "./download.js";
import { snippetFor } from "./embed.js";
import { formatNumber } from "./numbers.js";
import { openPopup } from "./popup.js";

/** @import { Store } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */

const LONGEST_LINK = 32_000;

/**
 * @param {Store} store
 * @param {Tabs} tabs
 */
export function setUpShare(store, tabs) {
  const dialog = find("#share-popup", HTMLDialogElement);
  const field = find("#share-link", HTMLInputElement);
  const snippet = find("#share-snippet", HTMLInputElement);
  const atStep = find("#share-step", HTMLInputElement);
  const result = byId("share-result");
  let linkToStep = "";
  /** A link that a tab has offered in place of its own. */
  let offered = "";

  const linkToShare = () => {
    const link = offered || tabs.subject().link;
    const watched = atStep.checked ? linkToStep : link;
    return { watch: watched, lab: location.hash }[tabs.name] ?? tabs.current?.link?.() ?? link;
  };

  /**
   * @param {HTMLInputElement} source
   * @param {string} noun
   */
  const copyFrom = async (source, noun) => {
    field.value = new URL(linkToShare(), location.href).href;
    snippet.value = snippetFor(linkToShare());
    result.textContent = "Copying…";
    try {
      await navigator.clipboard.writeText(source.value);
      result.textContent = `${noun} copied`;
    } catch {
      // There is no clipboard on plain http, or without permission.
      result.textContent = `Copy this ${noun.toLowerCase()}`;
      source.select();
    }
  };
  const copy = () => copyFrom(field, "Link");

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
    byId("share-long").hidden = !fits || field.value.length <= LONGEST_LINK;
  };
  for (const type of ["click", "offer"]) byId("share").addEventListener(type, show);
  byId("share-copy").addEventListener("click", copy);
  byId("share-copy-snippet").addEventListener("click", () => copyFrom(snippet, "Snippet"));
  byId("share-file").addEventListener("click", () => {
    const { scene } = tabs.subject();
    download(
      `${fileNameOf(scene)}.json`,
      new Blob([JSON.stringify(scene, null, 2)], { type: "application/json" }),
    );
  });
  atStep.addEventListener("change", copy);
}
