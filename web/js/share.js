// The Share button and its popup.

import { byId, find, formatNumber } from "./dom.js";
import { openPopup } from "./popup.js";

/** @import { Store } from "./store.js" */

/** @param {Store} store */
export function setUpShare(store) {
  const dialog = find("#share-popup", HTMLDialogElement);
  const field = find("#share-link", HTMLInputElement);
  const atStep = find("#share-step", HTMLInputElement);
  const result = byId("share-result");
  let linkToStep = "";

  const copy = async () => {
    const watched = atStep.checked ? linkToStep : store.report.link;
    field.value = new URL(
      document.body.dataset.tab === "watch" ? watched : location.hash,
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

  byId("share").addEventListener("click", () => {
    const { link, step } = store.engine.send("linkToStep");
    linkToStep = link;
    find("#share-step + span", HTMLElement).textContent =
      `Open it paused at step ${formatNumber(step)}`;
    openPopup(dialog, byId("share"));
    copy();
  });
  byId("share-copy").addEventListener("click", copy);
  atStep.addEventListener("change", copy);
}
