// Marking a program's lines must not change what it does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { withLineMarks } from "../../web/js/shell/code/sandbox/line-marks.js";

function run(script) {
  const [lines, printed] = [[], []];
  runInNewContext(script, {
    console: { log: (...values) => printed.push(JSON.stringify(values)) },
    $line: (line) => lines.push(line),
    $on: (_, value) => value,
  });
  return { lines, printed };
}

const PROGRAMS = [
  "let a = 1\nlet b = a\n++b\nconsole.log(a, b)",
  "for (const a of [0, 1, 2]) if (a) if (a > 1) console.log('two'); else console.log('one')",
  "outer: for (const a of [1, 2]) for (;;) { console.log(a); continue outer }",
  "let i = 0; do i++; while (i < 3) console.log(i)",
  "switch (2) { case 1: console.log(1); case 2: console.log(2); default: console.log(3) }",
  "function f() { 'use strict'; return this }\nconsole.log(f() === undefined)",
  "console.log(g()); function g() { return [...h()] } function* h() { yield 1 }",
  "class A { static n; static { A.n = 2 } get b() { return A.n } }\nconsole.log(new A().b)",
  "try { throw 1 } catch (e) { console.log(e) } finally { console.log((1, 2), ...[3]) }",
  "for (let i = 0, j = 5; i < j; i++); for (var k in { a: 1 }) console.log(k) // the end",
  "if (0) console.log(1)\nelse if (0) {} else console.log(`a\n${(() => { return 2 })()}`)",
];

test("marked programs print what they did before, and keep their line breaks", () => {
  for (const source of PROGRAMS) {
    const marked = withLineMarks(source);
    assert.deepEqual(run(marked).printed, run(source).printed, marked);
    assert.equal(marked.split("\n").length, source.split("\n").length);
  }
});

test("a loop's line comes up at each turn", () => {
  const source = "let n = 0;\nwhile (n < 2)\n  n += 1;\nconsole.log(n);";
  assert.deepEqual(run(withLineMarks(source)).lines, [1, 2, 2, 3, 2, 3, 4]);
});

test("an exported function is taken as a plain one", () => {
  const { printed } = run(withLineMarks("export default function f() {}\nconsole.log(f.name)"));
  assert.deepEqual(printed, ['["f"]']);
});
