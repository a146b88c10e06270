// The controls for how the maze is drawn.

import { byId, find, input, lightTheme, make } from "../shell/dom.js";
import { bindSlider, bindSwitch } from "./bind.js";

/** @import { Store } from "../shell/store.js" */

const COLOURS = /** @type {const} */ (["wall", "floor", "path"]);
const FIRST_FIXED_CELL = "20x20";

/** @param {Store} store */
function setUpColours(store) {
  for (const name of COLOURS) bindSlider(store, input(name));
  byId("reset-colours").addEventListener("click", () => {
    store.edit({ wall: undefined, floor: undefined, path: undefined }, "here");
  });
  const show = () => {
    // The colours in use depend on the theme too, so the last report may be out of date.
    const { look } = store.engine.send("scene");
    for (const name of COLOURS) input(name).value = `#${look[name]}`;
    byId("key").style.setProperty("--scene-path", `#${look.path}`);
    byId("reset-colours").hidden = COLOURS.every((name) => !store.scene[name]);
  };
  store.onScene(show);
  lightTheme.addEventListener("change", show);
}

/** @param {Store} store */
function setUpCellSize(store) {
  const [fit, width, height] = ["cell-fit", "cell-width", "cell-height"].map(input);
  fit.addEventListener("change", () =>
    store.edit({ cell: fit.checked ? "fit" : FIRST_FIXED_CELL }, "here"),
  );
  for (const side of [width, height]) {
    side.addEventListener("change", () =>
      store.edit({ cell: `${width.value}x${height.value}` }, "here"),
    );
  }
  store.onScene(({ cell }) => {
    fit.checked = byId("cell-sides").hidden = cell === "fit";
    if (cell !== "fit") [width.value, height.value] = cell.split("x");
  });
}

/** @param {Store} store */
export function setUpAppearance(store) {
  const style = find("#style", HTMLSelectElement);
  const thickness = input("thickness");
  style.append(
    ...store.catalogue.styles.map(({ id, name }) => make("option", { value: id }, name)),
  );
  style.addEventListener("change", () =>
    store.edit({ style: style.value, thickness: undefined }, "here"),
  );
  bindSlider(store, thickness);
  store.onScene((scene) => {
    style.value = scene.style;
    thickness.value = String(store.report.look.thickness);
    byId("thickness-value").textContent = `${thickness.value}%`;
  });

  setUpColours(store);
  setUpCellSize(store);
  bindSwitch(store, "arrows");
  bindSwitch(store, "openings");
}
