import assert from "node:assert/strict";

import { graphOf, isNear, PHONE, scenario } from "./harness.mjs";

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

for (const options of [{}, { colorScheme: "light", deviceScaleFactor: 1.5 }]) {
  scenario(
    `the canvas shows the command's walls ${JSON.stringify(options)}`,
    options,
    async (app) => {
      const link = "size=14x9&gen=wilson&loops=30&visited=0&step=end";
      const graph = graphOf(link);
      await app.open(link);
      const [picture, colours] = [await app.picture(), await app.colours()];
      const [start, goal] = [picture.centreOf(colours.start), picture.centreOf(colours.goal)];
      const pitch = (goal.x - start.x) / 13;
      const passages = new Set(graph.links.map(({ source, target }) => `${source}-${target}`));
      for (const { id, x, y } of graph.nodes) {
        for (const [dx, dy] of [
          [1, 0],
          [0, 1],
        ]) {
          if (x + dx === 14 || y + dy === 9 || id === 0 || id + dx + 14 * dy === graph.goal)
            continue;
          const pixel = picture.at(start.x + (x + dx / 2) * pitch, start.y + (y + dy / 2) * pitch);
          const expected = passages.has(`${id}-${id + dx + 14 * dy}`)
            ? [colours.floor, colours.path]
            : [colours.ground];
          assert.ok(
            expected.some((colour) => isNear(pixel, colour)),
            `beside ${x},${y} is ${pixel}`,
          );
        }
      }
    },
  );
}

scenario("each algorithm shows its working, and leaves none behind", async (app) => {
  const scene = "size=16x12&gen=backtracker,prim,kruskal,wilson&solve=bfs";
  await app.open(`${scene}&step=70`);
  const colours = await app.colours();
  const isVivid = (pixel) => Math.max(...pixel) - Math.min(...pixel) > 45;
  assert.ok((await app.picture(0)).count(colours.active) > 20, "the stack");
  assert.ok((await app.picture(1)).count(colours.frontier) > 100, "the frontier");
  const sets = await app.picture(2);
  const hues = new Set(
    sets.find(isVivid).map(([x, y]) =>
      sets
        .at(x, y)
        .map((value) => value >> 5)
        .join(),
    ),
  );
  assert.ok(hues.size > 12, "the sets");
  assert.ok((await app.picture(3)).count(colours.active) > 20, "the walk");

  await app.press("]");
  for (let pane = 0; pane < 4; pane += 1) {
    assert.ok((await app.picture(pane)).count(isVivid) < 250, "only the markers are left");
  }
});

scenario(
  "a solver shows its frontier, trail and visited cells, which can be hidden",
  async (app) => {
    await app.open("size=16x12&gen=prim&solve=bfs&step=280");
    const { frontier, trail, early, path } = await app.colours();
    const shown = await app.picture();
    assert.ok(shown.count(frontier) > 100 && shown.count(early) > 500);
    assert.ok(shown.count((pixel) => isNear(pixel, trail, 25)) > 200);
    assert.equal(shown.count(path), 0);
    assert.equal((await app.view("Show visited cells")).step, 280);
    const hidden = await app.picture();
    assert.deepEqual([hidden.count(early), hidden.count(frontier) > 100], [0, true]);
  },
);

scenario("the wheel zooms on the pointer, in every pane, and fit undoes it", async (app, page) => {
  await app.open("size=30x20&solve=bfs,astar&start=8,6&goal=10,7&step=end");
  const fitted = await app.picture(1);
  const gap = async (pane) =>
    distance(await app.marker("start", pane), await app.marker("goal", pane));
  const [start, gapBefore] = [await app.marker("start"), await gap(1)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, -400);
  const { zoom } = await app.settled();
  assert.ok(zoom > 2);
  assert.ok(distance(await app.marker("start"), start) < 4);
  assert.ok(Math.abs((await gap(1)) / gapBefore - zoom) < 0.15);

  await page.mouse.move(start.x - 50, start.y - 40);
  await page.mouse.down();
  await page.mouse.move(start.x - 20, start.y - 20);
  await page.mouse.up();
  await app.settled();
  assert.ok(distance(await app.marker("start"), { x: start.x + 30, y: start.y + 20 }) < 5);
  await app.click("Fit the maze");
  assert.ok((await app.picture(1)).equals(fitted));
});

scenario(
  "dragging the goal solves again live, and ends when released outside",
  async (app, page) => {
    const before = await app.open("size=12x8&step=end");
    const [start, goal] = [await app.marker("start"), await app.marker("goal")];
    await page.mouse.move(goal.x, goal.y);
    await page.mouse.down();
    await page.mouse.move(
      start.x + ((goal.x - start.x) * 3) / 11,
      start.y + ((goal.y - start.y) * 2) / 7,
    );
    const [held] = (await app.settled()).panes;
    assert.deepEqual([held.goal, held.outcome], ["3,2", "solved"]);
    assert.notEqual(held.length, before.panes[0].length);

    await page.mouse.move(-40, 5000);
    await page.mouse.up();
    await page.mouse.move(goal.x, goal.y);
    await app.settled();
    assert.equal(app.fields().goal, "0,7");
    const dragged = await app.picture();
    await page.goBack();
    assert.equal((await app.settled()).panes[0].goal, "11,7", "a drag is one entry in the history");
    await app.open("size=12x8&goal=0,7&step=end");
    assert.ok((await app.picture()).equals(dragged), "the drag left marks");
  },
);

scenario(
  "on a phone, fingers pinch and drag, and every control is in reach",
  PHONE,
  async (app, page) => {
    await app.open("size=12x12&step=end");
    const session = await page.context().newCDPSession(page);
    const touch = async (...frames) => {
      for (const [index, touchPoints] of [...frames, []].entries()) {
        const type = index === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd";
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      return app.settled();
    };
    const [start, goal] = [await app.marker("start"), await app.marker("goal")];
    assert.equal((await touch([start], [{ x: goal.x, y: start.y }])).panes[0].start, "11,0");
    const fingers = (spread) => [
      { x: 195 - spread, y: 350, id: 1 },
      { x: 195 + spread, y: 350, id: 2 },
    ];
    assert.ok(Math.abs((await touch(fingers(30), fingers(60), fingers(90))).zoom - 3) < 0.2);

    await app.click("Settings");
    await app.click("Solvers");
    await app.click("Race");
    await page.getByRole("columnheader", { name: "Peak frontier" }).waitFor();
    const overflowing = await page.evaluate(
      () =>
        [...document.querySelectorAll("button, input, select, th")].filter(
          (control) => control.getBoundingClientRect().right > 390,
        ).length,
    );
    assert.equal(overflowing, 0);
  },
);

scenario(
  "walls stay sharp at an odd pixel ratio and after a resize",
  { deviceScaleFactor: 1.25 },
  async (app, page) => {
    await app.open("size=24x14&step=672");
    const { ground, floor } = await app.colours();
    for (const size of [
      { width: 1100, height: 640 },
      { width: 884, height: 596 },
    ]) {
      await page.setViewportSize(size);
      await app.settled();
      const [pixels, css] = await page
        .locator("#canvas")
        .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
      assert.equal(pixels, Math.round(css * 1.25));
      // Only the rounded ends of corridors may be anything but wall or floor.
      const picture = await app.picture();
      const soft = picture.count((pixel) => !isNear(pixel, ground, 2) && !isNear(pixel, floor, 2));
      assert.ok(
        soft < 0.085 * picture.count(floor),
        `${soft} soft pixels to ${picture.count(floor)}`,
      );
    }
  },
);

scenario("the canvas follows the system's theme", async (app, page) => {
  await app.open("size=10x8&step=160");
  const dark = (await app.colours()).floor;
  await page.emulateMedia({ colorScheme: "light" });
  await app.settled();
  const picture = await app.picture();
  assert.ok(picture.count((await app.colours()).floor) > 10000);
  assert.ok(picture.count(dark) < 50);
});

scenario("a million cells show their path from afar, and their walls up close", async (app) => {
  await app.open("size=1000x1000&gen=kruskal&step=end");
  const { path, ground } = await app.colours();
  const far = await app.picture();
  assert.ok(far.count(path) > 1000);
  await app.press(...Array(10).fill("+"));
  const near = await app.picture();
  const walls = near.count(ground) / (near.width * near.height);
  assert.ok(walls > 0.2 && walls < 0.5, `${walls} of the view is wall`);
});

scenario("a lost graphics context comes back with the same picture", async (app, page) => {
  await app.open("size=12x8&step=230");
  const before = await app.picture();
  await page.locator("#canvas").evaluate(async (canvas) => {
    const next = (name) =>
      new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    control.loseContext();
    await next("webglcontextlost");
    control.restoreContext();
    await next("webglcontextrestored");
  });
  await app.settled();
  assert.ok((await app.picture()).equals(before));
});
