import assert from "node:assert/strict";
import { graphOf, PHONE, scenario } from "./harness.mjs";
import { blank, drag, saved } from "./making.mjs";

scenario(
  "a fast stroke builds a whole wall, and the path follows it, undo and redo",
  async (app, page) => {
    const at = await blank(app, "8x6");
    assert.equal((await app.settled()).draw.length, 12);
    assert.equal((await drag(app, at(2, 0), at(2, 5))).length, 12);
    assert.equal((await drag(app, at(5, 6), at(5, 1))).length, 22);
    assert.equal((await drag(app, at(5, 0), at(5, 1))).length, null);
    await page.getByLabel("Water test").check();
    assert.deepEqual((await app.settled()).draw.water, { sealed: 1, loops: 15 });
    assert.equal((await app.press("Control+z")).draw.length, 22);
    assert.equal((await app.click("Redo")).draw.length, null);
    await app.click("Erase");
    assert.equal((await drag(app, at(4.5, 5.5), at(5.5, 5.5))).length, 12);

    const { panes } = await app.click("Watch it");
    assert.equal(panes[0].generator, "drawn");
    const finished = await app.press("End");
    assert.equal(finished.panes[0].length, 12);
    assert.equal(finished.panes[0].hash, graphOf(page.url()).hash);
  },
);

scenario("a drawing survives a reload, and opening something else keeps it", async (app, page) => {
  const at = await blank(app, "8x6");
  await drag(app, at(3, 0), at(3, 6));
  await app.click("Coin");
  await drag(app, at(1.5, 2.5), at(1.5, 4.5));
  await saved(app);
  await page.reload();
  const { draw } = await app.settled();
  assert.deepEqual([draw.size, draw.length, draw.coins], ["8x6", null, 3]);

  assert.equal((await app.click("From Watch")).draw.size, "32x22");
  await saved(app);
  assert.equal((await app.openWork("Drawing 1")).draw.coins, 3);
});

scenario("the keyboard draws walls and terrain", async (app) => {
  await blank(app, "4x3");
  // Down the east side of the first column, but for the last row.
  assert.equal((await app.press("ArrowDown", "Space", "ArrowDown", "Space")).draw.length, 5);
  assert.equal((await app.press("ArrowDown", "Space")).draw.length, null);
  assert.equal((await app.press("Space", "3", "ArrowRight", "Space")).draw.length, 9);
  assert.equal((await app.press("1", "Enter", "ArrowUp", "ArrowUp", "Escape")).draw.length, 9);
});

scenario("a finger draws", PHONE, async (app) => {
  const at = await blank(app, "6x5");
  await app.touch(at(3, 0), at(3, 2), at(3, 5));
  assert.equal((await app.settled()).draw.length, null);
});

scenario("a word becomes an outline in one piece, which a generator carves", async (app, page) => {
  await blank(app, "8x6", "hex");
  await page.getByText("Outline to carve in").click();
  await app.type("A word for the outline", "Hi");
  const { draw } = await app.until((state) => !state.busy && state.draw.outlined);
  assert.equal(draw.pieces, 1);
  await page.getByText("Its 3 pieces are bridged.").waitFor();

  await app.click("Carve inside");
  const { panes } = await app.press("End");
  const graph = graphOf(page.url());
  assert.deepEqual(
    [panes[0].generator, panes[0].outcome, panes[0].hash],
    ["backtracker", "solved", graph.hash],
  );
  assert.equal(graph.links.length, graph.nodes.length - 1);
  await page.locator(".pick.gen").click();
  assert.match(
    await page.locator('#picker [data-id="origin-shift"]').innerText(),
    /cannot carve inside an outline/,
  );
});

scenario("a painted outline in pieces is reported until it is bridged", async (app, page) => {
  const at = await blank(app, "9x5");
  await page.getByText("Outline to carve in").click();
  await app.click("Cut");
  assert.equal((await drag(app, at(4.5, 0.5), at(4.5, 4.5))).pieces, 2);
  const refused = await app.click("Carve inside");
  assert.deepEqual([refused.tab, /2 separate pieces/.test(refused.error)], ["draw", true]);
  assert.equal((await app.click("Bridge them")).draw.pieces, 1);
});
