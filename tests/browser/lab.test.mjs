import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fromRoot, fromWeb, graphOf, PHONE, scenario } from "./harness.mjs";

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
  assert.doesNotMatch(await page.locator("#plots table").first().innerText(), /the only path/);
  await page.getByLabel("The loops that are plotted").selectOption("0");
  await page.getByText("uniform: 29.45%").waitFor();
  assert.match(await page.locator("#plots table").first().innerText(), /the only path/);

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
  await page.locator("#plots figure").first().waitFor();
  await page.locator("#lab-cancel").click();
  const [, done] = (await page.textContent("#lab-status")).match(/Cancelled at ([\d,]+) of 20,000/);
  const csv = await csvOf(page);
  assert.equal(csv.trim().split("\n").length, 1 + 4 * Number(done.replace(",", "")));

  await page.getByLabel("Sizes").fill("2000");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  assert.match(await page.textContent('[data-lab="sizes"] .field-error'), /limit is 1,000,000/);
  assert.equal(await csvOf(page), csv);
});

scenario("on a phone the lab's form makes a new experiment and link", PHONE, async (app, page) => {
  await app.open(LINK);
  await finished(page);
  await page.locator("#lab-shape").selectOption("tile");
  await page.getByLabel("Sizes").fill("15, 21x9");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.getByText("90 mazes in").waitFor();
  assert.deepEqual([app.fields().gen, app.fields().sizes], ["tunneler,dungeon,cave", "15,21x9"]);
  assert.equal(await page.locator("#lab").evaluate((lab) => lab.scrollWidth), PHONE.viewport.width);
});

scenario(
  "a link gives the figures that were shown, and a plot is saved whole",
  async (app, page) => {
    await app.open(
      "tab=lab&sizes=6,9&seeds=12&loops=20,70&terrain=0,1&gen=prim,wilson&solve=astar,dfs",
    );
    await finished(page);
    const tables = (on) => on.locator("#plots section:not(:last-child) table").allInnerTexts();
    const before = await tables(page);
    for (const [label, value] of Object.entries({
      size: "6",
      loops: "70",
      terrain: "1",
      mazes: "wilson",
    }))
      await page.getByLabel(new RegExp(`^The ${label} that`)).selectOption(value);
    const shown = await tables(page);
    assert.notDeepEqual(shown, before);
    const other = await app.another(new URL(page.url()).hash.slice(1));
    await finished(other.page);
    assert.deepEqual(await tables(other.page), shown);
    await other.page.close();

    assert.equal(
      await page.locator("figure", { hasText: /against (size|loops|terrain)/ }).count(),
      3 * 3 + 2,
    );
    const svg = String(await app.download("Save Path excess against loops as SVG"));
    for (const words of [
      "Path excess against loops",
      "Loops",
      "Over the best",
      "70%",
      "Depth-first",
      "Mazes of Wilson",
    ])
      assert.ok(svg.includes(words), words);
    assert.doesNotMatch(svg, /var\(|currentcolor/i);
    const { data } = fromWeb("pngjs").PNG.sync.read(
      await app.download("Save Path excess against loops as PNG"),
    );
    // The second series is orange.
    assert.ok(
      data.filter((red, i) => i % 4 === 0 && red === 0xe0 && data[i + 1] === 0x8a).length > 1000,
    );
  },
);

scenario("runs that gave up are shown out of their total", async (app, page) => {
  await app.open(
    "tab=lab&shape=polar&sizes=4&seeds=30&loops=30&gen=kruskal&solve=bfs,wall-follower",
  );
  await finished(page);
  const quits = (await csvOf(page)).match(/gave-up/g).length;
  await page.getByText(`gave up on ${quits} of 30`).waitFor();
  await page.getByRole("cell", { name: `${30 - quits} of 30`, exact: true }).waitFor();
});

scenario("Eller is told from Wilson, wall by wall and maze by maze", async (app, page) => {
  await app.open("tab=lab&sizes=6&seeds=2&gen=eller&solve=");
  const mazes = page.locator("figure", { hasText: "All 192 perfect mazes" }).locator("li");
  await mazes.first().waitFor();
  const [wilson, eller] = await mazes.allInnerTexts();
  assert.match(wilson, /^Wilson \(uniform\)[^]*No clear sign of bias/);
  assert.match(eller, /^Eller[^]*Biased/);
  const maps = await page
    .locator("figure", { hasText: "each wall is open" })
    .locator("li")
    .evaluateAll((all) =>
      all.map((map) =>
        [...map.querySelectorAll("title")].map(({ textContent }) =>
          parseFloat(textContent.slice(8)),
        ),
      ),
    );
  for (const shares of maps)
    assert.ok(
      Math.abs(shares.reduce((sum, share) => sum + share) - 3500) < 3,
      "a maze of 36 cells has 35 passages",
    );
  assert.ok(Math.max(...maps[0].map((share, wall) => Math.abs(share - maps[1][wall]))) > 10);
});
