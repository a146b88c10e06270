import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const root = new URL("../../", import.meta.url);
const require = createRequire(new URL("web/package.json", root));
const eslint = new (require("eslint").ESLint)({
  cwd: fileURLToPath(root),
  overrideConfigFile: "web/eslint.config.js",
});

async function faultsIn(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ message }) => message).join(" ");
}

test("lint refuses JavaScript that an oldest browser lacks", async () => {
  for (const [code, fault] of [
    ['URL.canParse("x")', /URL.canParse is missing in chrome 111, safari 16.4/],
    ["document.body.checkVisibility()", /checkVisibility is missing in safari 16.4/],
    ["Object.groupBy([], String)", /groupBy is missing/],
    ["requestIdleCallback(String)", /requestIdleCallback is missing/],
    ["new Set().union(new Set())", /union is missing/],
    ['new URL("x").searchParams.get([1].toSorted()[0])', /^$/],
  ])
    assert.match(await faultsIn("web/js/sample.js", `${code};`), fault);
});

test("lint refuses CSS that an oldest browser lacks, unless it has its prefix", async () => {
  for (const [code, fault] of [
    ["a { user-select: none }", /user-select is missing in safari 16.4/],
    ["a { -webkit-user-select: none; user-select: none }", /^$/],
    ["a { color: light-dark(red, blue) }", /light-dark\(\) is missing/],
    ["a:popover-open { color: red }", /:popover-open is missing/],
    ["a { & b { color: red } }", /Nesting is missing/],
    ["@starting-style { a { color: red } }", /@starting-style is missing/],
    ["a { grid-template-rows: subgrid }", /subgrid is missing in chrome 111/],
  ])
    assert.match(await faultsIn("web/css/sample.css", code), fault);
});

test("the README states the browsers that lint holds the page to", () => {
  const { chrome, firefox, safari } = require("./package.json").oldestBrowsers;
  const stated = `Chrome or Edge ${chrome}, Firefox ${firefox}, Safari ${safari}`;
  assert.ok(readFileSync(new URL("README.md", root), "utf8").replace(/\s+/g, " ").includes(stated));
});

test("no smoothstep has its edges reversed, which GLSL leaves undefined", () => {
  let calls = 0;
  for (const name of readdirSync(new URL("shaders/", root))) {
    const source = readFileSync(new URL(`shaders/${name}`, root), "utf8");
    for (const [call, ...edges] of source.matchAll(/smoothstep\(([^,]+),([^,]+),/g)) {
      // An edge is a number or a fraction, to which a blur may be added.
      const [first, second] = edges.map((edge) => {
        const [, number, divisor = 1] = edge.match(/(\d+\.\d+)(?: \/ (\d+\.\d+))?/);
        return number / divisor + (edge.includes("+ blur") ? 1e-6 : 0);
      });
      assert.ok(first < second, `${name}: ${call}`);
      calls += 1;
    }
  }
  assert.ok(calls > 10);
});
