// The pieces that the lab's findings are built from.

import { copyButtons } from "../shell/copy-table.js";
import { make } from "../shell/dom.js";
import { symbolPlot } from "./plots.js";
import { savePlot } from "./save-plot.js";

/** @import { Rows } from "../shell/copy-table.js" */
/** @import { Series } from "./series.js" */

/** @type {(title: string, note: string, ...content: Element[]) => HTMLElement} */
export const section = (title, note, ...content) =>
  make("section", {}, make("h2", {}, title), make("p", { class: "note" }, note), ...content);

/** @param {...Element} figures */
export const charts = (...figures) => make("div", { class: "charts" }, ...figures);

/**
 * A plot that can be saved. It says what it is of, so that it stands by itself.
 * @param {string} title
 * @param {string} about
 * @param {...Element} content
 */
export function figure(title, about, ...content) {
  const buttons = /** @type {const} */ (["svg", "png"]).map((format) => {
    const label = format.toUpperCase();
    const button = make(
      "button",
      { class: "quiet", "aria-label": `Save ${title} as ${label}` },
      label,
    );
    button.addEventListener("click", () => savePlot(element, title, format));
    return button;
  });
  const words = make(
    "div",
    {},
    make("b", {}, title),
    make("div", { class: "note" }, about[0].toUpperCase() + about.slice(1)),
  );
  const element = make("figure", {}, make("figcaption", {}, words, ...buttons), ...content);
  return element;
}

/**
 * Small pictures side by side, each under its name.
 * @param {{ name: string, picture: Element, note?: string }[]} items
 * @param {string} [kind] A class.
 */
export const gallery = (items, kind = "") =>
  make(
    "ul",
    { class: `gallery ${kind}` },
    ...items.map(({ name, picture, note = "" }) =>
      make("li", {}, make("div", {}, name), picture, make("div", { class: "note" }, note)),
    ),
  );

/** @param {(Series & { note?: string })[]} series */
export const legend = (series) =>
  make(
    "ul",
    { class: "legend across" },
    ...series.map((one) =>
      make(
        "li",
        {},
        make("span", { class: "swatch", "aria-hidden": true }, symbolPlot(one)),
        one.name,
        make("span", { class: "note" }, one.note ?? ""),
      ),
    ),
  );

/**
 * @param {string[]} headings
 * @param {[string, ...HTMLElement[]][]} rows Each has its name and its cells.
 * @param {Rows} figures What is copied.
 */
export function table(headings, rows, figures) {
  const head = make("tr", {}, ...headings.map((name) => make("th", { scope: "col" }, name)));
  const body = rows.map(([name, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, name), ...cells),
  );
  const whole = make(
    "table",
    { class: "figures" },
    make("thead", {}, head),
    make("tbody", {}, ...body),
  );
  return make(
    "div",
    { class: "table" },
    make("div", { class: "scroller", tabindex: 0 }, whole),
    copyButtons(() => figures),
  );
}
