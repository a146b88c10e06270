// Seams, crossings, floors and solids.
import assert from "node:assert/strict";
import { exported } from "./dialogs.mjs";
import { command, graphOf, PHONE, scenario } from "./harness.mjs";

const { shapeDetails } = JSON.parse(command(["list"]));
/** A solid takes long to fold when it is drawn in software. */
const STILL = { reducedMotion: "reduce" };
const hashIn = (page) => new URL(page.url()).hash;

scenario(
  "each shape in the picker is drawn, solved and held by its link",
  STILL,
  async (app, page) => {
    await app.open("size=9x7&seed=1&solve=bfs&step=end");
    const { path } = await app.colours();
    for (const { id, name } of shapeDetails.slice(5, -1)) {
      assert.equal((await app.shape(id)).error, null, id);
      assert.equal(await page.locator("#shape").innerText(), name);
      const [pane] = (await app.press("End")).panes;
      assert.deepEqual([pane.outcome, pane.hash], ["solved", graphOf(hashIn(page)).hash], id);
      await app.until(({ busy }) => !busy);
      const isGold = ([red, green, blue]) => red > 170 && red > green && blue < path[2] + 20;
      assert.ok((await app.picture()).count(isGold) > 200, id);
    }
  },
);

scenario("a solid turns by drag and by keys, and folds flat", STILL, async (app, page) => {
  await app.open("wrap=torus&size=16x8&step=end");
  const flat = await app.picture();
  await app.view("In 3D");
  assert.equal(app.fields().solid, "1");
  const pictures = [flat, await app.picture()];
  const { x, y } = await app.box();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 120, y + 50, { steps: 3 });
  await page.mouse.up();
  await app.settled();
  pictures.push(await app.picture());
  await app.press("d");
  pictures.push(await app.picture());
  pictures.slice(1).forEach((picture, i) => assert.ok(!picture.equals(pictures[i]), `${i}`));
  await app.view("In 3D");
  await app.press("f");
  assert.ok((await app.picture()).equals(flat));
});

scenario("what cannot work on a space says why", { ...PHONE, ...STILL }, async (app, page) => {
  await app.open("shape=cube&size=4&step=end");
  await page.locator(".pick.gen").first().click();
  const eller = page.getByRole("menuitemradio", { name: "Eller" });
  assert.ok(await eller.isDisabled());
  assert.match(await eller.textContent(), /Only on/);
  await app.press("Escape");
  await app.press("e");
  await page.getByText("turn 3D off").waitFor();
  await app.open("tab=draw");
  assert.ok(await page.locator("#draw-from-watch").isDisabled());
  assert.match(await page.locator("#draw-from-note").textContent(), /takes only squares/);
});

scenario("a cube is printed on a worksheet, and a weave as the command draws it", async (app) => {
  await app.open("shape=cube&size=4&solid=0&step=end");
  assert.ok(String(await exported(app, "pdf")).startsWith("%PDF"));
  await app.press("Escape");
  await app.open("weave=80&size=8x6&seed=1&step=end");
  const svg = String(await exported(app, "svg", { look: "print" }));
  const flags = ["--link", hashIn(app.page), "--format", "svg", "--look", "print"];
  const wallsIn = (picture) => String(picture).match(/id="walls".*/)[0];
  assert.equal(wallsIn(svg), wallsIn(command(["generate", ...flags])));
});

/** The key that leads from one place to the next, on a grid of 5 by 5. */
function keyBetween(from, to) {
  const [across, down, up] = [0, 1, 2].map((axis) => (to[axis] ?? 0) - (from[axis] ?? 0));
  if (up !== 0) return up > 0 ? "PageUp" : "PageDown";
  const isSeam = Math.abs(across + down) === 4;
  const isForward = across + down > 0 !== isSeam;
  return across === 0
    ? ["ArrowUp", "ArrowDown"][Number(isForward)]
    : ["ArrowLeft", "ArrowRight"][Number(isForward)];
}

for (const [name, link, isSpecial] of [
  ["seams", "wrap=torus", ([x, y], [toX, toY]) => Math.abs(toX - x + toY - y) === 4],
  ["bridges", "weave=100", ([x, y], [toX, toY]) => Math.abs(toX - x + toY - y) === 2],
  ["stairs", "floors=2", (from, to) => from[2] !== to[2]],
]) {
  scenario(`a game can be won over ${name}`, STILL, async (app) => {
    const routes = Array.from({ length: 12 }, (_, seed) => {
      const whole = `${link}&size=5x5&seed=${seed}&ends=farthest`;
      const { path, nodes } = graphOf(whole);
      return { whole, path: path.map((id) => [nodes[id].x, nodes[id].y, nodes[id].z]) };
    });
    const { whole, path } = routes.find((route) =>
      route.path.slice(1).some((place, i) => isSpecial(route.path[i], place)),
    );
    await app.open(`tab=play&${whole}`);
    const { floor } = await app.colours();
    for (let tries = 0; (await app.picture()).count(floor) < 1000; tries += 1)
      assert.ok(tries < 50);
    await app.press(...path.slice(1).map((place, i) => keyBetween(path[i], place)));
    const { play } = await app.until((state) => state.play.finish);
    assert.deepEqual([play.errors, play.moves], [0, path.length - 1]);
  });
}

scenario("users' code and the Lab run on a sphere", async (app, page) => {
  const source = `function solve(maze) {
    const paths = [[maze.start]], seen = new Set([maze.start]);
    for (const path of paths) {
      if (path.at(-1) === maze.goal) return path;
      for (const next of maze.neighbours(path.at(-1)))
        if (!seen.has(next)) seen.add(next), paths.push([...path, next]);
    }
  }`;
  await app.open("step=0");
  for (const space of [
    { shape: "sphere", size: 4 },
    { size: "4x4", floors: 3 },
    { shape: "graph" },
  ]) {
    const scene = { ...space, solve: ["own", "bfs"], code: [{ source }], step: "end" };
    await page.evaluate((json) => window.clew.load(json), scene);
    const { panes } = await app.until((state) => !state.busy && state.panes[0].outcome);
    assert.deepEqual([panes[0].outcome, panes[0].length], ["solved", panes[1].length]);
  }
  await app.open("shape=sphere&size=4&solve=bfs,astar&step=end");
  await page.locator(".to-lab:visible").click();
  await page.locator("#lab svg").first().waitFor();
  assert.equal((await app.settled()).error, null);
  assert.equal(app.fields().shape, "sphere");
});
