// A whole experiment in the Lab tab, from pressing Run until its last plot is drawn.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { withPages } from "./page.mjs";
import { median, table } from "./table.mjs";

/** Runs in the page. */
async function timeRun() {
  const status = document.querySelector("#lab-status");
  const start = performance.now();
  document.querySelector("#lab-run").click();
  while (status.ariaBusy === "true") await window.probe.afterFrame();
  return [(performance.now() - start) / 1000, status.textContent];
}

export const lab = () =>
  withPages(async (open) => {
    const page = await open("tab=lab&sizes=50&seeds=250&solve=bfs,dfs,astar,greedy");
    await page.getByText("1,000 mazes in").waitFor();
    const times = [];
    for (let round = 0; round < 5; round += 1) {
      const [seconds, status] = await page.evaluate(timeRun);
      assert.match(status, /^1,000 mazes in/);
      times.push(seconds);
    }
    const row = table("1,000 mazes of 50 x 50 with four solvers, under 1.5 s", "Cores", "Seconds");
    row(median(times) < 1.5, `${availableParallelism()}`, median(times));
  });
