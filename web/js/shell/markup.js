// Fetches markup that the first load goes without, and puts each part in its place.

import { fetchText } from "./assets.js";
import { find } from "./dom.js";
import { closeOnOutsideClick } from "./popup.js";

/** @param {string} file Its first element is its style sheet. */
export async function addMarkup(file) {
  const innerHTML = await fetchText(file);
  const { content } = Object.assign(document.createElement("template"), { innerHTML });
  const [style, ...parts] = /** @type {HTMLElement[]} */ ([...content.children]);
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(style, { onload, onerror })),
  );
  for (const part of parts) {
    const { into = "body", before } = part.dataset;
    find(into, HTMLElement).insertBefore(part, before ? find(before, HTMLElement) : null);
    if (part instanceof HTMLDialogElement) closeOnOutsideClick(part);
  }
}
