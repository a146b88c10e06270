import assert from "node:assert/strict";
import { command, graphOf, scenario } from "./harness.mjs";

/** Maps a graph's nodes to the picture, from where its two markers are. */
function locator(graph, picture, colours) {
  const centres = new Map(
    graph.nodes.map(({ id, x, y, cx = x, cy = y }) => [id, { x: cx, y: cy }]),
  );
  const [from, to] = [centres.get(graph.start), centres.get(graph.goal)];
  const [start, goal] = [picture.centreOf(colours.start), picture.centreOf(colours.goal)];
  const scale =
    Math.hypot(goal.x - start.x, goal.y - start.y) / Math.hypot(to.x - from.x, to.y - from.y);
  return (id) => ({
    x: start.x + (centres.get(id).x - from.x) * scale,
    y: start.y + (centres.get(id).y - from.y) * scale,
  });
}

const SIZES = { hex: "9x7", triangle: "13x6", tile: "19x13", polar: "6" };

for (const [shape, size] of Object.entries(SIZES)) {
  scenario(
    `${shape}: passages are drawn, and a cell can be picked at any zoom`,
    async (app, page) => {
      const link = `shape=${shape}&size=${size}&ends=corners&floor=00ff00&path=00ff00&visited=0&solve=bfs`;
      const graph = graphOf(link);
      await app.open(`${link}&style=thin&step=end`);
      const colours = await app.colours();
      const picture = await app.picture();
      const place = locator(graph, picture, colours);
      const ends = [graph.start, graph.goal];
      for (const { source, target } of graph.links) {
        if (ends.includes(source) || ends.includes(target)) continue;
        const [a, b] = [place(source), place(target)];
        assert.ok(
          picture.at((a.x + b.x) / 2, (a.y + b.y) / 2)[2] < 170,
          `${source} to ${target} is walled`,
        );
      }
      assert.ok(picture.count(colours.line) > 1500, "there are no walls");

      await app.open(`${link}&step=end`);
      await app.press("-");
      const target = graph.nodes[Math.floor(graph.nodes.length / 2)];
      const [box, goal] = [await app.box(), await app.marker("goal")];
      const to = locator(graph, await app.picture(), colours)(target.id);
      await page.mouse.move(goal.x, goal.y);
      await page.mouse.down();
      await page.mouse.move(box.x + to.x, box.y + to.y);
      await app.settled();
      await page.mouse.up();
      const [pane] = (await app.settled()).panes;
      assert.deepEqual([pane.goal, pane.outcome], [`${target.x},${target.y}`, "solved"]);
    },
  );
}

scenario("changing shape keeps what still works and replaces the rest", async (app, page) => {
  await app.open("gen=eller,wilson&solve=pledge,astar:heuristic=chebyshev:weight=2&goal=30,20");
  assert.equal((await app.shape("polar")).error, null);
  assert.deepEqual(
    [app.fields().gen, app.fields().solve, app.fields().goal],
    ["backtracker,wilson", "bfs,astar:weight=2", undefined],
  );
  await page.getByRole("textbox", { name: "Rings" }).fill("5");
  await app.press("Enter");
  assert.equal(app.fields().size, "5");

  await page.locator(".pick.gen").first().click();
  const eller = page.getByRole("menuitemradio", { name: "Eller" });
  assert.match(await eller.textContent(), /Only on square/);
  assert.ok(await eller.isDisabled());
  await app.press("Escape");

  await app.shape("tile");
  const { panes } = await app.until((state) => state.panes[0].generator === "tunneler");
  assert.equal(panes[1].generator, "dungeon");
  assert.equal(await page.getByLabel("Start and goal", { exact: true }).inputValue(), "farthest");
});

scenario(
  "every entry in the menus has a picture of its own, and they are alive",
  async (app, page) => {
    const { generators, problems, solvers } = JSON.parse(command(["list"]));
    await app.open("step=0");
    for (const [role, entries] of Object.entries({
      gen: [...problems, ...generators],
      solve: solvers,
    })) {
      await page.locator(`.pick.${role}`).click();
      await app.settled();
      const first = await page
        .locator("#picker canvas")
        .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
      assert.equal(first.length, entries.length);
      // On plain ground, some solvers do just the same.
      assert.ok(new Set(first).size >= entries.length - (role === "solve" ? 2 : 0));
      await page.waitForFunction(
        (old) => [...document.querySelectorAll("#picker canvas")].at(-1).toDataURL() !== old,
        first.at(-1),
      );
      await app.press("Escape");
    }
  },
);

scenario(
  "a square maze turns into tiles, where diagonals and jump point search work",
  async (app, page) => {
    const cells = await app.open("size=8x6&step=end");
    await page.getByText("More options").click();
    assert.ok(await page.getByLabel("Diagonal moves").isDisabled());
    await page.getByLabel("Turn into tiles").check();
    await page.getByLabel("Diagonal moves").check();
    await app.choose(0, "solve", "jps");
    const { panes } = await app.until((state) => state.panes[0].outcome);
    assert.deepEqual([panes[0].goal, panes[0].length], ["15,11", 2 * cells.panes[0].length]);
  },
);

scenario("appearance is set by its controls, and travels in the link", async (app, page) => {
  await app.open("size=10x8&visited=0&step=end");
  await page.getByText("More options").click();
  await page.getByLabel("Style").selectOption("block");
  await page.locator("#settings").getByLabel("Wall", { exact: true }).fill("#ff0000");
  await page.getByLabel("Path", { exact: true }).fill("#00ffff");
  await page.getByLabel("Fit to the pane").uncheck();
  await app.type("Cell width", "40");
  const walls = async () => (await app.settled(), (await app.picture()).find([255, 0, 0]));

  const thick = await walls();
  const extent = (axis) =>
    thick.reduce((most, place) => Math.max(most, place[axis]), 0) - thick[0][axis] + 1;
  assert.deepEqual([extent(0), extent(1)], [10.5 * 40, 8.5 * 20]);
  await page.getByLabel("Wall thickness").fill("20");
  const thin = await walls();
  // A perfect maze has as many walls as corners, and each covers its thickness's share of a cell.
  const expected = 11 * 9 * 0.2 * 40 * 20;
  assert.ok(Math.abs(thin.length / expected - 1) < 0.02, `${thin.length} pixels are wall`);
  await page.getByLabel("Openings in the border").check();
  assert.ok((await walls()).length < thin.length - 200);
  const { start } = await app.colours();
  const plain = await app.picture();
  await page.getByLabel("Arrows at start and goal").check();
  await app.settled();
  const dressed = await app.picture();
  assert.ok(dressed.count(start) > plain.count(start) + 80);
  assert.ok(dressed.count([0, 255, 255]) > 1000);

  const link = `${new URL(page.url()).hash.slice(1)}&step=end`;
  await page.goto("about:blank");
  await app.open(link);
  assert.ok((await app.picture()).equals(dressed));
});

scenario("terrain is drawn, and sends Dijkstra another way", async (app, page) => {
  const plain = await app.open("size=20x14&seed=3&loops=100&solve=bfs,dijkstra&visited=0&step=end");
  const isEarthy = ([red, green, blue]) => red > blue + 25 && red < 170 && green < 120;
  const before = (await app.picture()).count(isEarthy);
  await page.getByLabel("Rough terrain").check();
  const { panes } = await app.settled();
  assert.ok((await app.picture()).count(isEarthy) > before + 1500);
  assert.ok(panes[1].length < panes[0].length && panes[1].length > plain.panes[1].length);
  assert.deepEqual(
    panes.map((pane) => pane.shortest),
    [false, true],
  );
});
