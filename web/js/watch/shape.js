// The controls that choose the grid: shape, size, tiles and diagonals.

import { byId, icon, input, make } from "../shell/dom.js";
import { bindSwitch } from "./bind.js";

/** @import { Store } from "../shell/store.js" */

const NO_PLACES = { start: undefined, goal: undefined };

/**
 * Changes the grid, and lets go of whatever does not carry over to the new one.
 * @param {Store} store
 * @param {string} shape
 * @param {boolean} tiles
 */
function regrid(store, shape, tiles) {
  const changes = store.engine.send("regrid", { shape, tiles });
  store.edit(changes, shape === store.scene.shape ? "here" : "start");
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
  store.onScene(({ shape, size }) => {
    const sides = size.split("x");
    [columns.value, rows.value = ""] = sides;
    rows.hidden = byId("times").hidden = sides.length === 1;
    columns.ariaLabel = rows.hidden ? "Rings" : "Columns";
    const unit = store.catalogue.shapeDetails.find(({ id }) => id === shape)?.unit;
    byId("size-label").textContent = `Size, in ${unit}`;
  });
}

/** @param {Store} store */
export function setUpShape(store) {
  for (const { id, name } of store.catalogue.shapeDetails) {
    const button = byId("shapes").appendChild(
      make("button", { "aria-label": name, title: name }, icon(id)),
    );
    button.addEventListener("click", () => id === store.scene.shape || regrid(store, id, false));
    store.onScene(({ shape }) => {
      button.ariaPressed = String(shape === id);
    });
  }
  setUpSize(store);

  const [tiles, diagonal] = [input("tiles"), input("diagonal")];
  tiles.addEventListener("change", () => regrid(store, store.scene.shape, tiles.checked));
  bindSwitch(store, "diagonal");
  store.onScene((scene) => {
    tiles.checked = scene.tiles;
    tiles.disabled = scene.shape !== "square";
    diagonal.disabled = store.report.shapes.solve !== "tile";
    const reasons = [
      tiles.disabled && "Only a square maze can turn into tiles.",
      diagonal.disabled && "Diagonal moves need tiles.",
    ];
    byId("tiles-note").textContent = reasons.filter(Boolean).join(" ");
  });
}
