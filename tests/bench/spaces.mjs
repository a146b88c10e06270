// The irregular grids, solids and graphs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { playStretch } from "./frames.mjs";
import { clew, fromWeb } from "./modules.mjs";
import { load, withPages } from "./page.mjs";
import { roadsOf } from "./roads.mjs";
import { interleaved, median, quantile, table, timed } from "./table.mjs";

/** Each has about 250,000 cells. */
const GRIDS = [
  { shape: "octagon", size: "500x500" },
  { shape: "voronoi", size: "500x500" },
  { weave: 50, size: "500x500" },
  ...["cylinder", "mobius", "torus", "klein"].map((wrap) => ({ wrap, size: "500x500" })),
  { shape: "cube", size: 204 },
  { shape: "sphere", size: 200 },
  { floors: 4, size: "250x250" },
];
/** It has 101,400. */
const SOLID = { shape: "cube", size: 130 };
const QUERIES = 12;

const nameOf = (scene) => `\`${new URLSearchParams(scene)}\``;

export function grids() {
  const row = table(
    "Carving takes at most twice the time of `square`, for each cell",
    ...["Grid", "Backtracker, ms", "Backtracker", "Kruskal", "Prim"],
  );
  for (const grid of GRIDS) {
    const results = ["backtracker", "kruskal", "prim"].map((gen) =>
      interleaved(5, (seed) =>
        [grid, { size: "500x500" }].map((scene) => {
          const [time] = timed(() => clew.carve({ ...scene, gen, seed }));
          return (time * 250_000) / clew.cells().length;
        }),
      ),
    );
    const ratios = results.map(({ ratio }) => ratio);
    row(Math.max(...ratios) <= 2, nameOf(grid), results[0].times[0], ...ratios);
  }
}

export const solids = () =>
  withPages(async (open) => {
    const row = table(
      "A solid of 100,000 cells takes at most 10 ms of our work in a frame",
      ...["Playing", "Frames", "Median, ms", "99th, ms"],
    );
    const page = await open("step=end");
    await load(page, { ...SOLID, step: 50_000 });
    const { times } = await playStretch(page, { notch: "24", keys: "dd" });
    const high = quantile(times, 0.99);
    row(high <= 10, nameOf(SOLID), `${times.length}`, median(times), high);
  });

function againstNgraph(row, { nodes, links }, file) {
  const graph = fromWeb("ngraph.graph")();
  for (const node of nodes) graph.addNode(node.id, node);
  for (const { source, target, weight } of links) graph.addLink(source, target, weight);
  const finder = fromWeb("ngraph.path").aStar(graph, {
    distance: (from, to, link) => link.data,
    heuristic: ({ data: from }, { data: to }) =>
      Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2),
  });
  const roadBetween = (one, other) => graph.getLink(one, other) ?? graph.getLink(other, one);
  const lengthOf = (path) =>
    path.slice(1).reduce((sum, { id }, i) => sum + roadBetween(id, path[i].id).data, 0);
  const spread = (index, step) => Math.floor((((index + 1) * step) % 1) * nodes.length);
  const queries = Array.from({ length: QUERIES }, (_, i) => [
    spread(i, Math.SQRT2),
    spread(i, Math.PI),
  ]);

  const scene = execFileSync("build/native/clew", ["convert", file, "--format", "clew"], {
    maxBuffer: Infinity,
    stdio: "pipe",
  });
  clew.solve({ ...JSON.parse(scene), solve: "astar" });
  const { times, ratio } = interleaved(3, () => {
    const theirs = queries.map((ends) => timed(() => finder.find(...ends)));
    const ours = queries.map(([from, to]) => timed(() => clew.lengthBetween([from, 0], [to, 0])));
    ours.forEach(([, length], i) => assert.equal(length ?? 0, lengthOf(theirs[i][1])));
    return [theirs, ours].map((all) => all.reduce((sum, [time]) => sum + time, 0) / QUERIES);
  });
  row(ratio >= 3, "A*, ms", times[1], times[0], ratio, "3 times");
}

async function secondsToOpen(page, file) {
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.waitForSelector("#open[open]");
  const start = performance.now();
  await page.setInputFiles("#open-files", file);
  // Playwright's own waits look only twice a second, which would count as the page's time.
  await page.evaluate(async () => {
    const find = (query) => document.querySelector(query);
    const deadline = AbortSignal.timeout(120_000);
    const until = async (isSo) => {
      for (; !isSo(); await window.probe.afterFrame()) deadline.throwIfAborted();
    };
    await until(() => find("#open").innerText.includes("250,000 nodes"));
    [...find("#open").querySelectorAll("button")]
      .find((button) => button.innerText === "Watch it")
      .click();
    await until(() => find("#shape").innerText.includes("Graph"));
    await window.probe.afterFrame();
    await until(() => find("#stage").ariaBusy === "false");
    await window.probe.afterFrame();
  });
  return (performance.now() - start) / 1000;
}

export async function graphs() {
  const row = table(
    "A graph of roads with 250,000 nodes",
    ...["Task", "Clew", "`ngraph.path`", "Times as fast", "Target"],
  );
  const work = mkdtempSync(join(tmpdir(), "clew-"));
  const [roads, file] = [roadsOf(500), join(work, "roads.json")];
  writeFileSync(file, JSON.stringify(roads));
  againstNgraph(row, roads, file);
  await withPages(async (open) => {
    const seconds = await secondsToOpen(await open("size=4x4&step=end"), file);
    row(seconds <= 2, "From choosing its file to seeing it in Watch, s", seconds, "", "", "2 s");
  });
  rmSync(work, { recursive: true });
}
