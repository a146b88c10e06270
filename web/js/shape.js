// The controls that choose the grid: shape, size, tiles and diagonals.

import { bindSwitch } from "./bind.js";
import { byId, icon, input, make } from "./dom.js";

/** @import { Store } from "./store.js" */
/** @import { Pick, Role } from "./types.js" */

const NO_PLACES = { start: undefined, goal: undefined };

/**
 * The panes' algorithms, with those that do not work on a shape replaced by ones that do.
 * @param {Store} store
 * @param {Role} role
 * @param {string} shape
 * @returns {Pick[]}
 */
function picksFor(store, role, shape) {
  const picks = store.scene[role];
  const usable = store.algorithms(role).filter(({ shapes }) => shapes.includes(shape));
  const unused = usable.filter((algorithm) => !picks.some(({ id }) => id === algorithm.id));
  const unusable = [...new Set(picks.map(({ id }) => id))].filter(
    (id) => !usable.some((algorithm) => algorithm.id === id),
  );
  return picks.map(({ id, options }) => {
    if (unusable.includes(id))
      return { id: (unused[unusable.indexOf(id)] ?? usable[0]).id, options: {} };
    const kept = Object.entries(options).filter(([name, value]) => {
      const { choices } =
        store.algorithm(role, id).options.find((option) => option.id === name) ?? {};
      return choices?.find((choice) => choice.id === value)?.shapes.includes(shape) ?? true;
    });
    return { id, options: Object.fromEntries(kept) };
  });
}

/**
 * Changes the grid, and lets go of whatever does not carry over to the new one.
 * @param {Store} store
 * @param {string} shape
 * @param {boolean} tiles
 */
function regrid(store, shape, tiles) {
  const { scene } = store;
  const solved = tiles ? "tile" : shape;
  const changes = {
    shape,
    tiles,
    size: shape === scene.shape ? scene.size : undefined,
    diagonal: scene.diagonal && solved === "tile",
    gen: picksFor(store, "gen", shape),
    solve: picksFor(store, "solve", solved),
    ...(scene.ends === "hand" && { ends: undefined, ...NO_PLACES }),
  };
  store.edit(changes, shape === scene.shape ? "here" : "start");
}

/** @param {Store} store */
function setUpSize(store) {
  const [columns, rows] = [input("columns"), input("rows")];
  for (const field of [columns, rows]) {
    field.addEventListener("change", () => {
      const size = rows.hidden ? columns.value : `${columns.value}x${rows.value}`;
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
