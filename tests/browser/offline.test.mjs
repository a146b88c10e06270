import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { serve } from "../../tools/serve.mjs";
import { fromRoot, scenario } from "./harness.mjs";

const host = mkdtempSync(join(tmpdir(), "clew-"));
const { server, address } = await serve(host, 0);
const { port } = server.address();
const options = {
  site: `${address}maze/`,
  serviceWorkers: "allow",
  expectErrors: true,
  elsewhere: /modules/,
};
after(() => {
  server.close();
  rmSync(host, { recursive: true });
});

/** Replaces the site with one whose modules each say which deployment they are from. */
function deploy(number) {
  const modules = join(host, "modules");
  for (const name of ["engine", "files", "crossword"]) {
    cpSync(fromRoot(`build/wasm/${name}.wasm`), join(modules, `${name}.wasm`));
    const source = readFileSync(fromRoot(`build/wasm/${name}.js`), "utf8");
    writeFileSync(join(modules, `${name}.js`), `${source};globalThis.${name}From = ${number};`);
  }
  execFileSync("node", [fromRoot("tools/gather.mjs"), modules, join(host, "maze")]);
}

async function offline(work) {
  server.close();
  server.closeAllConnections();
  try {
    await work();
  } finally {
    await new Promise((listening) => server.listen(port, "127.0.0.1", listening));
  }
}

const deploymentsIn = (page) => page.evaluate(() => [window.engineFrom, window.crosswordFrom]);
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

scenario("after one visit, what was never used works offline", options, async (app, page) => {
  deploy(1);
  await app.open("step=end");
  await isKept(page);
  await offline(async () => {
    await page.goto("about:blank");
    assert.equal((await app.open("size=9x9&step=end")).panes[0].outcome, "solved");
    await app.click("Export");
    await page.getByLabel("Format", { exact: true }).selectOption("pdf");
    assert.match(String(await app.download("Download")), /^%PDF/);
    for (const tab of ["draw", "play", "crossword&effort=1", "lab&sizes=5&seeds=3"])
      assert.equal((await app.open(`tab=${tab}`)).error, null, tab);
    await page.getByText("mazes in").waitFor();
  });
});

scenario("a new deployment never mixes with the old", options, async (app, page) => {
  deploy(1);
  await app.open("step=end");
  await isKept(page);

  deploy(2);
  await app.open("tab=crossword&effort=1");
  assert.deepEqual(await deploymentsIn(page), [1, 1], "a page that is open keeps its own files");
  await offline(async () => {
    await page.reload();
    await app.settled();
    assert.deepEqual(await deploymentsIn(page), [1, 1]);
  });

  await page.reload();
  await app.settled();
  assert.deepEqual(await deploymentsIn(page), [2, 2], "a reload gets the new one at once");

  const link = page.url();
  const ask = (question) => page.evaluate(question);
  while (!(await ask(async () => Boolean((await navigator.serviceWorker.ready).waiting))))
    await page.waitForTimeout(100);
  await page.goto(`${address}modules/files.js`);
  while ((await ask(() => caches.keys())).length > 1) await page.waitForTimeout(100);
  await offline(async () => {
    await page.goto(link);
    await app.settled();
    assert.deepEqual(await deploymentsIn(page), [2, 2]);
  });
});
