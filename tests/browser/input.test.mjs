// What fingers and mice really do. tests/engines/uses.mjs has the part that every browser gets.
import assert from "node:assert/strict";
import { PHONE, scenario } from "./harness.mjs";
import { blank, drag, lettersIn, linkToPuzzle } from "./making.mjs";

const PRESS_MS = 150;

async function tap(app, name) {
  const { x, y, width, height } = await app.page
    .getByRole("button", { name, exact: true })
    .boundingBox();
  await tapAt(app, { x: x + width / 2, y: y + height / 2 });
  return { x: x + width / 2, y: y + height / 2 };
}

async function tapAt(app, point) {
  await app.touchEvent("touchStart", point);
  await app.page.waitForTimeout(PRESS_MS);
  await app.touchEvent("touchEnd");
}

scenario("the tap that wins a game presses nothing on its result", PHONE, async (app, page) => {
  await app.open("tab=play&size=3x3&seed=b");
  for (const way of ["right", "right", "down", "down"]) {
    if (!(await app.settled()).play.finish) await tap(app, `Go ${way}`);
  }
  await page.waitForTimeout(700);
  assert.deepEqual([(await app.settled()).play.cell, app.fields().seed], ["2,2", "b"]);
  await tap(app, "Again");
  assert.equal((await app.settled()).play.finish, null);
});

scenario("a pinch zooms a game, and is no move", PHONE, async (app) => {
  await app.open("tab=play");
  const colours = await app.colours();
  const before = await app.picture();
  assert.ok(before.count(colours.goal) > 20, "the whole maze shows at first");
  const goal = before.centreOf(colours.goal);
  assert.ok(
    Math.abs(before.centreOf(colours.floor).x * 2 - goal.x - before.centreOf(colours.head).x) < 15,
  );

  const fingers = (spread) => [-1, 1].map((way, id) => ({ x: 195 + way * spread, y: 250, id }));
  await app.touchEvent("touchStart", ...fingers(30));
  for (const spread of [60, 90]) await app.touchEvent("touchMove", ...fingers(spread));
  await app.touchEvent("touchEnd");
  const { play } = await app.settled();
  assert.deepEqual([play.wallHits, play.moves], [0, 0]);
  assert.ok((await app.picture()).count(colours.head) > 4 * before.count(colours.head));
});

scenario("a marker dragged within one frame goes all the way", async (app, page) => {
  await app.open("size=9x7&step=end");
  const [start, goal] = [await app.marker("start"), await app.marker("goal")];
  await page.evaluate(
    (events) => {
      for (const [type, { x, y }, buttons] of events) {
        const event = new MouseEvent(type, { clientX: x, clientY: y, buttons, bubbles: true });
        document.getElementById("canvas").dispatchEvent(event);
      }
    },
    [
      ["mousemove", start, 0],
      ["mousedown", start, 1],
      ["mousemove", { x: goal.x, y: start.y }, 1],
      ["mouseup", { x: goal.x, y: start.y }, 0],
    ],
  );
  assert.equal((await app.settled()).panes[0].start, "8,0");
  assert.equal(app.fields().start, "8,0");
});

scenario("a drag does no harm if the canvas loses its room meanwhile", async (app, page) => {
  await app.open("size=9x7&step=end");
  const { x, y } = await app.box();
  const setHeight = (height) =>
    page.locator("#canvas").evaluate(({ style }, value) => void (style.height = value), height);
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 20);
  await setHeight("0");
  await page.mouse.move(x + 40, y + 40);
  await page.mouse.up();
  await setHeight("");
  assert.equal((await app.settled()).error, null);
  await app.marker("goal");
});

scenario("a drag goes on outside the canvas, and ends there", async (app, page) => {
  const at = await blank(app, "8x6");
  // Out by the left, round by the top of the page, and in again on the right.
  const round = [
    { x: 100, y: at(0, 3).y },
    { x: 100, y: 10 },
    { x: at(7, 0).x, y: 10 },
  ];
  await drag(app, at(1, 3), ...round, at(7, 1));
  const picture = await app.picture();
  const at2 = await blank(app, "8x6");
  await drag(app, at2(1, 3), at2(-0.2, 3));
  await drag(app, at2(7, -0.2), at2(7, 1));
  assert.ok(picture.equals(await app.picture()), "it drew only where the pointer went");

  await app.open("size=9x7&step=end");
  const [start, goal] = [await app.marker("start"), await app.marker("goal")];
  await drag(app, start, { x: 100, y: start.y }, { x: 100, y: goal.y });
  await page.mouse.move(goal.x, start.y);
  assert.equal((await app.settled()).panes[0].start, "0,6");
});

scenario("a touch that the system takes over draws nothing", PHONE, async (app) => {
  const at = await blank(app, "6x5");
  await app.touchEvent("touchStart", at(3, 0));
  await app.touchEvent("touchMove", at(3, 5));
  assert.equal((await app.settled()).draw.length, null);
  await app.touchEvent("touchCancel");
  const { draw } = await app.settled();
  assert.deepEqual([draw.length, draw.canUndo], [9, false]);
  await app.touch(at(3, 0), at(3, 5));
  assert.equal((await app.settled()).draw.length, null);
});

scenario(
  "keys work a control that was tabbed to, and not one that was clicked",
  async (app, page) => {
    await app.open("tab=play&size=9x1&enemies=0");
    await page.locator("#play-shape").click();
    await app.press("Escape", "ArrowRight");
    await app.until(({ play }) => play.cell === "1,0");
    await page.locator("#play-size").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.type("7 × 1");
    await app.press("Enter");
    await app.press("ArrowRight");
    await app.until(({ play }) => play.cell === "1,0");
    assert.deepEqual([app.fields().shape, app.fields().size], ["square", "7x1"]);

    await app.open("size=9x7&step=5");
    await page.locator("#new-seed").click();
    await app.press("Tab", "ArrowRight");
    assert.equal(app.fields().loops, "1");
  },
);

scenario("choosing a clue and typing its answer spoils no crossing word", async (app, page) => {
  await app.open(linkToPuzzle("glacier,Ice\ngeyser,Spring\ncrag,Rock"));
  for (const [clue, answer] of [
    ["Ice", "g"],
    ["Spring", "geyser"],
    ["Rock", "crag"],
    ["Ice", "glacier"],
  ]) {
    await page.locator("#cw-clues button", { hasText: clue }).click();
    await page.keyboard.type(answer);
  }
  assert.equal((await app.settled()).crossword.solved, true, await lettersIn(page));
});

scenario(
  "a long wait in Play or Draw shows its progress, and can be cancelled",
  async (app, page) => {
    const cancel = async (words) => {
      await page.locator("#progress").getByText(words).waitFor();
      await app.click("Cancel");
      await page.locator("#progress").waitFor({ state: "hidden" });
      return app.settled();
    };
    const slow = "size=3000x3000&gen=aldous-broder";
    await app.open("tab=play&size=5x4");
    await page.goto(`${app.address}#tab=play&${slow}`);
    assert.equal((await cancel(/Making the maze: step [\d,]{5}/)).play.goal, "4,3");

    await blank(app, "8x6");
    await app.open(`${slow}&step=0`);
    await app.open("tab=draw");
    await page.getByRole("button", { name: "From Watch" }).click();
    assert.equal((await cancel(/Opening: step/)).draw.size, "8x6");
  },
);
