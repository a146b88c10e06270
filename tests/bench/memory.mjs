// The size of the module's memory, which never shrinks.
import assert from "node:assert/strict";
import { catalogue } from "./modules.mjs";
import { load, readProbe, withPages } from "./page.mjs";
import { table } from "./table.mjs";

const MEGABYTE = 2 ** 20;
/** The default, and those with the largest working data. */
const LARGEST = [
  "size=4096x4096",
  "size=4096x4096&gen=kruskal&solve=bfs",
  "size=4096x4096&gen=prim&solve=dijkstra&terrain=1&loops=30",
  "size=4096x4096&solve=bidirectional-astar&terrain=1",
  "shape=tile&size=4096x4096&gen=cave&solve=jps&diagonal=1",
];

/** Scenes of many sizes, shapes and numbers of panes. Every twentieth is of the largest size. */
function sceneNumber(index) {
  const generator = catalogue.generators[index % catalogue.generators.length];
  const side = 20 + ((index * 137) % 400);
  if (index % 20 === 0) return { size: "4096x4096", seed: index, step: 3e6 };
  return {
    shape: generator.shapes
      .filter((shape) => /^(square|tile|hex|triangle)$/.test(shape))
      .at(-(index % 2)),
    size: `${side}x${side}`,
    seed: index,
    gen: generator.id,
    solve: ["astar", "bfs", "bidirectional-astar"].slice(0, 1 + (index % 3)),
    step: 20_000,
  };
}

export const memory = () =>
  withPages(async (open) => {
    const row = table("At most 32 bytes a cell, carved and solved", "Scene", "MB", "Bytes a cell");
    for (const link of LARGEST) {
      const page = await open(`${link}&step=end`);
      assert.equal(await page.evaluate(() => window.clew.state().panes[0].outcome), "solved");
      const { memory: bytes } = await readProbe(page);
      row(bytes <= 32 * 4096 ** 2, `\`${link}\``, bytes / MEGABYTE, bytes / 4096 ** 2);
    }

    const flat = table("Flat over 200 scene changes", "Memory", "After 40, MB", "After 200, MB");
    const page = await open("step=end");
    const devtools = await page.context().newCDPSession(page);
    const sizes = [];
    for (let index = 0; index < 200; index += 1) {
      await load(page, sceneNumber(index));
      if (index !== 39 && index !== 199) continue;
      await page.evaluate(() => void window.probe.reset());
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      sizes.push([(await readProbe(page)).memory / MEGABYTE, usedSize / MEGABYTE]);
    }
    ["WebAssembly", "JavaScript heap"].forEach((name, which) => {
      const [early, late] = sizes.map((pair) => pair[which]);
      flat(late <= early + 1, name, early, late);
    });
  });
