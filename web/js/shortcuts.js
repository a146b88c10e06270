// The keys of playback, and the Watch tab's own.

import { PAN_SHORTCUT, zoomShortcuts } from "./camera.js";
import { byId } from "./dom.js";
import { addKeyboard, COMMON_SHORTCUTS } from "./keys.js";
import { pickNewSeed } from "./settings.js";
import { transportActions } from "./transport.js";

/** @import { Shortcut } from "./keys.js" */
/** @import { Store } from "./store.js" */

/** @param {string} id */
const click = (id) => () => byId(id).click();

/** @type {Shortcut} */
export const EXPLAIN_SHORTCUT = {
  caps: ["I"],
  does: "Explain each step",
  keys: { i: click("show-inspector") },
};

/**
 * Those of any tab that has the timeline.
 * @param {Store} store
 * @returns {Shortcut[]}
 */
export function playbackShortcuts(store) {
  const { togglePlay, stepBy, speedBy } = transportActions(store);
  /** @param {string} command */
  const send = (command) => () => store.deck.send(command);
  return [
    { caps: ["Space"], does: "Play or pause", keys: { " ": togglePlay } },
    {
      caps: ["←", "→"],
      does: "Step back or forward",
      keys: { ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1) },
    },
    {
      caps: ["Shift", "←", "→"],
      does: "Scrub by a fiftieth of the run",
      keys: Object.fromEntries(
        Object.entries({ "Shift+ArrowLeft": -1, "Shift+ArrowRight": 1 }).map(([key, way]) => [
          key,
          () =>
            stepBy(way * Math.ceil((store.deck.status.steps ?? store.deck.status.step + 500) / 50)),
        ]),
      ),
    },
    {
      caps: ["[", "]"],
      does: "Skip to the start or end of the phase",
      keys: { "[": send("skipBack"), "]": send("skipForward") },
    },
    {
      caps: ["Home", "End"],
      does: "Skip to the start or the end",
      keys: { Home: send("toStart"), End: send("toEnd") },
    },
    {
      caps: ["↑", "↓"],
      does: "Faster or slower",
      keys: { ArrowUp: () => speedBy(1), ArrowDown: () => speedBy(-1) },
    },
    {
      caps: ["Esc"],
      does: "Cancel a long skip",
      keys: { Escape: () => store.deck.status.seeking && store.deck.send("cancel") },
    },
  ];
}

/** @param {Store} store */
export function setUpShortcuts(store) {
  addKeyboard("watch", {
    shortcuts: [
      ...playbackShortcuts(store),
      EXPLAIN_SHORTCUT,
      {
        caps: [",", "."],
        does: "Back or forward by a line of the algorithm",
        keys: { ",": click("line-back"), ".": click("line-forward") },
      },
      ...zoomShortcuts(store),
      PAN_SHORTCUT,
      { caps: ["N"], does: "New seed", keys: { n: () => pickNewSeed(store) } },
      { caps: ["V"], does: "Show or hide visited cells", keys: { v: click("visited") } },
      ...COMMON_SHORTCUTS,
    ],
    pans: true,
    pointing:
      "On the maze: drag to pan, scroll or pinch to zoom, and drag the start or the goal to move it.",
  });
}
