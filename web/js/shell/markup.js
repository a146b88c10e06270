// Fetches markup that the first load goes without, and puts each part in its place.

import { assetUrl, fetchText } from "./assets.js";
import { find, make } from "./dom.js";
import { closeOnOutsideClick } from "./popup.js";

/** @param {HTMLElement} link */
const loaded = (link) =>
  new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));

/** @param {string} file */
export const addStyle = (file) => loaded(make("link", { rel: "stylesheet", href: assetUrl(file) }));

/** @param {string} file Its first element is its style sheet. */
export async function addMarkup(file) {
  const innerHTML = await fetchText(file);
  const { content } = Object.assign(document.createElement("template"), { innerHTML });
  const [style, ...parts] = /** @type {HTMLElement[]} */ ([...content.children]);
  await loaded(style);
  for (const part of parts) {
    const { into = "body", before } = part.dataset;
    find(into, HTMLElement).insertBefore(part, before ? find(before, HTMLElement) : null);
    if (part instanceof HTMLDialogElement) closeOnOutsideClick(part);
  }
}
