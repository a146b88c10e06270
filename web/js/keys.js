// The keyboard. One table for each tab drives both its keys and its list under "?".

import { byId, find, make, shownTab } from "./dom.js";

/**
 * `keys` maps each KeyboardEvent.key, after any "Ctrl+" and "Shift+", to what it does. `caps` is how
 * the keys are listed.
 * @typedef {{ caps: string[], does: string, keys: Record<string, (event: KeyboardEvent) => void> }} Shortcut
 * @typedef {{ shortcuts: Shortcut[], pointing: string, pans?: boolean }} Keyboard
 */

/** SDL listens on the window and swallows what it hears, so only these keys may reach it. */
const PAN_CODES = ["KeyW", "KeyA", "KeyS", "KeyD"];

/** @type {Map<string, Keyboard>} */
const keyboards = new Map();

/**
 * @param {string} tab
 * @param {Keyboard} keyboard
 */
export const addKeyboard = (tab, keyboard) => keyboards.set(tab, keyboard);

const current = () => keyboards.get(shownTab());

/**
 * Whether the focused control has its own use for a key.
 * @param {KeyboardEvent} event
 */
export function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, select, textarea, input:not([type=range], [type=checkbox])"))
    return true;
  if (target.matches("[type=range]")) return /^(Arrow|Home|End|Page)/.test(key);
  return (key === " " || key === "Enter") && target.matches("a, button, summary, [type=checkbox]");
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  // AltGr, which some layouts need for brackets, reports itself as Ctrl and Alt.
  const plain = event.getModifierState("AltGraph");
  const control = (event.ctrlKey || event.metaKey) && !plain;
  const named = event.key.length > 1;
  return [
    event.altKey && !plain ? "Alt+" : "",
    control ? "Ctrl+" : "",
    event.shiftKey && (named || control) ? "Shift+" : "",
    named ? event.key : event.key.toLowerCase(),
  ].join("");
}

function showHelp() {
  const help = find("#help", HTMLDialogElement);
  const { shortcuts = [], pointing = "" } = current() ?? {};
  find("dl", HTMLElement, help).replaceChildren(
    ...shortcuts.flatMap(({ caps, does }) => [
      make("dt", {}, ...caps.map((cap) => make("kbd", {}, cap))),
      make("dd", {}, does),
    ]),
  );
  find(".note", HTMLElement, help).textContent = pointing;
  help.showModal();
}

/** @type {Shortcut[]} */
export const COMMON_SHORTCUTS = [
  { caps: ["L"], does: "Copy the link", keys: { l: () => byId("share").click() } },
  { caps: ["?"], does: "This list", keys: { "?": showHelp } },
];

export function setUpKeys() {
  document.addEventListener("keydown", (event) => {
    // Picking from a datalist sends a keydown with no key.
    if (!event.key) return event.stopPropagation();
    const keyboard = belongsToControl(event) ? undefined : current();
    const name = nameOf(event);
    if (keyboard?.pans && PAN_CODES.includes(event.code) && !/^(Ctrl|Alt)\+/.test(name)) return;
    event.stopPropagation();
    const action = keyboard?.shortcuts.find(({ keys }) => Object.hasOwn(keys, name))?.keys[name];
    if (!action) return;
    event.preventDefault();
    action(event);
  });
  document.addEventListener("keypress", (event) => event.stopPropagation());
  document.addEventListener("keyup", (event) => {
    if (!PAN_CODES.includes(event.code)) event.stopPropagation();
  });
  byId("show-help").addEventListener("click", showHelp);
}
