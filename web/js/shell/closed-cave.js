// Smoothing can shrink a small cave to one tile. Its link must keep that maze, so the page says what
// has happened and offers a cave that stays open.

import { say, withdraw } from "./messages.js";

/** @import { Store } from "./store.js" */
/** @import { Pick } from "./types.js" */

/** As a percentage. */
const OPEN_FLOOR = 40;

let noted = "";

/**
 * @param {string} link Of the scene with such a cave, or empty if the one on show has none.
 * @param {Pick[]} [generators]
 * @param {(changes: { gen: Pick[] }) => void} [edit]
 */
export function noteClosedCave(link, generators = [], edit) {
  if (link === noted) return;
  noted = link;
  if (!link) return withdraw("cave");
  const gen = generators.map((pick) =>
    pick.id === "cave" ? { ...pick, options: { ...pick.options, floor: OPEN_FLOOR } } : pick,
  );
  say("cave", {
    text: "This cave has closed up, so its start is on its goal.",
    action: { label: "Dig it open", run: () => edit?.({ gen }) },
    isWarning: true,
  });
}

/** @param {Store} store */
export function watchForClosedCaves(store) {
  store.onStatus(({ panes }) =>
    noteClosedCave(
      panes.some(({ closedUp }) => closedUp) ? store.report.link : "",
      store.scene.gen,
      (changes) => store.edit(changes, "start"),
    ),
  );
}
