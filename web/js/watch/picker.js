// The menu of mazes or solvers.

import { find, make } from "../shell/dom.js";
import { openPopup } from "../shell/popup.js";
import { animatePreviews } from "./previews.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Role } from "../shell/types.js" */

/**
 * @param {Store} store
 * @param {string[]} shapes
 */
export function onlyOn(store, shapes) {
  if (shapes.length > 5) return "Not on this shape";
  const names = store.catalogue.shapeDetails
    .filter(({ id }) => shapes.includes(id))
    .map(({ name }) => name.toLowerCase());
  return `Only on ${new Intl.ListFormat("en-GB").format(names)}`;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} items
 */
export function moveFocus(event, items) {
  const at = items.findIndex((item) => item === document.activeElement);
  const inTurn = items.map((_, index) => items[(at + 1 + index) % items.length]);
  /** @type {Record<string, HTMLElement | undefined>} */
  const moves = {
    ArrowDown: inTurn[0],
    ArrowRight: inTurn[0],
    ArrowLeft: items.at(at - 1),
    ArrowUp: items.at(at - 1),
    Home: items[0],
    End: items.at(-1),
  };
  const byLetter = inTurn.find((item) => item.textContent?.[0].toLowerCase() === event.key);
  const next = moves[event.key] ?? byLetter;
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** @typedef {{ id: string, name: string, family: string, summary: string, obstacle?: string, isProblem?: boolean }} Entry */

/**
 * @param {Store} store
 * @param {Role} role
 * @returns {Entry[]}
 */
function entriesFor(store, role) {
  const algorithms = store.algorithms(role).map((algorithm) => {
    const { shapes } = algorithm;
    // A generator that takes a problem's place brings its own shape.
    if (store.suits(role, algorithm) || (role === "gen" && store.scene.problem)) return algorithm;
    const obstacle = store.suits(role, { shapes })
      ? "It cannot carve inside an outline."
      : `${onlyOn(store, shapes)}.`;
    return { ...algorithm, obstacle };
  });
  const problems = role === "gen" ? store.catalogue.problems : [];
  const family = "Ready-made problems";
  return [...problems.map((problem) => ({ ...problem, family, isProblem: true })), ...algorithms];
}

/**
 * @param {Store} store
 * @param {Role} role
 * @param {number} pane
 * @param {Element} anchor
 * @param {(id: string, isProblem?: boolean) => void} choose
 */
export function openPicker(store, role, pane, anchor, choose) {
  const dialog = find("#picker", HTMLDialogElement);
  const entries = entriesFor(store, role);
  const standIns = [store.catalogue.drawn, store.catalogue.none, store.catalogue.own[role]];
  const algorithm = store.algorithm(role, store.scene[role][pane].id);
  const current = (role === "gen" && store.scene.problem) || algorithm.id;

  /** @param {Entry} entry */
  const itemFor = ({ id, name, summary, obstacle, isProblem }) => {
    const item = make(
      "button",
      {
        role: "menuitemradio",
        "aria-checked": id === current,
        "aria-disabled": Boolean(obstacle),
        "data-id": id,
        tabindex: -1,
      },
      make("span", {}, make("b", {}, name), make("span", { class: "note" }, obstacle ?? summary)),
    );
    if (!standIns.some((standIn) => standIn.id === id))
      item.prepend(make("canvas", { "aria-hidden": true, "data-of": id }));
    item.addEventListener("click", () => {
      if (obstacle) return;
      dialog.close();
      choose(id, isProblem);
    });
    return item;
  };

  const groups = [...new Set(entries.map(({ family }) => family))].map((family) =>
    make(
      "div",
      { role: "group", "aria-label": family },
      make("div", { class: "heading", "aria-hidden": true }, family),
      ...entries.filter((entry) => entry.family === family).map(itemFor),
    ),
  );
  dialog.ariaLabel = role === "gen" ? "Mazes" : "Solvers";
  const menu = make("div", { role: "menu", "aria-label": dialog.ariaLabel }, ...groups);
  menu.addEventListener("keydown", (event) =>
    moveFocus(event, [...menu.querySelectorAll("button")]),
  );
  dialog.replaceChildren(menu);
  if (!standIns.includes(algorithm)) {
    const href = `algorithms/${algorithm.id}.html`;
    dialog.append(make("a", { href, target: "_blank" }, `Read about ${algorithm.name}`));
  }
  dialog.dataset.role = role;
  animatePreviews(store.engine, dialog);
  openPopup(dialog, anchor);
  find('[aria-checked="true"]', HTMLElement, menu).focus();
}
