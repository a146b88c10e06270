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

function byClew(words, seed) {
  toCrossword("load", { plan: { seed, entries: words.map((word) => [word, ""]) } });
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
    "Every word, in at most 13 squares and with at least 1.1 crossings a word, in under a second",
    "Words",
    ...["Clew", "Peer"].flatMap((who) => [`${who}: placed`, "squares", "crossings", "ms"]),
  );
  for (const count of [15, 30, 60]) {
    const lists = Array.from({ length: SEEDS }, (_, seed) =>
      answers.slice(seed * 17, seed * 17 + count),
    );
    const results = lists.map((words, seed) => [...byClew(words, `${seed}`), ...byPeer(words)]);
    const medians = results[0].map((_, column) =>
      median(results.map((figures) => figures[column])),
    );
    const [placed, squares, crossings, time] = medians;
    row(
      placed === count && squares <= 13 && crossings >= 1.1 && time < 1000,
      `${count}`,
      ...medians,
    );
  }
}
