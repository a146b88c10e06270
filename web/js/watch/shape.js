// The controls that choose the grid: shape, size, tiles and diagonals.

import { byId, icon, input, make } from "../shell/dom.js";
import { onFirstUse } from "../shell/first-use.js";
import { bindSlider, bindSwitch } from "./bind.js";

/** @import { Store } from "../shell/store.js" */

const NO_PLACES = { start: undefined, goal: undefined };

/** @param {Store} store */
const detailsOf = ({ catalogue: { shapeDetails }, report }) =>
  shapeDetails.find(({ id }) => id === report.shapes.gen) ?? shapeDetails[0];

/**
 * Changes the grid, and lets go of whatever does not carry over to the new one.
 * @param {Store} store
 * @param {string} shape
 * @param {boolean} tiles
 */
function regrid(store, shape, tiles) {
  const changes = store.engine.send("regrid", { shape, tiles });
  store.edit(changes, shape === store.report.shapes.gen ? "here" : "start");
}

/** @param {Store} store */
function setUpSize(store) {
  const [columns, rows] = [input("columns"), input("rows")];
  for (const field of [columns, rows]) {
    field.addEventListener("change", () => {
      // Either field takes a whole size too.
      const isWhole = rows.hidden || /\d\s*([x×*]|by)\s*\d/i.test(field.value);
      const size = isWhole ? field.value : `${columns.value}x${rows.value}`;
      // Places chosen by hand are given up if they no longer lie in the maze.
      if (store.edit({ size }, "start") || !((store.problem?.field ?? "") in NO_PLACES)) return;
      store.edit({ size, ends: undefined, ...NO_PLACES }, "start");
    });
  }
  store.onScene(({ size }) => {
    const sides = size.split("x");
    const { unit } = detailsOf(store);
    [columns.value, rows.value = ""] = sides;
    rows.hidden = byId("times").hidden = sides.length === 1;
    columns.ariaLabel = rows.hidden ? unit[0].toUpperCase() + unit.slice(1) : "Columns";
    byId("size-label").textContent = `Size, in ${unit}`;
  });
}

/** How many floors there are, or how many crossings. @param {Store} store */
function setUpAmounts(store) {
  for (const name of /** @type {const} */ (["floors", "weave"])) {
    bindSlider(store, input(name));
    store.onScene((scene) => {
      byId(`${name}-field`).hidden = !scene[name];
      input(name).value = byId(`${name}-value`).textContent = String(scene[name] ?? "");
    });
  }
}

/** @param {Store} store */
export function setUpShape(store) {
  const button = byId("shape");
  const loadPicker = onFirstUse(store, () => import("./shape-picker.js"));
  button.addEventListener("click", async () =>
    (await loadPicker())?.openShapePicker(store, button, (id) => regrid(store, id, false)),
  );
  store.onScene(() => {
    const { id, name, isGraph } = detailsOf(store);
    button.replaceChildren(icon(isGraph ? "graph" : id), make("span", {}, name), icon("down"));
    button.ariaLabel = `Shape: ${name}`;
  });
  setUpSize(store);
  setUpAmounts(store);

  const [tiles, diagonal] = [input("tiles"), input("diagonal")];
  tiles.addEventListener("change", () => regrid(store, store.report.shapes.gen, tiles.checked));
  bindSwitch(store, "diagonal");
  store.onScene((scene) => {
    tiles.checked = scene.tiles;
    tiles.disabled = store.report.shapes.gen !== "square";
    diagonal.disabled = store.report.shapes.solve !== "tile";
    const reasons = [
      tiles.disabled && "Only a plain square maze can turn into tiles.",
      diagonal.disabled && "Diagonal moves need tiles.",
    ];
    byId("tiles-note").textContent = reasons.filter(Boolean).join(" ");
  });
}
