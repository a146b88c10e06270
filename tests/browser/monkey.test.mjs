// Uses the page at random. CLEW_MONKEY_ACTIONS and CLEW_MONKEY_SEED say how much, and which way.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { scenario } from "./harness.mjs";
import { Monkey } from "./monkey.mjs";

const ACTIONS = Number(process.env.CLEW_MONKEY_ACTIONS ?? 500);
const SEED = Number(process.env.CLEW_MONKEY_SEED ?? 1);
/** Memory is measured after each round of so many. */
const ROUND = Math.floor(ACTIONS / (ACTIONS > 1000 ? 10 : 2));
const MEGABYTE = 2 ** 20;

/** Runs in the page: finds its WebAssembly memories, and makes its own dice seeded too. */
function prepare(seed) {
  window.memories = [];
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const result = await instantiateStreaming(...given);
    window.memories.push(
      Object.values(result.instance.exports).find((one) => one instanceof WebAssembly.Memory),
    );
    return result;
  };
  let state = seed;
  crypto.getRandomValues = (numbers) => numbers.fill((state = Math.imul(state, 69069) + 1));
}

/** The heap without the browser's own objects, or compiled code, which grows as more of the page is used. */
async function bytesOfData(devtools) {
  const chunks = [];
  devtools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: values } = snapshot.meta;
  const [type, size] = ["type", "self_size"].map((name) => fields.indexOf(name));
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!["code", "native"].includes(values[type][nodes[at + type]])) bytes += nodes[at + size];
  return bytes;
}

/** Puts every tab in one known state, which it must still reach, and measures what is held. */
async function heldBy(app, page, monkey) {
  await monkey.rest();
  for (const link of [
    "tab=lab&sizes=4&seeds=2&gen=prim",
    "tab=crossword&effort=1&count=5",
    "tab=play&size=5x5",
    "tab=draw",
  ])
    await monkey.go(link).then(() => app.settled());
  await monkey.go("size=6x6&step=end");
  assert.equal((await app.settled()).panes[0].outcome, "solved");
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 2; pass += 1) await devtools.send("HeapProfiler.collectGarbage");
  const data = await bytesOfData(devtools);
  const { detachedNodes } = await devtools.send("DOM.getDetachedDomNodes");
  const { jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  await devtools.detach();
  const wasm = await page.evaluate(() =>
    window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
  );
  return {
    wasm: Math.round(wasm / MEGABYTE),
    heap: Number((data / MEGABYTE).toFixed(1)),
    detached: detachedNodes.length,
    listeners: jsEventListeners,
    workers: page.workers().length,
  };
}

/**
 * How far the second half's least may be above the first half's most. A module's memory never
 * shrinks, so it may still step up when a larger scene first comes along.
 */
const SLACK = { wasm: 64, heap: 3, detached: 20, listeners: 200, workers: 1 };

// With no GPU, the time goes in pixels.
const options = {
  viewport: { width: 800, height: 500 },
  deviceScaleFactor: 0.5,
  acceptDownloads: false,
};
scenario(`a monkey does no harm in ${ACTIONS} actions`, options, async (app, page, faults) => {
  const seeds = new URL("../fixtures/fuzz/", import.meta.url);
  const files = readdirSync(seeds).flatMap((kind) =>
    readdirSync(new URL(kind, seeds)).map((name) => new URL(`${kind}/${name}`, seeds)),
  );
  files.push(new URL("../fixtures/v2/work.json", import.meta.url));
  await page.addInitScript(prepare, SEED);
  await app.open("step=end");
  const monkey = new Monkey(page, SEED, files);

  const held = [];
  for (let action = 1; action <= ACTIONS; action += 1) {
    const known = faults.length;
    await monkey.act();
    // It goes on, to find any others. The scenario fails at its end.
    if (faults.length > known)
      console.log(`Action ${action}: ${monkey.lately.join("; ")}\n${faults.at(-1)}`);
    if (action % ROUND !== 0) continue;
    held.push(await heldBy(app, page, monkey));
    console.log(`After ${action}:`, JSON.stringify(held.at(-1)));
  }

  console.log("Actions on each tab:", monkey.tally);
  assert.equal(Object.keys(monkey.tally).length, 5);
  const [early, late] = [held.slice(0, held.length / 2), held.slice(held.length / 2)];
  for (const [name, slack] of Object.entries(SLACK)) {
    const figures = (rounds) => rounds.map((round) => round[name]);
    assert.ok(
      Math.min(...figures(late.slice(-2))) <= Math.max(...figures(early)) + slack,
      `${name} grows`,
    );
  }
});
