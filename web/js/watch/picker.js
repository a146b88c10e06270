// The menu of generators or solvers.

import { find, make } from "../shell/dom.js";
import { openPopup } from "../shell/popup.js";
import { animatePreviews } from "./previews.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Algorithm, Role } from "../shell/types.js" */

/** Past this many entries the menu has two columns. */
const LONG_MENU = 9;

/**
 * @param {Store} store
 * @param {string[]} shapes
 */
export function onlyOn(store, shapes) {
  const names = store.catalogue.shapeDetails
    .filter(({ id }) => shapes.includes(id))
    .map(({ name }) => name.toLowerCase());
  return `Only on ${new Intl.ListFormat("en-GB").format(names)}`;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} items
 */
function moveFocus(event, items) {
  const at = items.findIndex((item) => item === document.activeElement);
  const inTurn = items.map((_, index) => items[(at + 1 + index) % items.length]);
  /** @type {Record<string, HTMLElement | undefined>} */
  const moves = {
    ArrowDown: inTurn[0],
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

/**
 * @param {Store} store
 * @param {Role} role
 * @param {string} current
 * @param {Element} anchor
 * @param {(id: string) => void} choose
 */
export function openPicker(store, role, current, anchor, choose) {
  const dialog = find("#picker", HTMLDialogElement);
  const algorithms = store.algorithms(role);

  /** @param {Algorithm} algorithm */
  const itemFor = (algorithm) => {
    const { id, name, summary, shapes } = algorithm;
    const usable = store.suits(role, algorithm);
    const obstacle = store.suits(role, { shapes })
      ? "It cannot carve inside an outline."
      : `${onlyOn(store, shapes)}.`;
    const item = make(
      "button",
      {
        role: "menuitemradio",
        "aria-checked": id === current,
        "aria-disabled": !usable,
        "data-id": id,
        tabindex: -1,
      },
      make(
        "span",
        {},
        make("b", {}, name),
        make("span", { class: "note" }, usable ? summary : obstacle),
      ),
    );
    if (role === "gen" && algorithm !== store.catalogue.drawn)
      item.prepend(make("canvas", { "aria-hidden": true, "data-generator": id }));
    item.addEventListener("click", () => {
      if (!usable) return;
      dialog.close();
      choose(id);
    });
    return item;
  };

  const groups = [...new Set(algorithms.map(({ family }) => family))].map((family) =>
    make(
      "div",
      { role: "group", "aria-label": family },
      make("div", { class: "heading", "aria-hidden": true }, family),
      ...algorithms.filter((algorithm) => algorithm.family === family).map(itemFor),
    ),
  );
  dialog.ariaLabel = role === "gen" ? "Generators" : "Solvers";
  const menu = make("div", { role: "menu", "aria-label": dialog.ariaLabel }, ...groups);
  menu.addEventListener("keydown", (event) =>
    moveFocus(event, [...menu.querySelectorAll("button")]),
  );
  dialog.replaceChildren(menu);
  dialog.classList.toggle("long", algorithms.length > LONG_MENU);
  animatePreviews(store.engine, dialog);
  openPopup(dialog, anchor);
  find('[aria-checked="true"]', HTMLElement, menu).focus();
}
