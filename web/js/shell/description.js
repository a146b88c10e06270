// The canvas in words, for those who cannot see it.

import { byId, setAttribute } from "./dom.js";

/** @param {{ shape: string, size: string, wrap?: string, floors?: number, weave?: number }} scene */
export function mazeInWords({ shape, size, wrap, floors, weave }) {
  if (shape === "graph") return `graph of ${size} nodes`;
  if (shape === "cube") return `maze on a cube with ${size} cells along an edge`;
  if (shape === "sphere") return `maze on a sphere with ${size} rings in each half`;
  if (shape === "polar") return `round maze of ${size} rings`;
  const kind = weave ? "woven" : (wrap ?? shape);
  return `${kind} maze of ${size.replace("x", " by ")} cells${floors ? ` on ${floors} floors` : ""}`;
}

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
