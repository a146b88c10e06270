// The race table, shown when there is more than one pane. Who finished first and whose path is best
// are two things, and only the second is in gold.

import { copyButtons } from "../shell/copy-table.js";
import { byId, find, make, setText } from "../shell/dom.js";
import { onFirstUse, withPart } from "../shell/first-use.js";
import { formatNumber } from "../shell/numbers.js";
import { lengthText, nameOfPane, signedExcess, varies } from "../shell/titles.js";

/** @import { Store } from "../shell/store.js" */
/** @import { PaneStatus } from "../shell/types.js" */

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/**
 * In the order of the table's columns.
 * @param {PaneStatus} pane
 */
function figuresOf({ solveSteps, count, peakFrontier, length, unit, excess, outcome }) {
  const unknown = outcome ? "–" : "…";
  return [
    formatNumber(solveSteps),
    formatNumber(count),
    // Walkers and fillers keep no frontier.
    peakFrontier > 0 ? formatNumber(peakFrontier) : "–",
    length === null ? unknown : lengthText({ length, unit }),
    excess === null ? unknown : excess ? signedExcess(excess) : "best",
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

/**
 * The plots and the carvers' table each load once there is room for them.
 * @template T
 * @param {Store} store
 * @param {string} id
 * @param {() => Promise<T>} script
 * @param {(script: T) => () => void} setUp Gives a way to bring it up to date.
 */
function offer(store, id, script, setUp) {
  const panel = byId(id);
  const load = onFirstUse(store, async () => setUp(await withPart(store, "race", script())));
  const update = async () => panel.getClientRects().length > 0 && (await load())?.();
  let width = 0;
  new ResizeObserver(() => {
    if (width !== panel.clientWidth) update();
    width = panel.clientWidth;
  }).observe(panel);
  store.onScene((_, cause) => cause === "adjusting" || update());
}

/** @param {Store} store */
const rowsOf = (store) => [
  [
    "Solver",
    "Place",
    "Steps",
    ...["race-count", "race-length"].map((id) => byId(id).innerText),
    "Peak frontier",
    "Excess, %",
  ],
  ...store.status.panes.map(
    ({ place, outcome, solveSteps, count, length, peakFrontier, excess }, pane) => [
      nameOfPane(store, pane),
      (store.report.oneMaze && place) || (outcome === "solved" ? "" : (outcome ?? "")),
      solveSteps,
      count,
      length === null ? "" : Number(length.toFixed(2)),
      peakFrontier || "",
      excess === null ? "" : Number((100 * excess).toFixed(1)),
    ],
  ),
];

/** @param {Store} store */
export function showRace(store) {
  const panel = byId("race");
  const table = find("#race-table", HTMLTableElement);
  const copying = byId("race-actions").appendChild(copyButtons(() => rowsOf(store)));
  const columns = table.querySelectorAll("thead th").length;

  store.onScene(({ gen, solve }) => {
    // Where only the mazes differ, it is they that are compared.
    const isOfMazes = !store.report.hasSolver || (varies(gen) && !varies(solve));
    panel.hidden = byId("show-race").hidden = gen.length === 1 && !isOfMazes;
    byId("carvers").hidden = !isOfMazes;
    for (const part of [table, copying, byId("curves"), byId("race-note")]) part.hidden = isOfMazes;
    for (const label of [byId("race-label"), find("#show-race span", HTMLElement)])
      setText(label, isOfMazes ? "Mazes" : "Race");
    if (isOfMazes) return;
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
  offer(
    store,
    "curves",
    () => import("./curves.js"),
    ({ setUpCurves }) => setUpCurves(store),
  );
  offer(
    store,
    "carvers",
    () => import("./carvers.js"),
    ({ setUpCarvers }) => setUpCarvers(store),
  );

  store.onStatus(({ panes, seeking }) => {
    if (panel.hidden || table.hidden || seeking) return;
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
      cells[columns - 1].classList.toggle("best", pane.excess !== null && pane.excess <= 0);
    });
  });
}
