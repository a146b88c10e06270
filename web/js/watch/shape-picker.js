// The menu of shapes.

import { byId, find, icon, make } from "../shell/dom.js";
import { openPopup } from "../shell/popup.js";
import { moveFocus } from "./picker.js";

/** Each group begins with this shape. @type {Record<string, string>} */
const GROUPS = { square: "Flat", cylinder: "Surfaces", floors: "Floors", graph: "Graphs" };
/** Under their headings. @type {Record<string, string>} */
const SHORT_NAMES = {
  floors: "Squares",
  "hex-floors": "Hexagons",
  "triangle-floors": "Triangles",
  graph: "Romania",
};

/**
 * @param {import("../shell/store.js").Store} store
 * @param {Element} anchor
 * @param {(id: string) => void} choose
 */
export function openShapePicker(store, anchor, choose) {
  const dialog = find("#picker", HTMLDialogElement);
  const current = store.report.shapes.gen;
  const menu = make("div", { role: "menu", "aria-label": "Shapes" });
  for (const { id, name } of store.catalogue.shapeDetails) {
    // Only a file can be a directed graph.
    if (id === "digraph") continue;
    if (id in GROUPS) {
      const heading = make("div", { class: "heading", "aria-hidden": true }, GROUPS[id]);
      menu.append(make("div", { role: "group", "aria-label": GROUPS[id] }, heading));
    }
    const item = make(
      "button",
      {
        role: "menuitemradio",
        "aria-checked": id === current,
        "aria-label": name,
        "data-id": id,
        tabindex: -1,
      },
      icon(id),
      SHORT_NAMES[id] ?? name,
    );
    item.addEventListener("click", () => {
      dialog.close();
      if (id !== current) choose(id);
    });
    menu.lastElementChild?.append(item);
  }
  const open = make("button", { role: "menuitem", tabindex: -1 }, icon("open"), "Open…");
  open.title = "Your own graph, or the streets of a town from OpenStreetMap";
  open.addEventListener("click", () => {
    dialog.close();
    byId("show-open").click();
  });
  menu.lastElementChild?.append(open);
  menu.addEventListener("keydown", (event) =>
    moveFocus(event, [...menu.querySelectorAll("button")]),
  );
  dialog.ariaLabel = "Shapes";
  dialog.dataset.role = "shape";
  dialog.replaceChildren(menu);
  openPopup(dialog, anchor);
  find('[aria-checked="true"]', HTMLElement, menu).focus();
}
