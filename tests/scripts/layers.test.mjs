import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsIn, usedBy } from "../../tools/layers.mjs";

const TABLE = { base: [], view: ["base"], "features/a": ["view"], "features/b": ["view"] };
const FILES = ["base/x.hpp", "view/y.hpp", "features/a/z.hpp", "features/b/z.hpp"];

const faultsIf = (file, used, table = TABLE) =>
  faultsIn(table, new Map([...FILES.map((one) => [one, []]), [file, [used]]])).join("\n");

test("a layer may use itself, and all that lies below it", () => {
  for (const used of FILES.slice(0, 3)) assert.equal(faultsIf("features/a/w.cpp", used), "");
});

test("any other use is named", () => {
  assert.match(faultsIf("base/w.cpp", "view/y.hpp"), /base may not use view/);
  assert.match(faultsIf("features/a/w.cpp", "features/b/z.hpp"), /a may not use features\/b/);
  assert.match(faultsIf("view/w.cpp", "y.hpp"), /y.hpp, which is not there/);
  assert.match(faultsIf("viewer/w.cpp", "base/x.hpp"), /in no layer/);
  assert.match(faultsIf("view/w.cpp", "base/x.hpp", { ...TABLE, base: ["view"] }), /come before/);
});

test("includes, imports and imported types all count", () => {
  assert.deepEqual(usedBy("a/b.cpp", '#include <map>\n#include "c/d.hpp"\n'), ["c/d.hpp"]);
  const script = `import { x } from "../c/d.js";\n/** @import { T } from "./e.js" */\nimport("../f.js");`;
  assert.deepEqual(usedBy("a/b.js", script), ["c/d.js", "a/e.js", "f.js"]);
});
