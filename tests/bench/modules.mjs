// Loads the shipped WebAssembly module, and the baselines' own, into this process.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const fromWeb = createRequire(new URL("../../web/package.json", import.meta.url));

export async function load(stem) {
  const url = (extension) => new URL(`../../${stem}.${extension}`, import.meta.url);
  const { default: createModule } = await import(url("js"));
  return createModule({ wasmBinary: readFileSync(url("wasm")) });
}

const engine = await load("build/wasm/engine");

/** Each call runs a scene to the end of a phase, and does not carve the last maze again. */
export const clew = {
  carve: (scene) => JSON.parse(engine.carve(JSON.stringify(scene))),
  solve: (scene) => JSON.parse(engine.solve(JSON.stringify(scene))),
  /** Solves the last scene again, between two places [x, y]. */
  lengthBetween: (start, goal) => engine.lengthBetween(...start, ...goal),
  /** The last maze's cells, a word each, as src/maze/cell_state.hpp lays them out. */
  cells: () => engine.cells(),
};

export const plain = new (await load("build/wasm/plain_loops")).PlainLoops();

export const catalogue = JSON.parse(execFileSync("build/native/clew", ["list"]));

export const PASSAGES = 0x55;
export const OPEN = 1 << 16;
