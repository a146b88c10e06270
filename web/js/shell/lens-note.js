// What a lens's colours mean, in a sentence.

import { nameOfPane } from "./titles.js";

/** @type {Record<string, string>} */
const TEXTURES = {
  "dead-ends": "Dead ends are in orange.",
  order: "Colour is the order of carving, from the first cells to the last.",
  direction: "Straight stretches are coloured by the way that they run.",
};

/**
 * It is empty while the run shows.
 * @param {import("./store.js").Store} store
 */
export function lensNote(store) {
  const { lens = "", flood } = store.scene;
  const { playing, panes } = store.status;
  if (lens in TEXTURES) return TEXTURES[lens];
  if (!panes.every(({ carved }) => carved)) return "";
  if (lens === "difference")
    return `Green cells are visited only by ${nameOfPane(store, 0)}, orange only by ${nameOfPane(store, 1)}, and grey by both.`;
  if (playing) return "";
  if (lens === "tree")
    return "The maze hangs from its start, so depth is distance. The gold branch leads to the goal.";
  return lens === "flood" ? `Colour is the distance from ${flood ?? "the start"}.` : "";
}
