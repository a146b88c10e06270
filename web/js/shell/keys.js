// The keyboard. One table for each tab drives both its keys and its list under "?".

import { byId, find, make, shownTab } from "./dom.js";
import { belongsToControl, claim } from "./focus.js";

/**
 * `keys` maps each KeyboardEvent.key, after any "Ctrl+" and "Shift+", to what it does. `caps` is how
 * the keys are listed.
 * @typedef {{ caps: string[], does: string, keys: Record<string, (event: KeyboardEvent) => void> }} Shortcut
 * @typedef {{ shortcuts: Shortcut[], pointing: string, pans?: boolean }} Keyboard
 */

/** SDL listens only to the canvas, which never has the focus, so these are passed on to it. */
const PAN_CODES = ["KeyW", "KeyA", "KeyS", "KeyD"];

/** @type {Map<string, Keyboard>} */
const keyboards = new Map();

/**
 * @param {string} tab
 * @param {Keyboard} keyboard
 */
export const addKeyboard = (tab, keyboard) => keyboards.set(tab, keyboard);

/** Keys that are taken over in Watch. The pen's come before a lesson's. @type {Record<"pen" | "cells" | "lesson", Shortcut[]>} */
const toolKeys = { pen: [], cells: [], lesson: [] };

/** @type {(tool: keyof typeof toolKeys, shortcuts: Shortcut[]) => void} */
export const setToolKeys = (tool, shortcuts) => void (toolKeys[tool] = shortcuts);

function current() {
  const keyboard = keyboards.get(shownTab());
  if (!keyboard || shownTab() !== "watch") return keyboard;
  return { ...keyboard, shortcuts: [...Object.values(toolKeys).flat(), ...keyboard.shortcuts] };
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

/** @type {Shortcut} */
export const HELP_SHORTCUT = { caps: ["?"], does: "This list", keys: { "?": showHelp } };

/** @type {Shortcut[]} */
export const COMMON_SHORTCUTS = [
  { caps: ["L"], does: "Copy the link", keys: { l: () => byId("share").click() } },
  HELP_SHORTCUT,
];

/** @param {HTMLCanvasElement} canvas */
export function setUpKeys(canvas) {
  /** @param {KeyboardEvent} event */
  const tellSdl = ({ type, code }) => canvas.dispatchEvent(new KeyboardEvent(type, { code }));

  document.addEventListener("keydown", (event) => {
    // Picking from a datalist sends a keydown with no key.
    const keyboard = event.key && !belongsToControl(event) ? current() : undefined;
    if (!keyboard) return;
    const name = nameOf(event);
    const pans = keyboard.pans && PAN_CODES.includes(event.code) && !/^(Ctrl|Alt)\+/.test(name);
    const action = pans
      ? tellSdl
      : keyboard.shortcuts.find(({ keys }) => Object.hasOwn(keys, name))?.keys[name];
    if (!action) return;
    claim(event);
    action(event);
  });
  document.addEventListener("keyup", (event) => PAN_CODES.includes(event.code) && tellSdl(event));
  byId("show-help").addEventListener("click", showHelp);
}
