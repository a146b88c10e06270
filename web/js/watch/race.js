// The race table, shown when there is more than one pane. Who finished first and whose path is best
// are two things, and only the second is in gold.

import { byId, find, make, setText } from "../shell/dom.js";
import { onFirstUse, withPart } from "../shell/first-use.js";
import { formatNumber } from "../shell/numbers.js";
import { excessText, nameOfPane } from "../shell/titles.js";

/** @import { Store } from "../shell/store.js" */
/** @import { PaneStatus } from "../shell/types.js" */

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/**
 * In the order of the table's columns.
 * @param {PaneStatus} pane
 */
function figuresOf({ solveSteps, count, peakFrontier, length, excess, outcome }) {
  const unknown = outcome ? "–" : "…";
  return [
    formatNumber(solveSteps),
    formatNumber(count),
    // Walkers and fillers keep no frontier.
    peakFrontier > 0 ? formatNumber(peakFrontier) : "–",
    length === null ? unknown : formatNumber(length),
    excess === null ? unknown : excess > 0 ? `+${excessText(excess)}` : "best",
  ];
}

/**
 * @param {PaneStatus} pane
 * @param {boolean} isRanked
 */
function placeOf({ place, outcome }, isRanked) {
  if (place) return isRanked ? `finished ${PLACES[place - 1]}` : "";
  return outcome ? outcome.replace("-", " ") : "";
}

/**
 * @param {number} pane
 * @param {number} columns
 */
function rowsFor(pane, columns) {
  const heading = make(
    "div",
    {},
    make("span", { class: `series series-${pane}` }),
    make("span", { class: "name" }),
    make("span", { class: "place" }),
  );
  return [
    make(
      "tr",
      {},
      make("th", { colspan: columns, scope: "rowgroup" }, heading, make("p", { class: "note" })),
    ),
    make("tr", {}, ...Array.from({ length: columns }, () => make("td"))),
  ];
}

/** The plots load once there is room for them. @param {Store} store */
function offerCurves(store) {
  const panel = byId("curves");
  const load = onFirstUse(store, async () =>
    (await withPart(store, "race", import("./curves.js"))).setUpCurves(store),
  );
  const plot = async () => panel.getClientRects().length > 0 && (await load())?.();
  new ResizeObserver(plot).observe(panel);
  store.onScene((_, cause) => cause === "adjusting" || plot());
}

/** @param {Store} store */
export function showRace(store) {
  const panel = byId("race");
  const table = find("table", HTMLTableElement, panel);
  const columns = table.querySelectorAll("thead th").length;

  store.onScene(({ gen }) => {
    panel.hidden = byId("show-race").hidden = gen.length === 1;
    setText(byId("race-count"), store.conventions?.count ?? "visited");
    setText(byId("race-length"), store.report.rough ? "Cost" : "Path");
    while (table.tBodies.length > gen.length) table.tBodies[gen.length].remove();
    for (let pane = table.tBodies.length; pane < gen.length; pane += 1)
      table.createTBody().append(...rowsFor(pane, columns));
    [...table.tBodies].forEach((body, index) => {
      find(".note", HTMLElement, body).hidden = store.report.oneMaze;
      setText(find(".name", HTMLElement, body), nameOfPane(store, index));
    });
  });
  offerCurves(store);

  store.onStatus(({ panes, seeking }) => {
    if (panel.hidden || seeking) return;
    panel.classList.toggle(
      "large",
      panes.some(({ solveSteps }) => solveSteps >= 100_000),
    );
    panes.forEach((pane, index) => {
      const body = table.tBodies[index];
      const { cells } = body.rows[1];
      const carving = pane.carved ? "Carved in" : "Carving:";
      setText(
        find(".note", HTMLElement, body),
        `${carving} ${formatNumber(pane.carveSteps)} steps`,
      );
      setText(find(".place", HTMLElement, body), placeOf(pane, store.report.oneMaze));
      figuresOf(pane).forEach((figure, column) => setText(cells[column], figure));
      cells[columns - 1].classList.toggle("best", pane.excess === 0);
    });
  });
}
