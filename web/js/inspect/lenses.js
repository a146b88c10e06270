// The inspector's other ways to see a maze, and its statistics.

import { byId, fill, find, make, setAttribute, setText, reducedMotion } from "../shell/dom.js";
import { untilAnswered } from "../shell/module.js";
import { formatNumber } from "../shell/numbers.js";
import { titleOf } from "../shell/titles.js";
import { placeName } from "./exhibits.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Inspection } from "../shell/types.js" */

/** @type {Record<string, string>} */
const NOTES = {
  tree: "It hangs from the start, and depth is distance. The gold branch leads to the goal.",
  difference: "Dots mark the cells that only the other solver has visited.",
};

const buttons = () => [...byId("lenses").querySelectorAll("button")];

/**
 * @param {Store} store
 * @param {string} lens
 */
export function chooseLens(store, lens) {
  store.act(() => store.engine.to("inspect")("lens", { lens, atOnce: reducedMotion.matches }));
}

/** @param {Store} store */
export function setUpLenses(store) {
  for (const button of buttons()) {
    button.addEventListener("click", () => chooseLens(store, button.value));
  }
  const parting = find("#parting", HTMLButtonElement);
  const label = parting.textContent;
  parting.addEventListener("click", async () => {
    parting.disabled = true;
    // It is refused if the panes change or the inspector closes meanwhile.
    const found = await untilAnswered(() => store.engine.to("inspect")("parting")).catch(
      () => null,
    );
    parting.disabled = false;
    if (found?.step) store.engine.to("inspect")("jump", { solving: true, step: found.step });
    else if (found) parting.textContent = "They never differ";
  });
  store.onScene(({ solve }) => {
    parting.textContent = label;
    const names = solve.slice(0, 2).map((pick) => `Only ${titleOf(store, "solve", pick)}`);
    find("#difference ul", HTMLElement).replaceChildren(
      ...[...names, "Both"].map((name) =>
        make(
          "li",
          {},
          make("span", { class: name === "Both" ? "swatch abandoned" : "swatch" }),
          name,
        ),
      ),
    );
  });
}

/** @param {Inspection} inspection */
export function showLenses({ lens, floodSource, obstacles, statistics = [], role }) {
  for (const button of buttons()) {
    const obstacle = obstacles[button.value] ?? "";
    setAttribute(button, "aria-pressed", button.value === lens);
    setAttribute(button, "title", obstacle);
    button.disabled = obstacle !== "";
  }
  const source = floodSource ? placeName(floodSource) : "the start";
  const flood = `Colour is the distance from ${source}. Click any cell to flood from there.`;
  setText(byId("lens-note"), lens === "flood" ? flood : (NOTES[lens] ?? ""));
  byId("difference").hidden = lens !== "difference";

  fill(
    find("#statistics tbody", HTMLElement),
    statistics,
    () => make("tr", {}, make("th", { scope: "row" }), make("td"), make("td")),
    (row, { name, value, share }) =>
      [name, share === undefined ? "" : `${share.toFixed(1)}%`, formatNumber(value)].forEach(
        (text, index) => setText(row.children[index], text),
      ),
  );
  const waiting = role === "gen" ? "They are taken once the maze is carved." : "Measuring…";
  setText(find("#statistics p", HTMLElement), statistics.length > 0 ? "" : waiting);
}
