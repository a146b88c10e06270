// Loads the shipped WebAssembly module, and the baselines' own, into this process.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { sender } from "../../web/js/shell/module.js";
import { Parts } from "../../web/js/shell/parts.js";

export const fromWeb = createRequire(new URL("../../web/package.json", import.meta.url));

export async function load(stem) {
  const url = (extension) => new URL(`../../${stem}.${extension}`, import.meta.url);
  const { default: createModule, partFiles } = await import(url("js"));
  return Object.assign(await createModule({ wasmBinary: readFileSync(url("wasm")) }), {
    partFiles,
  });
}

const engine = await load("build/wasm/module/engine");
const parts = new Parts(engine, (file) => readFile(`build/wasm/module/${file}`));
await Promise.all([parts.load("bench"), parts.load("crossword")]);
const send = sender(engine, "bench");

/** Each call runs a scene to the end of a phase, and does not carve the last maze again. */
export const clew = {
  carve: (scene) => send("carve", scene),
  solve: (scene) => send("solve", scene),
  /** Solves the last scene again, between two places [x, y]. */
  lengthBetween: (start, goal) => send("lengthBetween", { start, goal }),
  /** The last maze's cells, a word each, as src/maze/cell_state.hpp lays them out. */
  cells: () => new Uint32Array(send("cells").bytes.buffer),
};

export const toCrossword = sender(engine, "crossword");

export const plain = new (await load("build/wasm/plain_loops")).PlainLoops();

export const catalogue = JSON.parse(execFileSync("build/native/clew", ["list"]));

export const PASSAGES = 0x55;
export const OPEN = 1 << 16;
