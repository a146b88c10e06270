// The inspector's tables of an algorithm's live data structures.

import { byId, fill, find, make, setText } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";

/** @import { Exhibit } from "../shell/types.js" */

const COLUMNS = /** @type {const} */ (["note", "g", "h", "f"]);

export const ROWS_AT_A_TIME = 100;

/** @param {string} place As "x,y", or a node's name. */
export const placeName = (place) =>
  /^\d+(,\d+)+$/.test(place) ? `(${place.replaceAll(",", ", ")})` : place;

const newSection = () =>
  make(
    "div",
    { class: "field" },
    make("h2", { class: "heading" }),
    make("table", { class: "figures" }, make("thead", {}, make("tr")), make("tbody")),
    make("p", { class: "note" }),
    make("button", { class: "quiet link" }),
  );

/**
 * @param {HTMLElement} section
 * @param {Exhibit} exhibit
 * @param {string | undefined} chosen The place of the cell being pointed at.
 * @param {boolean} byHand Whether to show which rows are new.
 */
function showExhibit(section, { title, total, rows }, chosen, byHand) {
  const body = find("tbody", HTMLElement, section);
  const columns = COLUMNS.filter((column) => rows.some((row) => column in row));
  const before = [...body.children].map((row) => row.getAttribute("data-place"));
  const changed = rows.length !== before.length || rows.some(({ place }, i) => place !== before[i]);

  setText(find("h2", HTMLElement, section), `${title} · ${formatNumber(total)}`);
  fill(
    find("thead tr", HTMLElement, section),
    rows.length > 0 ? ["cell", ...columns] : [],
    () => make("th", { scope: "col" }),
    (heading, name) => setText(heading, name),
  );
  fill(
    body,
    rows,
    () => make("tr", { tabindex: 0 }),
    (element, row) => {
      element.dataset.place = row.place;
      element.classList.toggle("chosen", row.place === chosen);
      element.classList.toggle("after-gap", Boolean(row.afterGap));
      if (changed) element.classList.toggle("new", byHand && !before.includes(row.place));
      const texts = columns.map((column) => row[column] ?? "");
      fill(
        element,
        [row.place && placeName(row.place), ...texts],
        () => make("td"),
        (cell, text) => setText(cell, typeof text === "number" ? formatNumber(text) : text),
      );
    },
  );
  const hidden = total - rows.length;
  const more = find("button", HTMLElement, section);
  more.hidden = hidden <= 0;
  setText(
    more,
    `Show ${hidden > ROWS_AT_A_TIME ? "more of " : ""}the other ${formatNumber(hidden)}`,
  );
  setText(find("p", HTMLElement, section), total === 0 ? "Empty" : "");
}

/**
 * @param {Exhibit[]} exhibits
 * @param {string | undefined} chosen
 * @param {boolean} byHand
 */
export function showExhibits(exhibits, chosen, byHand) {
  fill(byId("exhibits"), exhibits, newSection, (section, exhibit) =>
    showExhibit(section, exhibit, chosen, byHand),
  );
}
