import assert from "node:assert/strict";
import { test } from "node:test";
import "./stand-ins.mjs";
import { mazeInWords } from "../../web/js/shell/description.js";
import { fileNameOf } from "../../web/js/shell/download.js";
import { counted } from "../../web/js/shell/numbers.js";
import { titleOf } from "../../web/js/shell/titles.js";

test("any seed gives a name that a file system takes", () => {
  const nameOf = (seed, id = "prim") => fileNameOf({ seed, gen: [{ id }] });
  assert.equal(nameOf('../a\\b: "été" 7?'), "maze-a-b-été-7");
  assert.equal(nameOf("नमस्ते"), "maze-नमस्ते");
  assert.equal(nameOf("?!"), "maze");
  assert.equal(nameOf("unused", "drawn"), "maze-drawing");
  const long = `${nameOf("𠮷".repeat(200))}.json`;
  assert.ok(long.isWellFormed() && Buffer.byteLength(long) <= 255);
});

test("counts and sizes read as English", () => {
  assert.deepEqual(
    [counted(0, "step"), counted(1, "step"), counted(1234.567, "try", "tries")],
    ["0 steps", "1 step", "1,234.57 tries"],
  );
  assert.equal(mazeInWords({ shape: "square", size: "4x3" }), "square maze of 4 by 3 cells");
  assert.equal(mazeInWords({ shape: "polar", size: "9" }), "round maze of 9 rings");
});

test("a title names the options that were changed", () => {
  const choices = [
    { id: "l1", name: "Manhattan: along the grid" },
    { id: "none", name: "None" },
  ];
  const store = {
    scene: {},
    catalogue: { drawn: { id: "drawn" } },
    algorithm: () => ({ name: "A*", options: [{ id: "guess", choices }] }),
  };
  const title = (options) => titleOf(store, "solve", { id: "astar", options });
  assert.equal(title({}), "A*");
  assert.equal(title({ guess: "l1", weight: 2 }), "A* (Manhattan, weight 2)");
  assert.equal(title({ guess: "none" }), "A* (guess none)");
});
