// The tools that change the problem while the solvers race on it.

import { byId, find, input } from "../shell/dom.js";
import { setToolKeys } from "../shell/keys.js";
import { say } from "../shell/messages.js";

/**
 * @param {import("../shell/store.js").Store} store
 * @param {HTMLCanvasElement} canvas
 * @param {import("./undo.js").Undo} undo
 * @returns {() => void} Takes up the pen, or puts it down.
 */
export function setUpPen(store, canvas, undo) {
  const send = store.engine.to("edit");
  const bar = byId("pen");
  const cost = input("pen-cost");
  const buttons = [...byId("pen-tools").querySelectorAll("button")];
  const [back, forward, clear] = ["undo", "redo", "clear"].map((name) =>
    find(`#pen-${name}`, HTMLButtonElement),
  );
  let chosen = "wall";

  /** @param {string} key */
  const press = (key) => () => {
    // Enter would otherwise work whichever button has the focus.
    bar.focus();
    send("key", { key });
  };
  /** @type {import("../shell/keys.js").Shortcut[]} */
  const shortcuts = [
    {
      caps: ["1", "…", "4"],
      does: "Choose a tool",
      keys: Object.fromEntries(buttons.map(({ value }, index) => [index + 1, () => take(value)])),
    },
    {
      caps: ["←", "↑", "↓", "→"],
      does: "Move the pen",
      keys: Object.fromEntries(
        ["Left", "Up", "Down", "Right"].map((way) => [`Arrow${way}`, press(way.toLowerCase())]),
      ),
    },
    { caps: ["R"], does: "Point at the cell's next side", keys: { r: press("turn") } },
    { caps: ["Enter"], does: "Use the tool there", keys: { Enter: press("click") } },
    { caps: ["Esc"], does: "Put the pen down", keys: { Escape: () => take(null) } },
  ];

  /** @param {string | null} tool */
  const take = (tool) => {
    chosen = tool ?? chosen;
    send("tool", { tool, cost: cost.valueAsNumber });
    if (!tool && bar.contains(document.activeElement)) byId("show-pen").focus();
    bar.hidden = !tool;
    canvas.dataset.tool = tool ?? "";
    byId("show-pen").ariaPressed = String(Boolean(tool));
    for (const button of buttons) button.ariaPressed = String(button.value === tool);
    byId("pen-cost-field").hidden = tool !== "terrain";
    byId("pen-cost-value").textContent = cost.value;
    setToolKeys("pen", tool ? shortcuts : []);
  };

  for (const button of buttons) button.addEventListener("click", () => take(button.value));
  cost.addEventListener("input", () => take(chosen));
  back.addEventListener("click", () => undo.back());
  forward.addEventListener("click", () => undo.forward());
  clear.addEventListener("click", () =>
    store.edit({ edits: undefined, changes: undefined, goals: undefined }, "here"),
  );
  store.onScene(({ edits, changes, goals, lens, shape }) => {
    back.disabled = !undo.canGoBack;
    forward.disabled = !undo.canGoForward;
    clear.disabled = !edits && !changes && !goals;
    for (const button of buttons) button.hidden = shape === "graph" && button.value === "terrain";
    if (!bar.hidden && (send("obstacle") || lens === "tree")) take(null);
  });

  return () => {
    const text = send("obstacle");
    if (text) say("stroke", { text });
    else if (store.scene.lens === "tree") store.edit({ lens: "run" }, "here");
    take(bar.hidden && !text ? chosen : null);
  };
}
