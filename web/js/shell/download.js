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

/**
 * A name for a scene's files, without an extension.
 * @param {{ seed: string, gen: { id: string }[], problem?: string }} scene
 */
export function fileNameOf({ seed, gen, problem }) {
  const words =
    gen[0].id === "drawn" ? [problem ?? "drawing"] : (seed.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return [...["maze", ...words].join("-")].slice(0, 60).join("");
}
