// The shipped crossword builder against the npm package `crossword-layout-generator`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fromWeb, toCrossword } from "./modules.mjs";
import { median, table, timed } from "./table.mjs";

const SEEDS = 7;
const { generateLayout } = fromWeb("crossword-layout-generator");
const themes = JSON.parse(readFileSync(new URL("../../web/themes.json", import.meta.url)));
const answers = themes
  .flatMap(({ entries }) => entries)
  .map(([answer]) => answer.toUpperCase().replaceAll(" ", ""));

/** Its words, squares a word and crossings a word, once the grid is seen to hold just those words. */
function judge(rows, placed) {
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
  const runs = [...rows, ...columns].flatMap((line) => line.match(/[A-Z]{2,}/g) ?? []);
  const crossings = placed.join("").length - rows.join("").match(/[A-Z]/g).length;
  const isLawful = String(runs.sort()) === String(placed.toSorted());
  const squares = rows.length * rows[0].length;
  return { isLawful, figures: [placed.length, squares / placed.length, crossings / placed.length] };
}

function byClew(words, seed, build) {
  toCrossword("load", { plan: { seed, build, entries: words.map((word) => [word, ""]) } });
  const [time, { letters, width, clues }] = timed(() => toCrossword("puzzle"));
  const rows = letters
    .map((letter) => letter || "-")
    .join("")
    .match(new RegExp(`.{${width}}`, "g"));
  const { isLawful, figures } = judge(
    rows,
    clues.map(({ answer }) => answer),
  );
  assert.ok(isLawful);
  return [...figures, time];
}

function byPeer(words) {
  // It logs every word that it places.
  const { log } = console;
  console.log = () => {};
  const [time, { table: grid, result }] = timed(() =>
    generateLayout(words.map((answer) => ({ answer }))),
  );
  console.log = log;
  const placed = result.filter(({ orientation }) => orientation !== "none");
  return [
    ...judge(
      grid.map((row) => row.join("")),
      placed.map(({ answer }) => answer),
    ).figures,
    time,
  ];
}

export function crossword() {
  const row = table(
    "Every word, with 11 squares and 1.3 crossings each; 15 words in 150 ms, and 60 in a second",
    ...["Words", "Builder", "Placed", "Squares", "Crossings", "ms"],
  );
  const builders = {
    "`beam`": (words, seed) => byClew(words, `${seed}`, "beam"),
    "`backtracking`": (words, seed) => byClew(words, `${seed}`, "backtracking"),
    "The peer": byPeer,
  };
  for (const count of [15, 30, 60]) {
    const lists = Array.from({ length: SEEDS }, (_, seed) =>
      answers.slice(seed * 17, seed * 17 + count),
    );
    for (const [name, build] of Object.entries(builders)) {
      const results = lists.map(build);
      const medians = results[0].map((_, column) =>
        median(results.map((figures) => figures[column])),
      );
      const [placed, squares, crossings, time] = medians;
      const isDense = placed === count && squares <= 11 && crossings >= 1.3;
      const isMet = isDense && time < (count > 15 ? 1000 : 150);
      row(name === "`beam`" ? isMet : null, `${count}`, name, ...medians);
    }
  }
}
