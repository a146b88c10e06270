// Users' own code: how soon it is ready to play, and how soon a limit ends it.
import assert from "node:assert/strict";
import { blindSearch } from "../browser/own-code.mjs";
import { STARTERS } from "../../web/js/own/starters.js";
import { withPages } from "./page.mjs";
import { median, table } from "./table.mjs";

/** Runs in the page. Gives the seconds until a scene has its traces and is on screen. */
async function timeLoad(scene) {
  const start = performance.now();
  window.probe.reset();
  window.probe.timed(() => window.clew.load(scene));
  do await window.probe.afterFrame();
  while (window.clew.state().busy);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, longest: Math.max(...window.probe.tasks), ...window.clew.state().panes[0] };
}

const sceneOf = (language, source, fields) => ({
  size: "100x100",
  solve: "own",
  step: "end",
  code: [{ language, source }],
  ...fields,
});

const RUNAWAYS = [
  ["An endless loop", "js", "for (;;);"],
  ["An endless loop", "python", "while True: pass"],
  ["A loop inside the interpreter", "js", "/(a*)*b/.test('a'.repeat(99))"],
  ["A loop inside the interpreter", "python", "sum(iter(int, 1))"],
  ["Endless asking", "js", "for (;;) maze.neighbours(maze.start);"],
  ["Endless memory", "js", "for (const all = []; ; ) all.push([all.length, {}]);"],
  ["Endless memory", "python", "while True: all.append([0] * 999)"],
];

export const own = () =>
  withPages(async (open) => {
    const page = await open("step=end");
    let row = table(
      "Breadth-first search on 100 x 100, from loading to its end",
      "Code",
      "Seconds",
      "Target",
    );
    for (const [name, language, source, target] of [
      ["JavaScript", "js", STARTERS.solve.js.replace(/.*maze.show.*\n/, ""), 0.3],
      ["JavaScript that copies its paths", "js", blindSearch("shift"), Infinity],
      ["JavaScript that shows its queue", "js", STARTERS.solve.js, Infinity],
      ["Python", "python", STARTERS.solve.python.replace(/.*maze.show.*\n/, ""), 1],
      ["Python that shows its queue", "python", STARTERS.solve.python, Infinity],
    ]) {
      const times = [];
      for (let seed = 0; seed < 8; seed += 1) {
        const { seconds, outcome } = await page.evaluate(
          timeLoad,
          sceneOf(language, source, { seed }),
        );
        assert.equal(outcome, "solved");
        // The first loads the language.
        if (seed > 0) times.push(seconds);
      }
      row(median(times) < target, name, median(times), target < Infinity ? target : "");
    }

    row = table("Runaway code ends within 10 s", "Code", "Language", "Seconds", "Longest task, ms");
    for (const [name, language, body] of RUNAWAYS) {
      const source =
        language === "js"
          ? `function solve(maze) { if (maze.start !== maze.goal) { ${body} } }`
          : `def solve(maze, all=[]):\n  if maze.start != maze.goal:\n    ${body}`;
      // With its start on its goal, it only loads the language.
      await page.evaluate(timeLoad, sceneOf(language, source, { start: "0,0", goal: "0,0" }));
      const { seconds, longest, outcome } = await page.evaluate(
        timeLoad,
        sceneOf(language, source),
      );
      assert.equal(outcome, "gave-up");
      row(seconds < 10, name, language, seconds, longest);
    }

    const visits = Array.from({ length: 2e6 }, (_, i) => `${i % 100},${Math.floor(i / 100) % 99}`);
    const scene = sceneOf("trace", visits.join("\n"), { problem: "field", goal: "99,99" });
    const { seconds, longest, solveSteps } = await page.evaluate(timeLoad, scene);
    row = table("A file of 2 million visits", "Steps", "Seconds", "Longest task, ms");
    row(solveSteps > 2e6, solveSteps, seconds, longest);
  });
