// Choosing a cell for the inspector, and showing what happens to it.

import { onCanvasClick, pointOf } from "../shell/canvas.js";
import { byId, input, make, shownTab } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";
import { placeName } from "./exhibits.js";

/** @import { Store } from "../shell/store.js" */
/** @import { CellEvent, Inspection } from "../shell/types.js" */

/**
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 * @param {() => boolean} isOpen
 */
export function setUpPointing(store, canvas, isOpen) {
  /** @param {import("../shell/types.js").Pointing} details */
  const point = (details) =>
    isOpen() &&
    shownTab() === "watch" &&
    store.attempt("edit", () => store.engine.to("inspect")("point", details), "inspected");

  canvas.addEventListener("pointermove", (event) => event.buttons || point({ at: pointOf(event) }));
  canvas.addEventListener("pointerleave", () => point({}));
  onCanvasClick(canvas, (at) => point({ at, pin: true }));

  const exhibits = byId("exhibits");
  /** @param {Event} event */
  const rowOf = ({ target }) =>
    target instanceof Element
      ? target.closest("[data-place]")?.getAttribute("data-place") || undefined
      : undefined;
  for (const type of ["pointerover", "focusin"]) {
    exhibits.addEventListener(type, (event) => point({ cell: rowOf(event) }));
  }
  for (const type of ["pointerleave", "focusout"]) exhibits.addEventListener(type, () => point({}));
  exhibits.addEventListener(
    "click",
    (event) => rowOf(event) && point({ cell: rowOf(event), pin: true }),
  );

  const field = input("inspected");
  field.addEventListener("change", () => {
    store.setProblem(null, "edit");
    point({ cell: field.value.trim() || undefined, pin: true });
  });
}

/**
 * @param {Store} store
 * @param {string} what
 * @param {CellEvent} event
 */
function eventLine(store, what, { solving, step, from, cost }) {
  const offset = solving && !store.report.drawn ? store.status.carveSteps : 0;
  const label =
    offset === null ? `solving step ${formatNumber(step)}` : `step ${formatNumber(offset + step)}`;
  const jump = make("button", { class: "jump" }, label);
  jump.addEventListener("click", () => store.engine.to("inspect")("jump", { solving, step }));
  const details = [
    from && ` from ${placeName(from)}`,
    cost !== undefined && `, at a cost of ${formatNumber(cost)}`,
  ];
  return make(
    "p",
    {},
    `${what} at `,
    jump,
    ...details.filter((text) => typeof text === "string"),
    ".",
  );
}

let shown = "";

/**
 * @param {Store} store
 * @param {Inspection["cell"]} cell
 */
export function showCell(store, cell) {
  const key = JSON.stringify([cell, store.status.carveSteps]);
  if (key === shown) return;
  shown = key;
  const field = input("inspected");
  if (document.activeElement !== field) field.value = cell?.place ?? "";
  /** @param {string} text */
  const note = (text) => make("p", { class: "note" }, text);
  if (!cell)
    return byId("story").replaceChildren(note("Point at a cell, or click it to keep it here."));

  const { story } = cell;
  const lines = [];
  if (story?.whole) {
    const { carved, finished, visited } = story;
    if (!store.report.drawn)
      lines.push(carved ? eventLine(store, "Carved", carved) : make("p", {}, "Never carved."));
    if (!store.report.drawn && finished && finished.step !== carved?.step)
      lines.push(eventLine(store, "Last changed", finished));
    lines.push(visited ? eventLine(store, "Visited", visited) : make("p", {}, "Never visited."));
  } else {
    lines.push(
      note(story ? "Following it through the run…" : "Click it to follow it through the run."),
    );
  }
  const figures = /** @type {const} */ (["g", "h", "f"]).flatMap((name) => {
    const value = cell[name];
    return value === undefined ? [] : [`${name} = ${formatNumber(value)}`];
  });
  if (figures.length > 0) lines.push(note(`Now ${figures.join(", ")}`));
  if (store.report.rough && cell.cost) lines.push(note(`Entering it costs ${cell.cost}`));
  byId("story").replaceChildren(...lines);
}
