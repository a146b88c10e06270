// Changing the problem while the solvers race on it.
import assert from "node:assert/strict";
import { graphOf, PHONE, scenario } from "./harness.mjs";

const FIELD = "problem=field&size=13x9&solve=bfs,astar:weight=1.5&step=end";
const lengths = ({ panes }) => panes.map(({ length }) => length);
const sceneOf = (page) => page.evaluate(() => window.clew.scene());

async function drag(app, from, to, pane) {
  const [first, last] = [await app.cell(...from, pane), await app.cell(...to, pane)];
  await app.page.mouse.move(first.x, first.y);
  await app.page.mouse.down();
  await app.page.mouse.move(last.x, last.y, { steps: 4 });
  const held = await app.settled();
  await app.page.mouse.up();
  await app.settled();
  return held;
}

scenario(
  "a wall drawn in one pane is solved in all, undone, and held by the link",
  async (app, page) => {
    assert.deepEqual(lengths(await app.open(FIELD)), [8, 8]);
    await app.click("Change");
    assert.deepEqual(lengths(await drag(app, [6, 2], [6, 8], 1)), [14, 14]);
    assert.equal(app.fields().solve, "bfs,astar:weight=1.5");
    const link = new URL(page.url()).hash;
    assert.equal(graphOf(link).path.length - 1, 14);

    await app.click("Erase");
    assert.deepEqual(lengths(await drag(app, [6, 4], [6, 4], 0)), [8, 8]);
    assert.deepEqual(lengths(await app.press("Control+z")), [14, 14]);
    assert.deepEqual(lengths(await app.click("Undo")), [8, 8]);
    assert.equal(app.fields().edits, undefined);
    await app.click("Redo");
    assert.equal(new URL(page.url()).hash, link);

    await app.click("New seed");
    assert.equal(app.fields().edits, undefined);
    await page.locator("#messages").getByRole("button", { name: "Undo" }).click();
    assert.equal(new URL(page.url()).hash, link);
  },
);

scenario(
  "costs and goals can be added, and the ends dragged, with the pen up",
  async (app, page) => {
    await app.open(FIELD);
    await app.press("e");
    await app.click("Terrain");
    assert.deepEqual(lengths(await drag(app, [6, 0], [6, 8], 0)), [12, 12]);
    assert.match(await page.locator(".verdict").first().innerText(), /cost 12/);
    await app.click("Wall");
    assert.deepEqual(lengths(await drag(app, [2, 4], [3, 4], 0)), [11, 11]);
    await app.click("Goal");
    await drag(app, [1, 1], [1, 1], 1);
    assert.deepEqual(lengths(await app.settled()), [5, 5]);
    assert.equal(app.fields().goals, "1,1");
    assert.deepEqual(lengths(await app.click("Clear what you drew")), [7, 7]);
  },
);

scenario("a wall on the goal gets a plain message, and the goal stays", async (app, page) => {
  await app.open(FIELD);
  await app.click("Change");
  await drag(app, [10, 2], [10, 6], 0);
  await page.getByText("A wall cannot go on the goal.").waitFor();
  assert.deepEqual(lengths(await app.settled()), [8, 8]);

  await app.open("gen=prim,wilson&step=end");
  assert.ok(await page.isHidden("#pen"));
  await app.click("Change");
  await page.getByText("all panes must have the same generator").waitFor();
});

scenario("the pen works by keyboard", async (app) => {
  await app.open(FIELD);
  await app.press("e");
  assert.deepEqual(lengths(await app.press("ArrowRight", "ArrowRight", "Enter")), [10, 10]);
  const { step } = await app.press("Escape");
  assert.equal((await app.press("ArrowLeft")).step, step - 1);
});

scenario("the pen works by touch", PHONE, async (app) => {
  await app.open(FIELD);
  await app.click("Change");
  const points = [await app.cell(6, 2), await app.cell(6, 5), await app.cell(6, 8)];
  await app.touch(...points.map(({ x, y }) => ({ x, y })));
  assert.deepEqual(lengths(await app.settled()), [14, 14]);
});

scenario(
  "a race survives the maze menu, Solvers, a new shape and a visit to Draw",
  { reducedMotion: "reduce" },
  async (app, page) => {
    const SOLVERS = "tremaux,astar:weight=2,bfs";
    await app.open(`size=14x10&solve=${SOLVERS}`);
    assert.deepEqual(
      (await app.choose(1, "gen", "wilson")).panes.map(({ generator }) => generator),
      Array(3).fill("wilson"),
    );
    await app.click("Solvers");
    await app.shape("hex");
    assert.deepEqual([app.fields().solve, app.fields().size], [SOLVERS, "14x10"]);

    const { style } = await sceneOf(page);
    const { panes } = await app.settled();
    await page.click("#tab-draw");
    await app.settled();
    await app.click("From Watch");
    assert.deepEqual(lengths(await app.click("Watch it")), lengths({ panes }));
    assert.deepEqual([app.fields().solve, (await sceneOf(page)).style], [SOLVERS, style]);
    assert.ok(
      (await page.isHidden(".phase.carve")) && (await page.locator(".then:visible").count()) === 0,
    );

    await app.choose(0, "gen", "swamp");
    assert.deepEqual([app.fields().problem, app.fields().solve], ["swamp", SOLVERS]);
    await app.choose(2, "gen", "eller");
    assert.deepEqual(
      [app.fields().shape, app.fields().gen, app.fields().solve],
      ["square", "eller", SOLVERS],
    );
  },
);

scenario("an empty field shows its grid", async (app) => {
  await app.open(FIELD);
  await app.press("Home");
  const [{ x, y, size }, box, picture] = [
    await app.cell(6, 1),
    await app.box(),
    await app.picture(),
  ];
  const row = Array.from({ length: Math.round(3 * size) }, (_, dx) =>
    String(picture.at(x - box.x + dx, y - box.y)),
  );
  assert.equal(
    row.filter((pixel, index) => pixel !== row[0] && row[index - 1] === row[0]).length,
    3,
  );
});

scenario(
  "further goals and the caption survive a new size and a visit to Draw",
  async (app, page) => {
    await app.open("problem=field&solve=astar,bfs&goals=29,19:2,2&step=end");
    await app.type("Columns", "15");
    assert.equal(app.fields().goals, "2,2");
    await page.getByText("Some goals have been taken away.").waitFor();

    await app.open(`${FIELD}&goals=1,1&caption=Hi`);
    await app.click("Change");
    await drag(app, [6, 2], [6, 8], 0);
    await page.click("#tab-draw");
    await app.settled();
    await app.click("From Watch");
    await app.click("Watch it");
    assert.deepEqual([app.fields().goals, app.fields().caption], ["1,1", "Hi"]);
    assert.equal(await page.locator("#messages").innerText(), "");
  },
);
