// The panel that explains the focused pane's step.

import { byId, find, shownTab } from "../shell/dom.js";
import { downloadCsv } from "../shell/download.js";
import { untilAnswered } from "../shell/module.js";
import { formatNumber } from "../shell/numbers.js";
import { updateOverlay } from "../shell/overlay.js";
import { showStep } from "../shell/step-panel.js";
import { titleOf } from "../shell/titles.js";
import { setUpPointing, showCell } from "./cell-story.js";
import { ROWS_AT_A_TIME, showExhibits } from "./exhibits.js";
import { showSource, sourceOf } from "./source.js";
import { offerCopying, showStatistics } from "./statistics.js";

/** @import { Store } from "../shell/store.js" */

/** @typedef {{ follow(): void, stepLine(way: number): void }} Inspector */

/** @param {Store} store */
function setUpRunTable(store) {
  const button = find("#run-table", HTMLButtonElement);
  const note = byId("run-table-note");
  button.addEventListener("click", async () => {
    button.disabled = true;
    note.textContent = "Writing it out…";
    // It is refused if the inspector closes meanwhile.
    const table = await untilAnswered(() => store.engine.to("inspect")("table")).catch(() => null);
    button.disabled = false;
    note.textContent = table?.cutShort
      ? `It has only the first ${formatNumber(table.rows)} steps.`
      : "";
    if (table) downloadCsv("clew-run.csv", table.csv);
  });
}

/** Where the first two solvers part ways. @param {Store} store */
function setUpParting(store) {
  const send = store.engine.to("inspect");
  const button = find("#parting", HTMLButtonElement);
  const label = button.textContent;
  button.addEventListener("click", async () => {
    button.disabled = true;
    // It is refused if the panes change or the inspector closes meanwhile.
    const found = await untilAnswered(() => send("parting")).catch(() => null);
    button.disabled = false;
    if (found?.step) send("jump", { solving: true, step: found.step });
    else if (found) button.textContent = "They never differ";
  });
  store.onScene(({ lens }) => {
    button.textContent = label;
    button.hidden = lens !== "difference";
  });
}

/** @param {number | null} pane */
function showFocus(pane) {
  const cards = byId("panes").querySelectorAll(".pane");
  cards.forEach((card, index) =>
    card.classList.toggle("focused", cards.length > 1 && index === pane),
  );
}

/**
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 * @param {() => boolean} isOpen
 * @returns {Inspector}
 */
export function setUp(store, canvas, isOpen) {
  const { engine } = store;

  const statistics = find("#statistics", HTMLDetailsElement);
  const askForStatistics = () =>
    isOpen() && engine.to("inspect")("statistics", { shown: statistics.open });

  statistics.addEventListener("toggle", askForStatistics);
  byId("panes").addEventListener("focusin", ({ target }) => {
    const pane = [...byId("panes").children].findIndex((card) =>
      card.contains(/** @type {Node} */ (target)),
    );
    if (isOpen() && pane >= 0) engine.to("inspect")("focus", { pane });
  });
  setUpPointing(store, canvas, isOpen);
  setUpParting(store);
  setUpRunTable(store);
  offerCopying();

  let moreRows = 0;
  byId("exhibits").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement)
      engine.to("inspect")("moreRows", { rows: moreRows + ROWS_AT_A_TIME });
  });
  byId("fewer-rows").addEventListener("click", () => engine.to("inspect")("moreRows", { rows: 0 }));

  let lastStep = -Infinity;
  store.onInspection = (inspection) => {
    ({ moreRows } = inspection);
    byId("fewer-rows").hidden = moreRows === 0;
    const byHand = !store.status.playing && Math.abs(store.status.step - lastStep) <= 1;
    lastStep = store.status.step;
    showFocus(isOpen() ? inspection.pane : null);
    updateOverlay({ rings: inspection.overlay });
    const { role, id, pane } = inspection;
    const name = titleOf(store, role, store.scene[role][pane] ?? { id, options: {} });
    if (shownTab() === "watch") {
      const source = sourceOf(store, inspection);
      showStep(
        { ...store.algorithm(role, id), name, ...source },
        { ...inspection, ...source },
        store.status.playing,
      );
      showSource(inspection);
    }
    showStatistics(inspection);
    showCell(store, inspection.cell);
    showExhibits(inspection.exhibits, inspection.cell?.place, byHand);
  };

  return {
    follow() {
      engine.to("inspect")("open", { open: isOpen() });
      askForStatistics();
      if (isOpen()) return;
      updateOverlay({ rings: null });
      showFocus(null);
    },
    stepLine: (way) => engine.to("inspect")("stepLine", { way }),
  };
}
