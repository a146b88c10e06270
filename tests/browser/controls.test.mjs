import assert from "node:assert/strict";
import { scenario } from "./harness.mjs";

scenario("the controls write the address, and Back undoes each", async (app, page) => {
  await app.open("step=end");
  await app.type("Columns", "9");
  await app.choose(0, "gen", "wilson");
  await page.getByLabel("Start and goal", { exact: true }).selectOption("longest");
  await page.getByLabel("Loops ·").fill("40");
  await page.getByRole("button", { name: "Options" }).click();
  await app.type("Weight of the heuristic", "2.5");
  assert.equal(
    new URL(page.url()).hash,
    "#v=1&shape=square&size=9x22&seed=amber-fox&loops=40&gen=wilson&solve=astar:weight=2.5&ends=longest",
  );
  await app.press("Escape");
  for (let edits = 0; edits < 4; edits += 1) await page.goBack();
  assert.equal((await app.settled()).panes[0].generator, "backtracker");
  assert.equal(await page.getByLabel("Columns").inputValue(), "9");
});

scenario("the menu works by keyboard", async (app, page) => {
  await app.open("solve=bfs&step=end");
  await page.locator(".pick.solve").focus();
  await app.press("Enter");
  assert.equal((await app.press("ArrowDown", "Enter")).panes[0].solver, "dfs");
  assert.ok(
    await page.locator(".pick.solve").evaluate((button) => button === document.activeElement),
  );
});

scenario(
  "panes can be compared, added and closed, and the race table follows",
  async (app, page) => {
    await app.open("size=14x10&loops=70&step=end");
    const carvers = await app.click("Generators");
    assert.equal(new Set(carvers.panes.map((pane) => pane.generator)).size, 4);
    await app.click("Solvers");
    await app.click("Add a pane");
    await app.click("Add a pane");
    assert.ok(await page.getByRole("button", { name: "Add a pane" }).isDisabled());
    await app.click("Close this pane");
    await page.locator("#timeline").focus();
    const { panes } = await app.press("End");
    assert.deepEqual([panes.length, new Set(panes.map((pane) => pane.hash)).size], [5, 1]);

    for (const [index, pane] of panes.entries()) {
      const row = page.locator("#race-table tbody").nth(index);
      const figures = [pane.solveSteps, pane.visited, pane.peakFrontier || "–", pane.length].map(
        (n) => n.toLocaleString("en"),
      );
      assert.deepEqual(await row.locator("td").allTextContents(), [
        ...figures,
        pane.shortest ? "best" : `+${Math.round(100 * (pane.length / panes[0].length - 1))}%`,
      ]);
      assert.match(
        await row.locator(".place").textContent(),
        new RegExp(`^finished ${pane.place}`),
      );
      assert.match(
        await page.locator(".counts").nth(index).textContent(),
        new RegExp(`visited ${pane.visited}\\b`),
      );
    }
    assert.equal((await app.click("One")).panes.length, 1);
    assert.ok(await page.locator("#race").isHidden());
  },
);

scenario("a bad size is explained beside its field, and the maze stays", async (app, page) => {
  const before = await app.open("size=8x6&step=end");
  for (const [columns, says] of [
    ["0", /from 1 up/],
    ["9999999", /16,777,216/],
  ]) {
    const state = await app.type("Columns", columns);
    assert.match(state.error, says);
    assert.equal(
      await page.locator('[data-fields="size"] .field-error').textContent(),
      state.error,
    );
    assert.equal(state.panes[0].hash, before.panes[0].hash);
  }
  assert.equal((await app.type("Columns", "1")).error, null);
  assert.equal(await page.locator("#settings .field-error").count(), 0);
});

scenario("shrinking the maze gives up a goal that is no longer in it", async (app) => {
  await app.open("size=20x10&goal=15,5&step=end");
  const { error, panes } = await app.type("Columns", "6");
  assert.deepEqual([error, panes[0].goal], [null, "5,9"]);
});

scenario("changing controls in mid-run leaves just what a fresh link shows", async (app, page) => {
  await app.open("size=60x40");
  await app.choose(0, "gen", "kruskal");
  await app.click("Solvers");
  await page.getByLabel("Loops ·").fill("30");
  await app.click("Skip to the end of the phase");
  await app.choose(1, "solve", "greedy");
  await page.getByLabel("Start and goal", { exact: true }).selectOption("farthest");
  await app.click("Close this pane");
  const { step } = await app.click("Step back");
  const lived = await app.picture();
  const link = `${new URL(page.url()).hash.slice(1)}&step=${step}`;
  await page.goto("about:blank");
  await app.open(link);
  assert.ok((await app.picture()).equals(lived));
});

scenario("without WebGL2 the page says so", { expectErrors: true }, async (app, page) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(app.address);
  await page.getByText("draws with WebGL2").waitFor();
});

for (const file of ["engine.wasm", "engine.js"]) {
  scenario(`without ${file} the page says so`, { expectErrors: true }, async (app, page) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(app.address);
    await page.getByText("module failed to load").waitFor();
  });
}

scenario(
  "running out of memory is explained, and the last scene comes back",
  { expectErrors: true },
  async (app, page) => {
    await app.open("size=8x6&seed=kept&step=end");
    await page.evaluate(() => {
      WebAssembly.Memory.prototype.grow = () => {
        throw new RangeError("out of memory");
      };
    });
    await app.open("size=4096x4096&step=end");
    assert.match((await app.until((state) => state.error && !state.busy)).error, /memory/);
    assert.deepEqual([app.fields().size, app.fields().seed], ["8x6", "kept"]);
  },
);
