// The slowest of several far seeks in a run of two million steps, once the page has set its bookmarks:
// at rest, and for the slowest algorithms also while it plays.
import assert from "node:assert/strict";
import { catalogue, clew } from "./modules.mjs";
import { load, withPages } from "./page.mjs";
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

/** Forwards and back, each too far for the journal. */
const SHARES = [1, 0.31, 0.77, 0.12, 0.56, 0.94, 0.43];

/** Runs in the page: the milliseconds from asking for a step until the frame that shows it. */
async function timeSeek(scene) {
  const { step } = scene;
  const start = performance.now();
  window.clew.load(scene);
  const shown = () => Number(document.querySelector("#step").textContent.replace(/\D/g, ""));
  while (shown() !== step) await window.probe.afterFrame();
  return performance.now() - start;
}

const LONG_WAIT = { polling: 250, timeout: 300_000 };
const idle = (page) => page.waitForFunction(() => window.clew.state().idle, null, LONG_WAIT);

/** Plays from the start, slowly, and then makes each seek as soon as the page is playing again. */
async function seekWhilePlaying(page, scene, steps) {
  const play = () => page.getByRole("button", { name: "Play", exact: true }).click();
  await load(page, { ...scene, step: 0 });
  await page.locator("#speed").fill("0");
  await play();
  const began = performance.now();
  await page.waitForFunction(() => window.clew.state().bookmarked, null, LONG_WAIT);
  const wait = performance.now() - began;
  const times = [];
  for (const share of SHARES.slice(1, 5)) {
    times.push(await page.evaluate(timeSeek, { ...scene, step: Math.round(share * steps) }));
    await play();
  }
  return { times, wait };
}

async function seekAtRest(page, scene, steps, length) {
  await load(page, { ...scene, step: 0 });
  const loaded = performance.now();
  await idle(page);
  const wait = performance.now() - loaded;
  const times = [];
  for (const share of SHARES) {
    // Software drawing would otherwise still be taking the processor from the seek.
    await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    times.push(await page.evaluate(timeSeek, { ...scene, step: Math.round(share * steps) }));
    await idle(page);
    if (share < 1) continue;
    const state = await page.evaluate(() => window.clew.state());
    assert.deepEqual([state.step, state.panes[0].length], [steps, length]);
  }
  return { times, wait };
}

export const seeks = () =>
  withPages(async (open) => {
    const row = table(
      "Any seek under 100 ms, in a run of up to 2 million steps",
      ...["Algorithm", "Size", "Steps", "Page", "Median, ms", "Slowest, ms", "Bookmarking, s"],
    );
    const page = await open("step=end");
    const report = ({ id, scene, steps }, state, { times, wait }) => {
      const [name, slowest] = [`\`${id}\``, Math.max(...times)];
      const where = [name, scene.size, steps.toLocaleString("en"), state];
      row(slowest < 100, ...where, median(times), slowest, wait / 1000);
    };
    const runs = [];
    for (const algorithm of [...catalogue.generators, ...catalogue.solvers]) {
      const field = catalogue.generators.includes(algorithm) ? "gen" : "solve";
      const run = { id: algorithm.id, ...longestScene(algorithm, field) };
      const found = await seekAtRest(page, run.scene, run.steps, run.length);
      report(run, "at rest", found);
      runs.push({ ...run, wait: found.wait });
    }
    for (const run of runs.sort((a, b) => b.wait - a.wait).slice(0, 3))
      report(run, "playing", await seekWhilePlaying(page, run.scene, run.steps));
  });
