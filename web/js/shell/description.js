// The canvas in words, for those who cannot see it.

import { byId, setAttribute } from "./dom.js";

/** @type {(scene: { shape: string, size: string }) => string} */
export const mazeInWords = ({ shape, size }) =>
  size.includes("x")
    ? `${shape} maze of ${size.replace("x", " by ")} cells`
    : `round maze of ${size} rings`;

/** @param {...(string | false | null | undefined)} sentences Without their full stops. */
export const describeCanvas = (...sentences) =>
  setAttribute(
    byId("canvas"),
    "aria-label",
    sentences
      .filter(Boolean)
      .map((text) => `${text}.`)
      .join(" "),
  );
