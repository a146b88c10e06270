import assert from "node:assert/strict";
import { test } from "node:test";
import { divide } from "../../tools/link-map.mjs";
import { takeData, withData } from "../../tools/wasm-data.mjs";

/** A linker's map of some functions and some constants, each of 0x10 bytes unless its name says. */
function mapOf(functions, constants) {
  const line = (address, name) =>
    `${address.padStart(8)}        0 ${(name.startsWith("big") ? "8000" : "10").padStart(8)}         a.o:(${name})\n`;
  const data = [...constants].map((name) =>
    line((0x400 + 0x10 * "wxyz".indexOf(name)).toString(16), `.rodata.${name}`),
  );
  return `- 0 0 CODE\n${functions.map((name) => line("-", name)).join("")}- 0 0 DATA\n${data.join("")}`;
}

test("a piece goes to the part that alone needs it, and stays if the engine does", () => {
  const files = divide(
    mapOf(["main", "pen", "game", "small", "big"], "wxyz"),
    mapOf(["main"], "w"),
    {
      draw: mapOf(["main", "pen", "small"], "wxy"),
      play: mapOf(["main", "game", "small", "big"], "wz"),
      files: mapOf(["main", "big"], "w"),
    },
  );
  assert.deepEqual(
    files.map(({ name, functions, data }) => [name, functions, data]),
    [
      ["draw", [1], [{ address: 0x410, size: 0x20 }]],
      ["play", [2], [{ address: 0x430, size: 0x10 }]],
      ["play-files", [4], []],
    ],
  );
});

test("data that is moved arrives in memory only with the file that it was moved to", () => {
  const importsMemory = Buffer.from("0061736d01000000020801016d016d020001", "hex");
  const engine = withData(importsMemory, [{ address: 9000, bytes: Buffer.from("abcdef") }]);
  const part = withData(importsMemory, takeData(engine, [{ address: 9002, size: 3 }]));
  const memory = new WebAssembly.Memory({ initial: 1 });
  const after = (file) => {
    new WebAssembly.Instance(new WebAssembly.Module(file), { m: { m: memory } });
    return Buffer.from(memory.buffer, 9000, 6).toString();
  };
  assert.equal(after(engine), "ab\0\0\0f");
  assert.equal(after(part), "abcdef");
});
