// The line over the mazes: the caption, what is happening or how it ended, and what to try next.

import { byId, find, setText } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { titleOf } from "../shell/titles.js";
import { chooseProblem } from "./maze-choice.js";
import { sentenceFor } from "./sentences.js";

/** @import { Store } from "../shell/store.js" */

/** The ready-made problems that tell solvers apart best, in the order in which they are offered. */
const LESSONS = { trap: "Try a trap", swamp: "Try a swamp", rooms: "Try rooms" };

/**
 * @param {Store} store
 * @returns {[label: string, take: () => void]}
 */
function nextStep(store) {
  const { solve, drawing, edits, problem = "" } = store.scene;
  if (solve.length === 1) return ["Race other solvers", () => byId("compare-solve").click()];
  if (!store.report.oneMaze) return ["Flood them", () => store.edit({ lens: "flood" }, "here")];
  const lessons = Object.entries(LESSONS);
  const next = lessons[lessons.findIndex(([id]) => id === problem) + 1];
  if (drawing || edits || !next) return ["Share this", () => byId("share").click()];
  return [next[1], () => chooseProblem(store, next[0])];
}

/** What a flood or a tree shows, while it takes the place of the run. @param {Store} store */
function lensNote({ scene: { lens, flood }, status: { playing, panes } }) {
  if (playing || !panes.every(({ carved }) => carved)) return "";
  if (lens === "tree")
    return "The maze hangs from its start, so depth is distance. The gold branch leads to the goal.";
  return lens === "flood"
    ? `Colour is the distance from ${flood ?? "the start"}. Click any cell to flood from there.`
    : "";
}

/** @param {Store} store */
export function showHeadline(store) {
  const line = byId("headline");
  const next = byId("next-step");
  next.addEventListener("click", () => nextStep(store)[1]());

  store.onScene(({ caption = "" }) => {
    setText(find("b", HTMLElement, line), caption);
    setText(next, nextStep(store)[0]);
    line.hidden = isEmbedded && !caption;
  });
  store.onStatus(({ panes, seeking }) => {
    const { gen, solve, goals = [] } = store.scene;
    if (seeking || isEmbedded || panes.length !== gen.length) return;
    const runners = panes.map((pane, index) => ({
      ...pane,
      carver: titleOf(store, "gen", gen[index]),
      name: titleOf(store, "solve", solve[index]),
    }));
    const count = store.conventions?.count ?? "visited";
    const note = lensNote(store);
    setText(
      find("span", HTMLElement, line),
      note || sentenceFor(runners, { ...store.report, count, goals: goals.length + 1 }),
    );
    next.hidden = Boolean(note) || panes.some(({ outcome }) => !outcome);
  });
}
