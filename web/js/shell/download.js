// Hands a file to the browser to save.

import { make } from "./dom.js";

/**
 * @param {string} name
 * @param {Blob} file
 */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(name: string, csv: string) => void} */
export const downloadCsv = (name, csv) => download(name, new Blob([csv], { type: "text/csv" }));

/** A title's words, as a file's name without an extension. @type {(title: string, fallback: string) => string} */
export const fileNameFrom = (title, fallback) =>
  [...(title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fallback]).join("-")].slice(0, 60).join("");

/**
 * A name for a scene's files, without an extension.
 * @param {{ seed: string, gen: { id: string }[], problem?: string }} scene
 */
export function fileNameOf({ seed, gen, problem }) {
  return fileNameFrom(`maze ${gen[0].id === "drawn" ? (problem ?? "drawing") : seed}`, "");
}
