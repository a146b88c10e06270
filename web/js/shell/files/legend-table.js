// The Open dialog's legend: each symbol of a grid, with a menu of its roles.

import { fill, find, make } from "../dom.js";
import { formatNumber } from "../numbers.js";

/** @import { LegendRow } from "../types.js" */

const ROLES = [
  ...["Wall", "Floor", "Start", "Goal", "Coin", "Enemy"].map((name) => [name.toLowerCase(), name]),
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((cost) => [String(cost), `Cost ${cost}`]),
];

export class LegendTable {
  /** The roles that have been changed, by symbol. @type {Map<string, string>} */
  changes = new Map();
  #element;

  /** @param {HTMLElement} element Its changes go on up to the form that it is in. */
  constructor(element) {
    this.#element = element;
    element.addEventListener("change", ({ target }) => {
      const { value, dataset } = /** @type {HTMLSelectElement} */ (target);
      // There is one start, and a goal that is chosen takes the place of the last.
      for (const [symbol, role] of this.changes) {
        if (role === value && (role === "start" || role === "goal")) this.changes.delete(symbol);
      }
      this.changes.set(dataset.symbol ?? "", value);
    });
  }

  /** @param {LegendRow[]} legend */
  show(legend) {
    const create = () =>
      make(
        "label",
        {},
        make("span"),
        make("select", {}, ...ROLES.map(([value, name]) => make("option", { value }, name))),
      );
    fill(
      this.#element,
      legend.toSorted((a, b) => b.count - a.count),
      create,
      (row, { symbol, colour, count, role }) => {
        const sample = make("kbd", {}, colour ? "" : symbol);
        sample.style.background = colour ?? "";
        row.title = `${symbol}: ${formatNumber(count)}`;
        find("span", HTMLElement, row).replaceChildren(
          sample,
          make("small", {}, `×${formatNumber(count)}`),
        );
        const menu = find("select", HTMLSelectElement, row);
        menu.value = role;
        menu.dataset.symbol = symbol;
        menu.setAttribute("aria-label", `Role of ${symbol}`);
      },
    );
  }
}
