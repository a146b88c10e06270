import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fromRoot, graphOf, PHONE, scenario } from "./harness.mjs";

const LINK = "tab=lab&sizes=6,12&seeds=15&loops=30&gen=wilson,prim&solve=astar:weight=3,dfs";

const finished = (page) => page.getByText(/mazes in [\d.]+ s/).waitFor();

async function csvOf(page) {
  const download = page.waitForEvent("download");
  await page.getByText("Download CSV").click();
  return readFileSync(await (await download).path(), "utf8");
}

for (const cores of [1, 3]) {
  scenario(`with ${cores} Workers, the lab's data is the command's`, async (app, page) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
      cores,
    );
    let workers = 0;
    page.on("worker", () => (workers += 1));
    await app.open(LINK);
    await finished(page);
    const native = execFileSync(fromRoot("build/native/clew"), [
      "lab",
      "--quiet",
      "--link",
      page.url(),
    ]);
    assert.equal(await csvOf(page), native.toString());
    assert.equal(workers, cores);
  });
}

scenario("the lab's plots load on first use, and an extreme opens its maze", async (app, page) => {
  await app.open("step=0");
  assert.equal(await page.evaluate(() => "Plot" in window), false);
  await page.getByRole("link", { name: "Lab" }).click();
  await finished(page);
  assert.equal(await page.locator("#plots section").count(), 4);
  await page.getByText("uniform: 29.45%").waitFor();

  const extreme = page.locator('#plots [aria-label^="Kruskal, most dead ends"]');
  const [, share, seed] = (await extreme.getAttribute("aria-label")).match(
    /([\d.]+)%\. Open seed (\d+)/,
  );
  await extreme.click();
  await page.locator("#stage").waitFor();
  const { panes } = await app.settled();
  const graph = graphOf(`size=40x40&gen=kruskal&seed=${seed}`);
  assert.equal(panes[0].hash, graph.hash);
  const ends = Object.values(
    Object.groupBy(
      graph.links.flatMap(({ source, target }) => [source, target]),
      (cell) => cell,
    ),
  );
  assert.ok(Math.abs(ends.filter(({ length }) => length === 1).length / 16 - share) < 0.01);

  await page.goBack();
  await extreme.waitFor();
});

scenario("cancelling keeps the results so far, and so does a refusal", async (app, page) => {
  await app.open("tab=lab&sizes=60&seeds=20000&gen=wilson");
  await page.locator("#plots section").first().waitFor();
  await page.locator("#lab-cancel").click();
  const [, done] = (await page.textContent("#lab-status")).match(/Cancelled at ([\d,]+) of 20,000/);
  const csv = await csvOf(page);
  assert.equal(csv.trim().split("\n").length, 1 + 4 * Number(done.replace(",", "")));

  await page.getByLabel("Sizes").fill("2000");
  await page.getByRole("button", { name: "Run" }).click();
  assert.match(await page.textContent('[data-lab="sizes"] .field-error'), /limit is 1,000,000/);
  assert.equal(await csvOf(page), csv);
});

scenario("on a phone the lab's form makes a new experiment and link", PHONE, async (app, page) => {
  await app.open(LINK);
  await finished(page);
  await page.locator("#lab-shape").selectOption("tile");
  await page.getByLabel("Sizes").fill("15, 21x9");
  await page.getByRole("button", { name: "Run" }).click();
  await page.getByText("90 mazes in").waitFor();
  assert.deepEqual([app.fields().gen, app.fields().sizes], ["tunneler,dungeon,cave", "15,21x9"]);
  assert.equal(await page.locator("#lab").evaluate((lab) => lab.scrollWidth), PHONE.viewport.width);
});
