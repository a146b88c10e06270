// Comparing generators in Watch.
import assert from "node:assert/strict";
import { command, fromWeb, graphOf, isNear, scenario } from "./harness.mjs";

const { PNG } = fromWeb("pngjs");
const SLIDE = {
  viewport: { width: 1280, height: 720 },
  permissions: ["clipboard-read", "clipboard-write"],
};

async function tableOf(app) {
  await app.page.locator('#carvers[aria-busy="false"]').waitFor();
  await app.click("Copy for a spreadsheet");
  const [head, ...rows] = (await app.page.evaluate(() => navigator.clipboard.readText()))
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(cells.map((cell, column) => [head[column], cell])));
}

scenario("Generators compares mazes, live, and they finish together", SLIDE, async (app, page) => {
  await app.open("size=16x12&step=0");
  await app.click("Generators");
  assert.deepEqual([app.fields().solve, app.fields().together], ["none", "1"]);
  const { panes, steps } = await app.press("End");
  assert.equal(new Set(panes.map(({ hash }) => hash)).size, 4);
  assert.ok(await page.isHidden(".phase.solve"));

  const table = await tableOf(app);
  for (const [index, { generator, carveSteps }] of panes.entries()) {
    const { nodes, links } = graphOf(`size=16x12&gen=${generator}`);
    const degrees = nodes.map(
      ({ id }) => links.filter(({ source, target }) => source === id || target === id).length,
    );
    const share = (count, whole) => String(Math.round((1000 * count) / whole) / 10);
    assert.deepEqual(
      ["Dead ends, %", "Junctions, %", "Across, %", "Steps"].map((name) => table[index][name]),
      [
        share(degrees.filter((degree) => degree === 1).length, 192),
        share(degrees.filter((degree) => degree > 2).length, 192),
        share(links.filter(({ source, target }) => Math.abs(source - target) === 1).length, 191),
        String(carveSteps),
      ],
    );
  }
  const said = await page.locator("#race").innerText();
  assert.ok(
    said.includes(`Frontier Prim has the most dead ends: ${table[1]["Dead ends, %"]}%`),
    said,
  );
  assert.doesNotMatch(said, /1st/);

  await app.open(`${new URL(page.url()).hash.slice(1)}&step=${Math.floor(steps / 2)}`);
  (await tableOf(app)).forEach((row, index) =>
    assert.ok(Math.abs(row.Steps - panes[index].carveSteps / 2) <= 1),
  );
});

scenario(
  "lenses show each pane's texture, in mid-carve too, and a tree needs no inspector",
  async (app) => {
    await app.open("size=14x10&gen=backtracker,prim-frontier&solve=none&step=130");
    const { frontier, goal, early, path } = await app.colours();
    const counts = async (colour) => [
      (await app.picture(0)).count(colour),
      (await app.picture(1)).count(colour),
    ];
    await app.view("Dead ends");
    const [few, many] = await counts(frontier);
    assert.ok(few > 0 && many > 2 * few, `${few} and ${many}`);
    await app.view("Direction");
    assert.ok((await counts(goal)).every((count) => count > 100));
    await app.view("Carving order");
    assert.ok((await counts((pixel) => isNear(pixel, early, 20))).every((count) => count > 100));
    await app.view("Tree");
    assert.ok((await counts(path)).every((count) => count > 100));
  },
);

scenario(
  "the contact sheet has every generator, exports, and opens one or some",
  SLIDE,
  async (app, page) => {
    const { generators } = JSON.parse(command(["list"]));
    const namesOn = (shape) =>
      generators.filter(({ shapes }) => shapes.includes(shape)).map(({ name }) => name);
    const shown = () => page.locator("#panes .pick:visible").allInnerTexts();
    await app.open("size=12x8&gen=prim,wilson&step=0");
    await app.click("All generators");
    assert.deepEqual(await shown(), namesOn("square"));
    await app.shape("hex");
    assert.deepEqual(await shown(), namesOn("hex"));
    await app.press("End");

    await app.click("Export");
    assert.equal(
      Math.max(
        ...(({ width, height }) => [width, height])(PNG.sync.read(await app.download("Download"))),
      ),
      1920,
    );
    await page.selectOption("#export-format", "svg");
    const svg = String(await app.download("Download"));
    assert.deepEqual(
      [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, name]) => name),
      namesOn("hex"),
    );
    await app.press("Escape");

    for (const name of ["Wilson", "Kruskal"]) await page.getByLabel(`Compare ${name}`).check();
    await app.click("Compare 2");
    assert.deepEqual([app.fields().gen, app.fields().sheet], ["kruskal,wilson", undefined]);
    await page.goBack();
    await app.settled();
    const { x, y, width, height } = await app.box(1);
    await page.mouse.click(x + width / 2, y + height / 2);
    assert.deepEqual(
      (await app.settled()).panes.map(({ generator }) => generator),
      ["hunt-and-kill"],
    );
  },
);

scenario(
  "a race is copied as Markdown, and run on 200 mazes with its options",
  SLIDE,
  async (app, page) => {
    const { panes } = await app.open(
      "shape=hex&size=7x5&loops=40&gen=growing-tree:oldest=9&solve=astar:weight=2,dfs&step=end",
    );
    await app.click("Copy as Markdown");
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    assert.ok(
      lines[2].startsWith(`| A\\* (weight 2) | ${panes[0].place} | ${panes[0].solveSteps} |`),
      lines[2],
    );
    await page.locator("#race").getByRole("link", { name: "Run this on 200 mazes" }).click();
    await page.getByText("200 mazes in").waitFor();
    const { shape, sizes, loops, gen, solve } = app.fields();
    assert.deepEqual(
      [shape, sizes, loops, gen, solve],
      ["hex", "7x5", "40", "growing-tree:oldest=9", "astar:weight=2,dfs"],
    );
  },
);
