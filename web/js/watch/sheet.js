// The contact sheet's ways out: opening one generator, or comparing those that are ticked.

import { onCanvasClick } from "../shell/canvas.js";
import { byId, find, shownTab } from "../shell/dom.js";
import { showCarvers } from "./compare.js";

/**
 * @param {import("../shell/store.js").Store} store
 * @param {HTMLCanvasElement} canvas
 */
export function setUpSheet(store, canvas) {
  const grid = byId("panes");
  const button = find("#compare-ticked", HTMLButtonElement);
  const boxes = () => [...grid.querySelectorAll("input")];
  const ticked = () => store.scene.gen.filter((_, pane) => boxes()[pane].checked);

  const showButton = () => {
    const { length } = ticked();
    const { maxPanes } = store.catalogue;
    button.hidden = length === 0;
    button.disabled = length > maxPanes;
    button.textContent = button.disabled ? `Tick up to ${maxPanes}` : `Compare ${length}`;
  };
  grid.addEventListener("change", showButton);
  button.addEventListener("click", () => showCarvers(store, ticked()));
  let listed = "";
  store.onScene(({ sheet, gen }) => {
    const list = JSON.stringify([sheet, gen]);
    if (list !== listed) for (const box of boxes()) box.checked = false;
    listed = list;
    showButton();
  });

  onCanvasClick(canvas, ([x, y]) => {
    if (!store.scene.sheet || store.scene.lens === "flood" || shownTab() !== "watch") return;
    const { left, top } = canvas.getBoundingClientRect();
    const under = document.elementsFromPoint(
      left + x / devicePixelRatio,
      top + y / devicePixelRatio,
    );
    const pane = [...grid.children].findIndex((card) => under.includes(card));
    if (pane >= 0) showCarvers(store, [store.scene.gen[pane]]);
  });
}
