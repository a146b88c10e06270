// What a race comes to, in words.

import { counted, formatNumber } from "../shell/numbers.js";
import { excessText, lengthText } from "../shell/titles.js";

/** @typedef {import("../shell/types.js").PaneStatus & { carver: string, name: string }} Runner */
/** `rough` is whether paths are measured by cost. `count` is the word for the cells visited.
 * @typedef {{ oneMaze: boolean, rough: boolean, count: string, goals: number }} Terms */

/** @param {import("../shell/types.js").PaneStatus} pane */
export const hasEnded = ({ outcome, solver, carved }) =>
  solver === "none" ? carved : Boolean(outcome);

/** @param {string[]} names */
const listed = (names) => new Intl.ListFormat("en-GB").format([...new Set(names)]);

/** @param {Runner[]} runners */
const namesOf = (runners) => listed(runners.map(({ name }) => name));

/** @type {(runner: Runner, terms: Terms) => string} */
const pathOf = (runner, { rough }) =>
  `a path ${rough ? "that costs" : "of length"} ${lengthText(runner)}`;

/** @type {(runner: Runner, terms: Terms) => string} */
const excessOf = ({ excess }, { rough }) =>
  `${rough ? "costs" : "is"} ${excessText(excess ?? 0)} ${rough ? "more than the cheapest" : "longer than the shortest"}`;

/** @type {(runners: Runner[], terms: Terms) => string} */
function happening(runners, { oneMaze, goals }) {
  const solvers = runners.filter(({ solver }) => solver !== "none");
  const names = namesOf(solvers);
  const isRace = solvers.length > 1;
  if (runners.every(({ carved }) => carved)) {
    const goal = goals > 1 ? "the nearest goal" : "the goal";
    if (!oneMaze) return `Each maze is being solved, by ${names}.`;
    return `${names} ${isRace ? "race" : "searches for a way"} from the start to ${goal}.`;
  }
  const carvers = listed(runners.map(({ carver }) => carver));
  if (!oneMaze) return `${carvers} each carve a maze from the same seed.`;
  if (solvers.length === 0) return `${carvers} carves a maze.`;
  return `${carvers} carves a maze, for ${names} to ${isRace ? "race through" : "solve"}.`;
}

/** Solvers on different mazes cannot be ranked. @type {(solved: Runner[], terms: Terms) => string} */
function acrossMazes(solved, { rough }) {
  const sorted = solved.toSorted((one, other) => (one.length ?? 0) - (other.length ?? 0));
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const told = (/** @type {Runner} */ { length, carver }) =>
    `${formatNumber(length ?? 0)} (${carver})`;
  const measure = rough ? "cost" : "length";
  return least.length === most.length
    ? `Every path that was found has a ${measure} of ${formatNumber(least.length ?? 0)}.`
    : `The paths through these mazes range in ${measure} from ${told(least)} to ${told(most)}.`;
}

/** @type {(solved: Runner[], terms: Terms, entered: number) => string} */
function raceResult(solved, terms, entered) {
  const best = terms.rough ? "cheapest" : "shortest";
  const inOrder = solved.toSorted((one, other) => one.solveSteps - other.solveSteps);
  const [first, last] = [inOrder[0], inOrder[inOrder.length - 1]];
  const firsts = inOrder.filter(({ place }) => place === 1);
  const exact = inOrder.filter(({ excess }) => !excess);
  const against = (/** @type {Runner} */ one, /** @type {Runner} */ other) =>
    `${counted(one.count, "cell")} ${terms.count}` +
    (other.count === one.count ? "" : `, against ${formatNumber(other.count)} for ${other.name}`);

  if (firsts.every(({ excess }) => excess)) {
    const others =
      exact.length > 0
        ? `${exact[0].name} found the ${best}, with ${against(exact[0], exact[exact.length - 1])}`
        : `none found the ${best}`;
    return `${first.name} finished first, but its path ${excessOf(first, terms)}; ${others}.`;
  }
  const winners = firsts.filter(({ excess }) => !excess);
  if (winners.length === entered)
    return `It is a tie: each found a ${best} path in ${counted(first.solveSteps, "step")}.`;
  const place = firsts.length > 1 ? "joint first" : "first";
  return `${namesOf(winners)} finished ${place} and found a ${best} path, with ${against(winners[0], last)}.`;
}

const SINCE = "since the change";

/** @type {(solved: Runner[], terms: Terms) => string} */
function afterChange(solved, { count }) {
  const inOrder = solved.toSorted((one, other) => one.counts[SINCE] - other.counts[SINCE]);
  const others = inOrder
    .slice(1)
    .map(({ name, counts }) => `${formatNumber(counts[SINCE])} for ${name}`);
  return `Since the change, ${inOrder[0].name} has ${count} ${counted(inOrder[0].counts[SINCE], "cell")}, against ${listed(others)}.`;
}

/**
 * What is happening, or once every pane has ended, the verdict.
 * @param {Runner[]} runners
 * @param {Terms} terms
 */
export function sentenceFor(runners, terms) {
  if (!runners.every(hasEnded)) return happening(runners, terms);
  const uncarved = runners.filter(({ failure }) => failure?.role === "gen");
  if (uncarved.length > 0)
    return `${listed(uncarved.map(({ carver }) => carver))} failed to carve a maze.`;
  const entered = runners.filter(({ outcome }) => outcome);
  if (entered.length === 0) {
    return terms.oneMaze
      ? `${runners[0].carver} has carved this maze in ${counted(runners[0].carveSteps, "step")}.`
      : `One seed has given ${runners.length} textures. The table says what sets each apart.`;
  }
  const solved = runners.filter(({ outcome }) => outcome === "solved");
  /** @type {(ending: string, words: string) => string} */
  const thoseThat = (ending, words) => {
    const ended = entered.filter(({ outcome }) => outcome === ending);
    return ended.length > 0 ? ` ${namesOf(ended)} ${words}.` : "";
  };
  const failed = thoseThat("failed", "failed");
  if (solved.length === 0) {
    // A user's code may be wrong that there is none.
    return runners.some(({ outcome, solver }) => outcome === "no-path" && solver !== "own")
      ? "There is no path from the start to the goal."
      : (
          thoseThat("no-path", "found no path") +
          thoseThat("gave-up", "gave up before finding a path") +
          failed
        ).trim();
  }
  if (!terms.oneMaze) return acrossMazes(solved, terms);

  if (solved.length > 1 && solved.every(({ counts }) => SINCE in counts))
    return afterChange(solved, terms);
  const straight = solved.find(({ excess }) => (excess ?? 0) < 0);
  if (straight)
    return `${straight.name} goes straight at any angle, for a path ${excessText(-(straight.excess ?? 0))} shorter than the best along the grid.`;
  if (entered.length > 1)
    return (
      raceResult(solved, terms, entered.length) +
      thoseThat("no-path", "found no path") +
      thoseThat("gave-up", "gave up") +
      failed
    );
  const [only] = solved;
  return `${only.name} found ${pathOf(only, terms)}, with ${counted(only.count, "cell")} ${terms.count}.`;
}
