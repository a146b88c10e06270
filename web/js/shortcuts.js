// The keyboard. One table drives both the keys and the list under "?".

import { byId, find, make } from "./dom.js";
import { pickNewSeed } from "./settings.js";
import { transportActions } from "./transport.js";

/** @import { Store } from "./store.js" */

/**
 * `keys` maps each KeyboardEvent.key to what it does, and `caps` is how the keys are listed.
 * @typedef {{ caps: string[], does: string, keys: Record<string, () => void> }} Shortcut
 */

/** SDL listens on the window and swallows what it hears, so only these keys may reach it. */
const PAN_CODES = ["KeyW", "KeyA", "KeyS", "KeyD"];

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
    { caps: ["L"], does: "Copy the link", keys: { l: click("share") } },
    {
      caps: ["Esc"],
      does: "Cancel a long skip",
      keys: { Escape: () => store.status.seeking && store.engine.send("cancel") },
    },
    { caps: ["?"], does: "This list", keys: { "?": click("show-help") } },
  ];
}

/**
 * Whether the focused control has its own use for a key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, select, input:not([type=range], [type=checkbox])")) return true;
  if (target.matches("[type=range]")) return /^(Arrow|Home|End|Page)/.test(key);
  return key === " " && target.matches("button, summary, [type=checkbox]");
}

/** @param {Store} store */
export function setUpShortcuts(store) {
  const shortcuts = shortcutsFor(store);
  const actions = new Map(shortcuts.flatMap(({ keys }) => Object.entries(keys)));

  document.addEventListener("keydown", (event) => {
    // AltGr, which some layouts need for brackets, reports itself as Ctrl and Alt.
    const modified =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const ours = document.body.dataset.tab === "watch" && !modified && !belongsToControl(event);
    if (ours && PAN_CODES.includes(event.code)) return;
    event.stopPropagation();
    if (!ours) return;
    const named = event.key.length > 1;
    const action = actions.get(
      named ? (event.shiftKey ? "Shift+" : "") + event.key : event.key.toLowerCase(),
    );
    if (!action) return;
    event.preventDefault();
    action();
  });
  document.addEventListener("keypress", (event) => event.stopPropagation());
  document.addEventListener("keyup", (event) => {
    if (!PAN_CODES.includes(event.code)) event.stopPropagation();
  });

  const help = find("#help", HTMLDialogElement);
  find("dl", HTMLElement, help).append(
    ...shortcuts.flatMap(({ caps, does }) => [
      make("dt", {}, ...caps.map((cap) => make("kbd", {}, cap))),
      make("dd", {}, does),
    ]),
  );
  byId("show-help").addEventListener("click", () => help.showModal());
}
