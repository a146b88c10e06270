// Firefox gets the first of these too.
import assert from "node:assert/strict";
import { after } from "node:test";
import { serve } from "../../tools/serve.mjs";
import { Person } from "../engines/person.mjs";
import { SANDBOX } from "../engines/sandbox.mjs";
import { fromRoot, scenario } from "./harness.mjs";
import { race, sceneWith } from "./own-code.mjs";

for (const [name, use] of Object.entries(SANDBOX)) {
  // The browser reports each attempt that it refuses.
  const options = name.includes("no other host") ? { expectErrors: true, elsewhere: /127/ } : {};
  scenario(name, options, (app, page) => use(new Person(page, app.address)));
}

scenario("Stop ends a run at once, and keeps the code", async (app, page) => {
  await app.open("step=end");
  const source = "function solve() { /(a*)*b/.test('a'.repeat(99)); }";
  await page.evaluate((scene) => window.clew.load(scene), sceneWith("js", source));
  await page.locator("#own-progress", { hasText: "Running" }).getByRole("button").click();
  const { panes } = await app.settled();
  assert.deepEqual([panes[0].outcome, panes[1].waiting, panes[1].failure], ["solved", true, null]);
  await page.getByText("The code was stopped.").waitFor();
  assert.equal(await page.evaluate(() => window.clew.scene().code[0].source), source);
  while (page.workers().length > 0) await page.waitForTimeout(20);
});

for (const [name, language, source, thrown] of [
  [
    "recurse 900 deep",
    "js",
    "const down = (n) => n && down(n - 1) + 1;\nfunction solve() { throw down(900); }",
    /900/,
  ],
  [
    "recurse 9,000 deep",
    "python",
    "down = lambda n: n and down(n - 1) + 1\nraise Exception(down(9000))",
    /9000/,
  ],
  [
    "drop a long chain of nodes",
    "python",
    "class Node:\n    def __init__(self, parent): self.parent = parent\nnode = None\nfor i in range(30000): node = Node(node)\nnode = None\nraise Exception(i)",
    /29999/,
  ],
]) {
  scenario(`${language} may ${name}`, async (app) => {
    await app.open("step=end");
    assert.match((await race(app, language, source)).failure.message, thrown);
  });
}

const { server, address } = await serve(fromRoot("build/site"), 0, {
  "content-security-policy": "worker-src 'self'",
});
after(() => server.close());

scenario(
  "a host whose policy forbids the Worker is told what to change",
  { site: address, expectErrors: true },
  async (app, page) => {
    await app.open("step=end");
    assert.equal((await race(app, "js", "function solve() {}")).waiting, true);
    await page.getByText("must have worker-src 'self' data:").waitFor();
  },
);

scenario("a Worker that finds itself not isolated runs nothing", async (app, page) => {
  await app.open("step=end");
  // A Worker that is loaded from the site has the page's origin.
  await page.evaluate(() => {
    window.Worker = class extends Worker {
      constructor(_, options) {
        super(new URL("../heavy/javascript.js", document.querySelector("script").src), options);
      }
    };
  });
  assert.equal((await race(app, "js", "function solve() {}")).waiting, true);
  await page.getByText("must have an origin of its own").waitFor();
});
