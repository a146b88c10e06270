// Runs a user's Python in Pyodide. Its version is held at Python 3.12: later ones overflow the
// browser's stack on freeing a chain of 2,000 nodes, each with its parent, as many searches make.

import { loadPyodide } from "pyodide";
import "pyodide/pyodide.asm.js";
import { info } from "pyodide/pyodide-lock.json";
import { MOST_MEMORY } from "../limits.js";
import mazeInPython from "./maze.py";
import { limitBehind, resultOf, startTimer } from "./runner.js";
import { serve } from "./worker.js";

/** @import { Runner } from "./runner.js" */

/** Pyodide asks for its files under an address, and is answered from memory. */
const HOME = "https://python.invalid/";
const PAGE = 65536;

/** Python may be too short of memory even to raise MemoryError. */
let isFull = false;

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function growWithinLimit(pages) {
    isFull = this.buffer.byteLength + pages * PAGE > MOST_MEMORY;
    if (isFull) throw new RangeError("Past the limit");
    return grow.call(this, pages);
  };
}

/**
 * @param {ArrayBuffer[]} files
 * @returns {Promise<Runner>}
 */
async function load([module, library]) {
  /** @type {Record<string, BodyInit>} */
  const files = { wasm: module, zip: library, json: JSON.stringify({ info, packages: {} }) };
  self.fetch = async (address) =>
    new Response(files[String(address).replace(/.*\./, "")], {
      headers: { "content-type": "application/wasm" },
    });
  limitMemory();

  const pyodide = await loadPyodide({
    indexURL: HOME,
    jsglobals: {},
    // Otherwise a set of strings would have another order on each visit.
    env: { PYTHONHASHSEED: "0" },
  });
  pyodide.setStdin({ stdin: () => null });

  pyodide.runPython(mazeInPython, { filename: "clew" });
  const run = pyodide.globals.get("run");

  return ({ job, limits, numbers }) => {
    try {
      const answer = run(JSON.stringify({ job, limits }), new Uint8Array(numbers), startTimer());
      const [json, events] = answer.toJs();
      answer.destroy();
      const ending = JSON.parse(json);
      if (isFull && ending.failure)
        Object.assign(ending, { limit: "memory", line: ending.failure.line });
      return {
        result: resultOf(ending, limits),
        events: events.slice().buffer,
        isSpoilt: ending.limit === "memory",
      };
    } catch (error) {
      // Python's own stack is not the only one that can run out, and it does not survive this.
      const limit = limitBehind(error);
      return { result: resultOf({ limit }, limits), events: new ArrayBuffer(0), isSpoilt: true };
    }
  };
}

serve(load);
