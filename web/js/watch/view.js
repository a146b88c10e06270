// The View menu: lenses, a flood's palette, and layers.

import { byId, find, input, make } from "../shell/dom.js";
import { openPopup } from "../shell/popup.js";
import { nameOfPane } from "../shell/titles.js";
import { bindSwitch } from "./bind.js";
import { gradientOf } from "./legend.js";

/** @import { Store } from "../shell/store.js" */

/**
 * @param {Store} store
 * @param {string} lens
 */
function chooseLens(store, lens) {
  const { panes } = store.status;
  if (!store.edit({ lens }, "here") || !["flood", "tree", "difference"].includes(lens)) return;
  // A flood or a tree takes the place of the run, so it waits for a pause.
  if (lens !== "difference") store.engine.send("pause");
  if (panes.every(({ carved }) => carved)) return;
  store.engine.send(lens === "difference" ? "toEnd" : "skipForward");
}

/** @param {Store} store */
function setUpLenses(store) {
  const lenses = store.catalogue.lenses.map(({ id, name }) => make("button", { value: id }, name));
  const palettes = store.catalogue.palettes.map(({ id, name }) =>
    make("button", { value: id, "aria-label": name, title: name }),
  );
  for (const button of lenses)
    button.addEventListener("click", () => chooseLens(store, button.value));
  for (const button of palettes) {
    button.style.background = gradientOf(store, button.value);
    button.addEventListener("click", () => store.edit({ palette: button.value }, "here"));
  }
  byId("lenses").append(...lenses);
  byId("palettes").append(...palettes);

  input("solid").addEventListener("change", () =>
    store.edit({ solid: input("solid").checked }, "here"),
  );
  store.onScene(({ lens = "run", palette = "theme", solid = false }) => {
    const { obstacles } = store.report;
    Object.assign(input("solid"), { checked: solid, disabled: Boolean(obstacles.solid) });
    for (const button of lenses) {
      button.ariaPressed = String(button.value === lens);
      button.disabled = Boolean(obstacles[button.value]);
      button.title = obstacles[button.value] ?? "";
    }
    for (const button of palettes) button.ariaPressed = String(button.value === palette);
    byId("palettes").hidden = lens !== "flood" && lens !== "order";
    byId("lens-note").textContent = Object.values(obstacles).join(" ").trim();
  });
}

/** @param {Store} store */
function setUpLayers(store) {
  const panes = find("#layer-panes", HTMLSelectElement);
  const boxes = store.catalogue.layers.map(({ id, name }) => {
    const box = make("input", { type: "checkbox", value: id });
    byId("layers").append(make("label", { class: "check" }, box, name));
    return box;
  });
  const isMeant = (/** @type {number} */ pane) => [0, pane + 1].includes(panes.selectedIndex);
  const layersNow = () => store.scene.solve.map((_, pane) => store.scene.layers?.[pane] ?? []);

  const show = () => {
    for (const id of ["layers-field", "visited-field"]) byId(id).hidden = !store.report.hasSolver;
    const isGraph = store.scene.shape === "graph";
    const meant = layersNow().filter((_, pane) => isMeant(pane));
    const estimates = store.scene.solve.some(
      ({ id }, pane) => isMeant(pane) && store.algorithm("solve", id).estimates,
    );
    for (const box of boxes) {
      const having = meant.filter((ids) => ids.some((id) => id === box.value)).length;
      box.checked = having === meant.length;
      box.indeterminate = having > 0 && !box.checked;
      if (box.value === "faults")
        box.parentElement?.toggleAttribute(
          "hidden",
          having === 0 && !store.scene.solve.some(({ options }) => options.heuristic === "own"),
        );
      box.disabled =
        having === 0 &&
        ((box.value === "h" && !estimates) ||
          (isGraph && box.value !== "costs" && box.value !== "numbers"));
    }
    byId("layer-note").textContent = store.scene.solid
      ? "Layers show on the flat maze, and not in 3D."
      : isGraph
        ? "A graph has no ground for contours, and its edges show the ways back. Zoom in to see its numbers."
        : `${estimates ? "" : "Only a guided search has an h. "}Where cells are too small for a layer, zoom in to see it.`;
  };
  for (const box of boxes) {
    box.addEventListener("change", () => {
      const layers = layersNow().map((ids, pane) =>
        isMeant(pane)
          ? [...ids.filter((id) => id !== box.value), ...(box.checked ? [box.value] : [])]
          : ids,
      );
      store.edit({ layers }, "here");
    });
  }
  panes.addEventListener("change", show);
  store.onScene(({ solve }) => {
    const chosen = panes.selectedIndex;
    const names = solve.map((_, pane) => `${pane + 1}: ${nameOfPane(store, pane)}`);
    panes.replaceChildren(...["On all panes", ...names].map((name) => make("option", {}, name)));
    panes.selectedIndex = chosen > solve.length ? 0 : Math.max(chosen, 0);
    panes.hidden = solve.length === 1;
    show();
  });
}

/**
 * @param {Store} store
 * @param {() => void} present
 * @returns {() => void} Shows it.
 */
export function setUpView(store, present) {
  const dialog = find("#view", HTMLDialogElement);
  setUpLenses(store);
  setUpLayers(store);
  bindSwitch(store, "visited");
  byId("present").addEventListener("click", () => {
    dialog.close();
    present();
  });
  return () => openPopup(dialog, byId("show-view"));
}
