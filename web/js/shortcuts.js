// The Watch tab's keys.

import { byId } from "./dom.js";
import { addKeyboard, COMMON_SHORTCUTS } from "./keys.js";
import { pickNewSeed } from "./settings.js";
import { transportActions } from "./transport.js";

/** @import { Store } from "./store.js" */

/** @import { Shortcut } from "./keys.js" */

/**
 * @param {Store} store
 * @returns {Shortcut[]}
 */
function shortcutsFor(store) {
  const { togglePlay, stepBy, speedBy, zoom } = transportActions(store);
  /** @param {string} command */
  const send = (command) => () => store.engine.send(command);
  /** @param {string} id */
  const click = (id) => () => byId(id).click();
  return [
    { caps: ["Space"], does: "Play or pause", keys: { " ": togglePlay } },
    {
      caps: ["←", "→"],
      does: "Step back or forward",
      keys: { ArrowLeft: () => stepBy(-1), ArrowRight: () => stepBy(1) },
    },
    {
      caps: [",", "."],
      does: "Back or forward by a line of the algorithm",
      keys: { ",": click("line-back"), ".": click("line-forward") },
    },
    {
      caps: ["Shift", "←", "→"],
      does: "Scrub by a fiftieth of the run",
      keys: Object.fromEntries(
        Object.entries({ "Shift+ArrowLeft": -1, "Shift+ArrowRight": 1 }).map(([key, way]) => [
          key,
          () => stepBy(way * Math.ceil((store.status.steps ?? store.status.step + 500) / 50)),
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
      caps: ["+", "−"],
      does: "Zoom in or out",
      keys: { "+": () => zoom(1), "=": () => zoom(1), "-": () => zoom(-1) },
    },
    { caps: ["W", "A", "S", "D"], does: "Pan", keys: {} },
    { caps: ["F"], does: "Fit the maze", keys: { f: send("fit") } },
    { caps: ["I"], does: "Explain each step", keys: { i: click("show-inspector") } },
    { caps: ["N"], does: "New seed", keys: { n: () => pickNewSeed(store) } },
    { caps: ["V"], does: "Show or hide visited cells", keys: { v: click("visited") } },

    {
      caps: ["Esc"],
      does: "Cancel a long skip",
      keys: { Escape: () => store.status.seeking && store.engine.send("cancel") },
    },
    ...COMMON_SHORTCUTS,
  ];
}

/** @param {Store} store */
export function setUpShortcuts(store) {
  addKeyboard("watch", {
    shortcuts: shortcutsFor(store),
    pans: true,
    pointing:
      "On the maze: drag to pan, scroll or pinch to zoom, and drag the start or the goal to move it.",
  });
}
