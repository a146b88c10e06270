import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { serve } from "../../tools/serve.mjs";
import { fromRoot, scenario } from "./harness.mjs";

import { A_STAR_IN_PYTHON, race } from "./own-code.mjs";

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

/** Replaces the site with one whose engine says which deployment it is from, and has a heavy file. */
function deploy(number) {
  const modules = join(host, "modules");
  cpSync(fromRoot("build/wasm/module"), modules, { recursive: true });
  appendFileSync(join(modules, "engine.js"), `globalThis.deployment = ${number};`);
  mkdirSync(join(modules, "heavy"), { recursive: true });
  writeFileSync(join(modules, "heavy/runtime.bin"), `heavy ${number}`);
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

const deploymentOf = (page) => page.evaluate(() => window.deployment);
const fetchHeavy = (page) =>
  page.evaluate(() =>
    fetch(new URL("../heavy/runtime.bin", document.querySelector("script").src)).then(
      (response) => response.text(),
      () => "unreachable",
    ),
  );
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

scenario("a heavy file is kept on first use, and not before", options, async (app, page) => {
  deploy(1);
  await app.open("step=end");
  await isKept(page);
  await offline(async () => assert.equal(await fetchHeavy(page), "unreachable"));
  assert.equal(await fetchHeavy(page), "heavy 1");
  await offline(async () => {
    await page.reload();
    assert.equal(await fetchHeavy(page), "heavy 1");
  });
});

scenario("code that has run once runs offline", options, async (app, page) => {
  deploy(1);
  await app.open("step=end");
  await isKept(page);
  await race(app, "python", A_STAR_IN_PYTHON);
  await offline(async () => {
    await page.goto("about:blank");
    await app.open("step=end");
    assert.equal((await race(app, "python", A_STAR_IN_PYTHON)).outcome, "solved");
    assert.equal((await race(app, "js", "function solve() {}")).waiting, true);
    await page.getByText("JavaScript failed to load").waitFor();
  });
});

scenario("a new deployment never mixes with the old", options, async (app, page) => {
  deploy(1);
  await app.open("step=end");
  await isKept(page);

  deploy(2);
  const { error } = await app.open("tab=crossword&effort=1");
  assert.equal(error, null, "a page that is open keeps its own files, which the host has lost");
  await offline(async () => {
    await page.reload();
    await app.settled();
    assert.equal(await deploymentOf(page), 1);
  });

  await page.reload();
  await app.settled();
  assert.equal(await deploymentOf(page), 2, "a reload gets the new one at once");

  const link = page.url();
  const ask = (question) => page.evaluate(question);
  while (!(await ask(async () => Boolean((await navigator.serviceWorker.ready).waiting))))
    await page.waitForTimeout(100);
  await page.goto(`${address}modules/engine.js`);
  while ((await ask(() => caches.keys())).length > 1) await page.waitForTimeout(100);
  await offline(async () => {
    await page.goto(link);
    await app.settled();
    assert.equal(await deploymentOf(page), 2);
  });
});
