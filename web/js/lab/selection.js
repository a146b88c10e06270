// Which of an experiment's conditions are plotted, and what each is called.

import { find, make } from "../shell/dom.js";

/** @typedef {Record<string, string>} Fields */

/** @type {(size: string, shape: string) => string} */
export const sizeName = (size, shape) =>
  shape.endsWith("graph")
    ? `${size} nodes`
    : shape === "cube"
      ? `${size} to an edge`
      : ["polar", "sphere"].includes(shape)
        ? `${size} rings`
        : size.replace(/^\d+$/, "$&x$&").replace("x", " × ");

/** The lists that may vary. `field` has the one value that is plotted, and `usual` is its place if that is absent. */
export const LISTS = /** @type {const} */ ({
  sizes: { field: "show-size", usual: -1, name: sizeName },
  loops: {
    field: "show-loops",
    usual: 0,
    name: (/** @type {string} */ share) => (share === "0" ? "no loops" : `${share}% loops`),
  },
  terrain: {
    field: "show-terrain",
    usual: 0,
    name: (/** @type {string} */ has) => (has === "1" ? "with terrain" : "no terrain"),
  },
});

/** @typedef {keyof typeof LISTS} List */

const ALL = /** @type {List[]} */ (Object.keys(LISTS));

/** @type {(fields: Fields, list: List) => string} */
const plotted = (fields, list) =>
  fields[LISTS[list].field] ?? fields[list].split(",").at(LISTS[list].usual);

/** @type {(fields: Fields, list: List) => string[]} */
export const namesIn = (fields, list) =>
  fields[list].split(",").map((value) => LISTS[list].name(value, fields.shape));

/**
 * The plotted conditions in words, but for one that a plot varies.
 * @param {Fields} fields
 * @param {List} [varied]
 */
export const conditionsOf = (fields, varied) =>
  [
    `${fields.shape} grid`,
    ...ALL.filter((list) => list !== varied).map((list) =>
      LISTS[list].name(plotted(fields, list), fields.shape),
    ),
  ].join(", ");

/**
 * @param {(field: string, value: string) => void} select
 * @returns {(fields: Fields) => void} Shows an experiment's choices.
 */
export function setUpSelection(select) {
  const menus = ALL.map((list) => find(`#lab-${LISTS[list].field}`, HTMLSelectElement));
  ALL.forEach((list, index) =>
    menus[index].addEventListener("change", () => select(LISTS[list].field, menus[index].value)),
  );
  return (fields) =>
    ALL.forEach((list, index) => {
      const names = namesIn(fields, list);
      menus[index].replaceChildren(
        ...fields[list].split(",").map((value, at) => make("option", { value }, names[at])),
      );
      menus[index].value = plotted(fields, list);
      menus[index].hidden = names.length === 1 && list !== "sizes";
    });
}
