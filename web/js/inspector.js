// The panel that explains the focused pane's step.

import { setUpPointing, showCell } from "./cell-story.js";
import { byId, fill, find, make, setText, shownTab } from "./dom.js";
import { downloadCsv } from "./download.js";
import { onDrawers } from "./drawers.js";
import { ROWS_AT_A_TIME, showExhibits } from "./exhibits.js";
import { chooseLens, setUpLenses, showLenses } from "./lenses.js";
import { formatNumber } from "./numbers.js";
import { drawOverlay, hideOverlay } from "./overlay.js";

/** @import { Store } from "./store.js" */

/** It starts open in a window at least this wide. */
const ROOMY = 1360;
/** From this width it has a column of its own, as in layout.css. */
const BESIDE = 1080;

const isOpen = () => byId("inspector").classList.contains("open");
const open = () => isOpen() || byId("show-inspector").click();

/**
 * @param {{ name: string, pseudocode: string[] }} algorithm
 * @param {{ sentence: string[], line: number | null, lines?: number, lineNumber?: number | null }} step
 * @param {boolean} playing
 */
export function showStep({ name, pseudocode }, { sentence, line, lines = 0, lineNumber }, playing) {
  setText(byId("step-label"), `${name} · this ${lineNumber ? "line" : "step"}`);
  fill(byId("sentence"), sentence, () => make("span"), setText);
  // While playing it would never finish a sentence.
  if (!playing) setText(byId("announcement"), sentence.join(""));
  setText(
    byId("line-number"),
    lineNumber ? `· ${formatNumber(lineNumber)} of ${formatNumber(lines)}` : "",
  );
  fill(
    byId("pseudocode"),
    pseudocode,
    () => make("li"),
    (item, text, index) => {
      const words = text.trimStart();
      if (item.textContent !== words)
        item.style.setProperty("--indent", `${text.length - words.length}ch`);
      setText(item, words);
      item.ariaCurrent = index === line ? "step" : null;
    },
  );
}

/** @param {Store} store */
function setUpRunTable(store) {
  const button = find("#run-table", HTMLButtonElement);
  const note = byId("run-table-note");
  button.addEventListener("click", async () => {
    button.disabled = true;
    note.textContent = "Writing it out…";
    // It is refused if the inspector closes meanwhile.
    const table = await store.engine.persist("table").catch(() => null);
    button.disabled = false;
    note.textContent = table?.cutShort
      ? `It has only the first ${formatNumber(table.rows)} steps.`
      : "";
    if (table) downloadCsv("clew-run.csv", table.csv);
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
 * @returns {(lens: string | undefined) => void} Shows a tour's stop through its lens, if it has one.
 */
export function setUpInspector(store, canvas) {
  const { engine } = store;

  const statistics = find("#statistics", HTMLDetailsElement);
  const askForStatistics = () => isOpen() && engine.send("statistics", { shown: statistics.open });

  /** A tour's lens needs the engine's inspector, though it may not need the panel. */
  let isLent = false;
  const follow = () => {
    engine.send("inspect", { open: isOpen() || isLent });
    askForStatistics();
    if (isOpen()) return;
    if (shownTab() === "watch") hideOverlay();
    showFocus(null);
  };
  onDrawers(follow);
  statistics.addEventListener("toggle", askForStatistics);
  for (const [id, way] of Object.entries({ "line-back": -1, "line-forward": 1 })) {
    byId(id).addEventListener("click", () => {
      open();
      engine.send("stepLine", { way });
    });
  }
  byId("panes").addEventListener("focusin", ({ target }) => {
    const pane = [...byId("panes").children].findIndex((card) =>
      card.contains(/** @type {Node} */ (target)),
    );
    if (isOpen() && pane >= 0) engine.send("focus", { pane });
  });
  setUpPointing(store, canvas, isOpen);
  setUpLenses(store);
  setUpRunTable(store);

  let moreRows = 0;
  byId("exhibits").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement)
      engine.send("moreRows", { rows: moreRows + ROWS_AT_A_TIME });
  });
  byId("fewer-rows").addEventListener("click", () => engine.send("moreRows", { rows: 0 }));

  let lastStep = -Infinity;
  store.onInspection = (inspection) => {
    ({ moreRows } = inspection);
    byId("fewer-rows").hidden = moreRows === 0;
    const byHand = !store.status.playing && Math.abs(store.status.step - lastStep) <= 1;
    lastStep = store.status.step;
    showFocus(isOpen() ? inspection.pane : null);
    drawOverlay(inspection.overlay);
    if (shownTab() === "watch")
      showStep(store.algorithm(inspection.role, inspection.id), inspection, store.status.playing);
    showLenses(inspection);
    showCell(store, inspection.cell);
    showExhibits(inspection.exhibits, inspection.cell?.place, byHand);
  };

  if (innerWidth >= ROOMY) open();
  return (lens) => {
    isLent = lens !== undefined && lens !== "run";
    // Where the panel would take the mazes' room, it opens only for a stop that is about its lists.
    if (lens === "run" || (isLent && innerWidth >= BESIDE)) open();
    follow();
    if (isOpen() || isLent) chooseLens(store, lens ?? "run");
  };
}
