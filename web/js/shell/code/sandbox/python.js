// Runs a user's Python in Pyodide.

import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { MOST_MEMORY } from "../limits.js";
import mazeInPython from "./maze.py";
import { removeNetwork, resultOf, startTimer, stopClocks } from "./runner.js";

/** @import { Runner } from "./runner.js" */

/** Pyodide asks for its files under an address, and is answered from memory. */
const HOME = "https://python.invalid/";
const PAGE = 65536;

/** Python then raises MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function growWithinLimit(pages) {
    if (this.buffer.byteLength + pages * PAGE > MOST_MEMORY) throw new RangeError("Past the limit");
    return grow.call(this, pages);
  };
}

/**
 * @param {ArrayBuffer[]} files
 * @returns {Promise<Runner>}
 */
export async function load([script, module, library]) {
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(module, { headers: { "content-type": "application/wasm" } })
      : new Response(library);
  limitMemory();
  const { default: createPyodideModule } = await import(
    URL.createObjectURL(new Blob([script], { type: "text/javascript" }))
  );
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: HOME,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    // Otherwise a set of strings would have another order on each visit.
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
  });
  removeNetwork();
  stopClocks();
  pyodide.runPython(mazeInPython, { filename: "clew" });
  const run = pyodide.globals.get("run");

  return ({ job, limits, numbers }) => {
    try {
      const answer = run(JSON.stringify({ job, limits }), new Uint8Array(numbers), startTimer());
      const [json, events] = answer.toJs();
      answer.destroy();
      const ending = JSON.parse(json);
      return {
        result: resultOf(ending, limits),
        events: events.slice().buffer,
        isSpoilt: ending.limit === "memory",
      };
    } catch (error) {
      // Python's own stack is not the only one that can run out, and it does not survive this.
      const limit = /stack|recursion/i.test(String(error)) ? "depth" : "memory";
      return { result: resultOf({ limit }, limits), events: new ArrayBuffer(0), isSpoilt: true };
    }
  };
}
