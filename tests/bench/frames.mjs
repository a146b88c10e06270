// The page's main-thread work while it plays, changes scene, steps back and rests.
import { setTimeout as sleep } from "node:timers/promises";
import { load, readProbe, resetProbe, settled, withPages } from "./page.mjs";
import { median, quantile, table } from "./table.mjs";

const HUGE = { size: "4096x4096" };
const SIX = { size: "500x500" };
const CARVERS = "backtracker,prim,kruskal,wilson,eller,blobby-division";
const SOLVERS = "bfs,astar,dfs,bidirectional-astar,tremaux,dead-end-fill";

/** Each is played from a step, so that it has plenty to draw. */
const PLAYED = {
  "4096 x 4096, backtracker": { ...HUGE, step: 12e6 },
  "4096 x 4096, Kruskal": { ...HUGE, gen: "kruskal", step: 12e6 },
  "4096 x 4096, breadth-first": { ...HUGE, solve: "bfs", step: 37e6 },
  "4096 x 4096 hexagons": { ...HUGE, shape: "hex", step: 12e6 },
  "2500 rings": { shape: "polar", size: "2500", step: 12e6 },
  "Six carvers, 500 x 500": { ...SIX, gen: CARVERS, step: 1e4 },
  "Six solvers, 500 x 500": { ...SIX, solve: SOLVERS, step: 5e5 },
};
const FRAMES_PER_STRETCH = 100;

/** Notches of the speed slider, and the keys that fly the view meanwhile. */
const STRETCHES = [
  { notch: "10", keys: "" },
  { notch: "24", keys: "+d+s+a+w+d+s+a" },
  { notch: "fastest", keys: "d-s-a-w-d-s-a-" },
  { notch: "fastest", keys: "f" },
];

/** Plays until enough frames have been drawn or the run ends, and reads what was measured. */
export async function playStretch(page, { notch, keys }) {
  const fastest = await page.getAttribute("#speed", "max");
  await page.locator("#speed").fill(notch === "fastest" ? fastest : notch);
  await page.evaluate(async () => {
    document.activeElement.blur();
    const play = document.querySelector("#play");
    play.click();
    await window.probe.afterFrame();
    window.probe.reset();
    // Freezing the record keeps out what the page does once it has stopped.
    const watch = async () => {
      while (play.ariaLabel === "Pause") await window.probe.afterFrame();
      window.probe.played = window.probe.frames.slice(0, -1);
    };
    window.probe.played = null;
    watch();
  });
  for (const key of keys) await page.keyboard.press(key, { delay: 60 });
  await page.evaluate(async (count) => {
    const { probe } = window;
    while (!probe.played && probe.frames.length < count) await probe.afterFrame();
    if (!probe.played) document.querySelector("#play").click();
    while (!probe.played) await probe.afterFrame();
  }, FRAMES_PER_STRETCH);
  return page.evaluate(() => ({ times: window.probe.played, tasks: window.probe.tasks }));
}

async function playScene(page, scene) {
  const [times, tasks] = [[], []];
  for (const stretch of STRETCHES) {
    await resetProbe(page);
    await load(page, scene);
    tasks.push(...(await readProbe(page)).tasks);
    const played = await playStretch(page, stretch);
    times.push(...played.times);
    tasks.push(...played.tasks);
  }
  return { times, tasks };
}

export const frames = () =>
  withPages(async (open) => {
    const row = table(
      "At most 8 ms of work in a frame at the 99th percentile, and no task over 50 ms",
      ...["Playing", "Inspector", "Frames", "Median, ms", "99th, ms", "Longest task, ms"],
    );
    for (const inspector of ["closed", "open"]) {
      const page = await open("step=end");
      if (inspector === "open") await page.click("#show-inspector");
      for (const [name, scene] of Object.entries(PLAYED)) {
        const { times, tasks } = await playScene(page, scene);
        const [high, longest] = [quantile(times, 0.99), Math.max(...tasks)];
        const figures = [`${times.length}`, median(times), high, longest];
        row(high <= 8 && longest <= 50, name, inspector, ...figures);
      }
    }
  });

export const sheet = () =>
  withPages(async (open) => {
    const row = table(
      "The contact sheet at 24 x 16 takes at most 8 ms of work a frame, at the 99th percentile",
      ...["Lens", "Frames", "Median, ms", "99th, ms"],
    );
    for (const lens of ["run", "order"]) {
      const page = await open(`size=24x16&gen=prim,wilson&lens=${lens}&step=0`);
      await page.click("#compare-all");
      await page.evaluate(() => window.probe.afterFrame());
      await settled(page);
      await resetProbe(page);
      await page.getByRole("button", { name: "Play", exact: true }).waitFor({ timeout: 300_000 });
      const { frames: times } = await readProbe(page);
      const high = quantile(times, 0.99);
      row(high <= 8, lens, `${times.length}`, median(times), high);
    }
  });

export const rest = () =>
  withPages(async (open) => {
    const row = table("Stepping back, and resting", "What", "Measured");
    const page = await open("size=4096x4096&step=20000000");
    const framesToStepBack = () =>
      page.evaluate(async () => {
        const shown = () => document.querySelector("#step").textContent;
        const [before, draws] = [shown(), window.probe.draws];
        document.querySelector("#step-back").click();
        let waited = 0;
        for (; shown() === before || window.probe.draws === draws; waited += 1)
          await window.probe.afterFrame();
        return waited;
      });
    let most = 0;
    for (let press = 0; press < 20; press += 1) most = Math.max(most, await framesToStepBack());
    row(most === 1, "Frames until a step back shows at 4096 x 4096, worst of 20", `${most}`);

    await settled(page);
    await sleep(500);
    await resetProbe(page);
    await sleep(2000);
    const { tasks, draws } = await readProbe(page);
    row(
      tasks.length + draws === 0,
      "Tasks and draws in 2 s paused",
      `${tasks.length} and ${draws}`,
    );
  });
