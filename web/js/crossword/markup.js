// Fetches the tab's markup, and puts each part in its place.

import { fetchText } from "../assets.js";
import { find } from "../dom.js";
import { closeOnOutsideClick } from "../popup.js";

export async function addMarkup() {
  const innerHTML = await fetchText("crossword.html");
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
