// The keys of playback.

import { byId } from "./dom.js";
import { transportActions } from "./transport.js";

/** @import { Shortcut } from "./keys.js" */
/** @import { Store } from "./store.js" */

/** @param {string} id */
export const click = (id) => () => byId(id).click();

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
  /** @param {"skipBack" | "skipForward" | "toStart" | "toEnd"} command */
  const send = (command) => () => store.playback.send(command);
  return [
    { caps: ["Space"], does: "Play or pause", keys: { " ": togglePlay } },
    {
      caps: ["←", "→"],
      does: "Step back or forward",
      keys: { ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1) },
    },
    {
      caps: ["PgUp", "PgDn"],
      does: "The same, for a clicker",
      keys: { PageUp: () => stepBy(-1), PageDown: () => stepBy(1) },
    },
    {
      caps: ["Shift", "←", "→"],
      does: "Scrub by a fiftieth of the run",
      keys: Object.fromEntries(
        Object.entries({ "Shift+ArrowLeft": -1, "Shift+ArrowRight": 1 }).map(([key, way]) => [
          key,
          () =>
            stepBy(
              way *
                Math.ceil((store.playback.status.steps ?? store.playback.status.step + 500) / 50),
            ),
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
      keys: { Escape: () => store.playback.status.seeking && store.playback.send("cancel") },
    },
  ];
}
