// The slowest seek in a run of two million steps: from its first step to its last, with no log.
import assert from "node:assert/strict";
import { catalogue, clew } from "./modules.mjs";
import { load, settled, withPages } from "./page.mjs";
import { median, table } from "./table.mjs";

const STEPS = 2_000_000;
/** Their steps each take a flood, so two million would take minutes. */
const LARGEST_SIDES = { "flood-fill": 100, "water-test": 200 };

/** Nearly the largest scene with this algorithm whose whole run has at most STEPS. */
function longestScene({ id, shapes }, field) {
  const sceneOf = (side) => ({
    shape: shapes[0],
    size: `${side}x${side}`,
    solve: "bfs",
    [field]: id,
  });
  let best;
  for (let [side, tries] = [30, 0]; tries < 6 || !best; tries += 1) {
    const { carveSteps, solveSteps, length } = clew.solve(sceneOf(side));
    const steps = carveSteps + solveSteps;
    if (steps <= STEPS && steps > (best?.steps ?? 0))
      best = { scene: sceneOf(side), steps, length };
    side = Math.min(Math.floor(side * ((0.99 * STEPS) / steps) ** 0.45), LARGEST_SIDES[id] ?? 2000);
  }
  return best;
}

/** Runs in the page: the milliseconds from pressing End until the frame that shows the last step. */
async function timeSeekToEnd() {
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
  while (document.querySelector("#step").textContent === "0") await window.probe.afterFrame();
  return performance.now() - start;
}

export const seeks = () =>
  withPages(async (open) => {
    const row = table(
      "Any seek under 100 ms, in a run of up to 2 million steps",
      "Algorithm",
      "Size",
      "Steps",
      "Seek, ms",
    );
    const page = await open("step=end");
    for (const algorithm of [...catalogue.generators, ...catalogue.solvers]) {
      const field = catalogue.generators.includes(algorithm) ? "gen" : "solve";
      const { scene, steps, length } = longestScene(algorithm, field);
      await load(page, { ...scene, step: "end" });
      const times = [];
      for (let round = 0; round < 3; round += 1) {
        await load(page, { ...scene, step: 0 });
        // Software drawing would otherwise still be taking the processor from the seek.
        await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
        times.push(await page.evaluate(timeSeekToEnd));
        await settled(page);
      }
      const state = await page.evaluate(() => window.clew.state());
      assert.deepEqual([state.step, state.panes[0].length], [steps, length]);
      row(
        median(times) < 100,
        `\`${algorithm.id}\``,
        scene.size,
        steps.toLocaleString("en"),
        median(times),
      );
    }
  });
