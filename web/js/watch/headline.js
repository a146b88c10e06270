// The line over the mazes: the caption, what is happening or how it ended, and what to try next.

import { byId, find, setText } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { lensNote } from "../shell/lens-note.js";
import { titleOf } from "../shell/titles.js";
import { chooseProblem } from "./maze-choice.js";
import { hasEnded, sentenceFor } from "./sentences.js";

/** @import { Store } from "../shell/store.js" */

const SHEET = "Every generator, on one seed. Click one to open it, or tick some to compare them.";

const ON_STREETS = " Click two points for another journey.";
/** The ready-made problems that tell solvers apart best, in the order in which they are offered. */
const LESSONS = { trap: "Try a trap", swamp: "Try a swamp", rooms: "Try rooms" };

/**
 * @param {Store} store
 * @returns {[label: string, take: () => void]}
 */
function nextStep(store) {
  const { solve, drawing, edits, problem = "" } = store.scene;
  if (store.report.takesChanges && byId("show-pen").ariaPressed !== "true")
    return ["Draw a wall in its way", () => byId("show-pen").click()];
  if (solve.length === 1)
    return [
      store.report.hasSolver ? "Race other solvers" : "Race solvers on it",
      () => byId("compare-solve").click(),
    ];
  if (!store.report.oneMaze)
    return ["Show their dead ends", () => store.edit({ lens: "dead-ends" }, "here")];
  const lessons = Object.entries(LESSONS);
  const next = lessons[lessons.findIndex(([id]) => id === problem) + 1];
  if (drawing || edits || !next || store.report.needsMesh)
    return ["Share this", () => byId("share").click()];
  return [next[1], () => chooseProblem(store, next[0])];
}

/** @param {Store} store */
export function showHeadline(store) {
  const line = byId("headline");
  const next = byId("next-step");
  next.addEventListener("click", () => nextStep(store)[1]());

  const showSentence = () => {
    const { panes, seeking } = store.status;
    const { gen, solve, lens, sheet, goals = [] } = store.scene;
    if (seeking || isEmbedded || panes.length !== gen.length) return;
    const runners = panes.map((pane, index) => ({
      ...pane,
      carver: titleOf(store, "gen", gen[index]),
      name: titleOf(store, "solve", solve[index]),
    }));
    const count = store.conventions?.count ?? "visited";
    const isClickable = lens === "flood" && byId("show-pen").ariaPressed !== "true";
    const note = lensNote(store).replace(
      /.+/,
      isClickable ? "$& Click any cell to flood from there." : "$&",
    );
    setText(
      find("span", HTMLElement, line),
      note ||
        (sheet
          ? SHEET
          : sentenceFor(runners, { ...store.report, count, goals: goals.length + 1 }) +
            (store.report.isStreets ? ON_STREETS : "")),
    );
    setText(next, nextStep(store)[0]);
    next.hidden = Boolean(note || sheet) || !panes.every((pane) => hasEnded(pane) && !pane.failure);
  };
  store.onStatus(showSentence);
  let lastLens = store.scene.lens;
  store.onScene(({ caption = "", ...scene }) => {
    setText(find("b", HTMLElement, line), caption);
    setText(next, nextStep(store)[0]);
    line.hidden = isEmbedded && !caption;
    // Any other change brings a new status, of which the sentence must wait to hear.
    if (scene.lens !== lastLens || scene.flood) showSentence();
    lastLens = scene.lens;
  });
}
