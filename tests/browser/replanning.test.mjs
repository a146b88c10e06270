// Walls that are drawn while a search is under way.
import assert from "node:assert/strict";
import { graphOf, scenario } from "./harness.mjs";

async function drawWall(app, from, to) {
  const [first, last] = [await app.cell(...from), await app.cell(...to)];
  await app.page.mouse.move(first.x, first.y);
  await app.page.mouse.down();
  await app.page.mouse.move(last.x, last.y, { steps: 3 });
  await app.page.mouse.up();
  await app.settled();
  await app.until(({ busy, playing }) => !busy && !playing);
}

scenario(
  "LPA* repairs a path beside A*, and the change scrubs and is shared",
  async (app, page) => {
    const before = await app.open("problem=rocks&size=21x15&seed=1&solve=lpa-star,astar&step=end");
    await app.click("Change");
    const { nodes, path } = graphOf(new URL(page.url()).hash);
    const { x, y } = nodes.find(({ id }) => id === path.at(-2));
    await drawWall(app, [x, y], [x, y]);
    const after = await app.press("End");
    assert.ok(app.fields().changes);
    const [repairs, restarts] = after.panes.map(
      ({ visited }, i) => visited - before.panes[i].visited,
    );
    assert.ok(repairs < restarts / 2, `${repairs} against ${restarts}`);
    assert.notEqual(after.panes[0].hash, before.panes[0].hash);
    assert.equal(after.panes[0].length, after.panes[1].length);

    const link = new URL(page.url()).hash.slice(1);
    assert.deepEqual((await (await app.another(`${link}&step=end`)).settled()).panes, after.panes);
    const earlier = await (await app.another(`${link}&step=${before.steps}`)).settled();
    assert.deepEqual(
      earlier.panes.map(({ hash }) => hash),
      before.panes.map(({ hash }) => hash),
    );
    await page.bringToFront();
    await app.click("Undo");
    assert.equal(app.fields().changes, undefined);
  },
);

scenario("D* Lite's robot walks round a wall that is drawn in its way", async (app) => {
  const field = "problem=field&size=13x9&solve=d-star-lite";
  const { steps, panes } = await app.open(`${field}&step=end`);
  assert.equal(panes[0].length, 8);
  await app.open(`${field}&step=${steps - 6}`);
  await app.click("Change");
  await drawWall(app, [8, 3], [8, 5]);
  assert.equal((await app.press("End")).panes[0].length, 12);
});
