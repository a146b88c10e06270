// The Draw tab's tools, by button and by key.

import { PAN_SHORTCUT, fit, zoom, zoomShortcuts } from "../shell/camera.js";
import { byId, find, icon, input, make } from "../shell/dom.js";
import { addKeyboard, COMMON_SHORTCUTS } from "../shell/keys.js";

/** @import { Store } from "../shell/store.js" */

/** The digits choose them, in this order. */
const TOOLS = [
  { id: "wall", name: "Wall", hint: "Drag to build walls. A click puts one up or takes it down." },
  {
    id: "erase",
    name: "Erase",
    hint: "Drag along a wall to remove it, or from a cell to dig a corridor.",
  },
  {
    id: "terrain",
    name: "Terrain",
    hint: "Paint ground that costs more to cross. A cost of 1 makes it plain.",
  },
  {
    id: "move",
    name: "Move",
    hint: "Drag to pan. With any tool, two fingers or the middle button do too.",
  },
  { id: "start", name: "Start", hint: "Click or drag to place the start." },
  { id: "goal", name: "Goal", hint: "Click or drag to place the goal." },
  { id: "coin", name: "Coin", hint: "Click to put a coin down or pick it up." },
  { id: "enemy", name: "Enemy", hint: "Click to put an enemy down or pick it up." },
  { id: "inside", name: "Add", hint: "Paint cells into the outline." },
  { id: "outside", name: "Cut", hint: "Paint cells out of the outline." },
];
const OUTLINE_TOOLS = ["inside", "outside"];

/** @param {Store} store */
function setUpPen(store) {
  const send = store.engine.to("draw");
  const pen = { tool: "wall", mode: "free" };
  const [cost, width] = [input("draw-cost"), input("draw-width")];
  const toolButtons = TOOLS.map(({ id, name }, index) => {
    const picture = ["start", "goal", "coin", "enemy"].includes(id)
      ? make("span", { class: `swatch ${id}` })
      : icon(id);
    const button = make(
      "button",
      { value: id, title: `${name} (${(index + 1) % 10})` },
      picture,
      name,
    );
    return byId(OUTLINE_TOOLS.includes(id) ? "outline-tools" : "draw-tools").appendChild(button);
  });
  const modeButtons = [...byId("draw-modes").querySelectorAll("button")];

  /** @param {Partial<typeof pen>} [changes] */
  const choose = (changes) => {
    Object.assign(pen, changes);
    store.act(() => send("pen", { ...pen, cost: cost.value, width: width.value }));
    for (const button of toolButtons) button.ariaPressed = String(button.value === pen.tool);
    for (const button of modeButtons) button.ariaPressed = String(button.value === pen.mode);
    byId("draw-hint").textContent = TOOLS.find(({ id }) => id === pen.tool)?.hint ?? "";
    byId("draw-cost-value").textContent = cost.value;
    byId("draw-width-value").textContent = width.value;
    byId("draw-cost-field").hidden = pen.tool !== "terrain";
    byId("draw-width-field").dataset.tool = pen.tool;
  };
  for (const button of toolButtons)
    button.addEventListener("click", () => choose({ tool: button.value }));
  for (const button of modeButtons)
    button.addEventListener("click", () => choose({ mode: button.value }));
  for (const slider of [cost, width]) slider.addEventListener("input", () => choose());
  choose();
  const nextMode = () =>
    modeButtons[
      (modeButtons.findIndex(({ value }) => value === pen.mode) + 1) % modeButtons.length
    ].click();
  return { choose, nextMode };
}

/**
 * @param {Store} store
 * @param {() => void} beforeClearing
 */
export function setUpTools(store, beforeClearing) {
  const send = store.engine.to("draw");
  const { choose, nextMode } = setUpPen(store);
  const [undo, redo] = [() => send("undo"), () => send("redo")];
  const clicks = {
    undo,
    redo,
    fit: () => fit(store),
    "zoom-in": () => zoom(store, 1),
    "zoom-out": () => zoom(store, -1),
  };
  for (const [id, action] of Object.entries(clicks))
    byId(`draw-${id}`).addEventListener("click", action);
  for (const button of document.querySelectorAll("[data-all]")) {
    button.addEventListener("click", () => {
      const what = button.getAttribute("data-all") ?? "";
      if (what !== "bridge") beforeClearing();
      store.act(() => send("all", { what }));
      if (what === "outside") choose({ tool: "inside" });
    });
  }
  const water = input("draw-water");
  water.addEventListener("change", () => send("water", { on: water.checked }));

  /** @param {string} name */
  const key = (name) => () => {
    find("#draw-board .viewport", HTMLElement).focus();
    send("key", { key: name });
  };
  addKeyboard("draw", {
    pans: true,
    pointing:
      "On the maze: scroll or pinch to zoom, and drag with two fingers or the middle button to pan.",
    shortcuts: [
      {
        caps: ["1", "…", "0"],
        does: "Choose a tool",
        keys: Object.fromEntries(
          TOOLS.map(({ id }, index) => [(index + 1) % 10, () => choose({ tool: id })]),
        ),
      },
      { caps: ["M"], does: "Freehand, line or fill", keys: { m: nextMode } },
      {
        caps: ["←", "↑", "↓", "→"],
        does: "Move the cursor",
        keys: {
          ArrowLeft: key("left"),
          ArrowUp: key("up"),
          ArrowDown: key("down"),
          ArrowRight: key("right"),
        },
      },
      { caps: ["R"], does: "Point at the cell's next side", keys: { r: key("turn") } },
      { caps: ["Space"], does: "Use the tool there", keys: { " ": key("click") } },
      {
        caps: ["Enter"],
        does: "Put the pen down to drag it, or lift it",
        keys: { Enter: key("hold") },
      },
      {
        caps: ["Esc"],
        does: "Take back the stroke, or hide the cursor",
        keys: { Escape: key("cancel") },
      },
      {
        caps: ["Ctrl", "Z"],
        does: "Undo; with Shift, redo",
        keys: { "Ctrl+z": undo, "Ctrl+Shift+z": redo, "Ctrl+y": redo },
      },
      { caps: ["T"], does: "Water test", keys: { t: () => water.click() } },
      ...zoomShortcuts(store),
      PAN_SHORTCUT,
      ...COMMON_SHORTCUTS,
    ],
  });
}
