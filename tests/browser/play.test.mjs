import assert from "node:assert/strict";
import { command, graphOf, isNear, PHONE, scenario } from "./harness.mjs";

const linkTo = (text) =>
  `tab=play&${String(command(["convert", "-", "--format", "link"], text))
    .trim()
    .slice(1)}`;

/** The solution is down, right, up, right, down, right, down. */
const MAZE = linkTo(`
+---+---+---+---+
| S |       |   |
+   +   +   +   +
|       |       |
+---+   +---+   +
|           | E |
+---+---+---+---+
`);
/** Two wall hits, and three moves off the solution. */
const CLUMSY = [..."URDRDLRUURDRD"];
const KEYS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft" };
const SMALL = { viewport: { width: 800, height: 440 } };

const atRest = async (app) =>
  (await app.until(({ busy, play }) => !busy && !play.moving && !play.running)).play;
const finish = async (app) => (await app.until(({ play }) => play.finish)).play;
const countsOf = ({ wallHits, strays, errors, moves, shortest }) => ({
  wallHits,
  strays,
  errors,
  moves,
  shortest,
});
const CLUMSY_COUNTS = { wallHits: 2, strays: 3, errors: 5, moves: 11, shortest: 7 };

scenario(
  "a game by keys counts both kinds of error, keeps a best time, and makes a challenge",
  async (app, page) => {
    assert.equal((await app.open(MAZE)).play.seconds, 0);
    await app.press(...CLUMSY.slice(0, 6).map((way) => KEYS[way]));
    assert.deepEqual([(await atRest(app)).errors, (await atRest(app)).strays], [2, null]);
    await app.press(..."dwwdsds");
    const first = await finish(app);
    assert.deepEqual(countsOf(first), CLUMSY_COUNTS);
    assert.match(
      await page.locator("#play-finish").innerText(),
      /your best here.*the shortest is 7.*2 wall hits, 3 moves off the solution/s,
    );

    await app.click("Challenge a friend");
    const challenge = await page.inputValue("#share-link");
    await page.goto("about:blank");
    await page.goto(challenge);
    await app.settled();
    await app.press(...[..."DRURDRD"].map((way) => KEYS[way]));
    const second = await finish(app);
    assert.deepEqual([second.errors, second.finish.friendsSeconds], [0, first.seconds]);
    const [[, best]] = JSON.parse(
      await page.evaluate(() => localStorage.getItem("clew.best-times")),
    );
    assert.equal(best, Math.min(first.seconds, second.seconds));

    const fresh = (await app.press("n")).play;
    assert.deepEqual([fresh.finish, fresh.moves, app.fields().drawing], [null, 0, undefined]);
  },
);

scenario("a game by swipes and by the arrows on the screen", PHONE, async (app, page) => {
  await app.open(MAZE);
  const { x, y, width, height } = await app.box();
  const middle = { x: x + width / 2, y: y + height / 2 };
  const ways = { U: [0, -1, "up"], R: [1, 0, "right"], D: [0, 1, "down"], L: [-1, 0, "left"] };
  for (const [index, way] of CLUMSY.entries()) {
    const [dx, dy, name] = ways[way];
    // Each of these ends at a wall, or is a single tap, so a slow finger makes no more moves.
    if (["DR", "UR"].includes(way + CLUMSY[index + 1]))
      await app.touch(middle, { x: middle.x + 60 * dx, y: middle.y + 60 * dy });
    else
      await page
        .getByRole("button", { name: `Go ${name}`, exact: true })
        .dispatchEvent("click", { detail: 0 });
    await atRest(app);
  }
  assert.deepEqual(countsOf(await finish(app)), CLUMSY_COUNTS);

  await app.click("Again");
  await page.getByRole("button", { name: "Go down", exact: true }).tap();
  assert.equal((await app.until(({ play }) => play.moves > 0)).play.cell, "0,1");
});

scenario(
  "a game in first person, by keys, with a change of view in the middle",
  SMALL,
  async (app, page) => {
    await app.open(`${linkTo("+-+-+-+\n|S    |\n+ +-+ +\n| |E  |\n+-+-+-+\n")}&view=first`);
    /** Holds a key until something is so. */
    const hold = async (key, condition) => {
      await page.keyboard.down(key);
      await app.until(condition);
      await page.keyboard.up(key);
    };
    await hold("ArrowUp", ({ play }) => play.wallHits === 1);
    assert.equal((await app.press("v")).play.firstPerson, false);
    assert.equal((await atRest(app)).cell, "2,0");
    await app.press("v");
    await hold("d", ({ play }) => play.wallHits === 2);
    await hold("s", ({ play }) => play.finish);
    assert.deepEqual(countsOf(await finish(app)), {
      wallHits: 2,
      strays: 0,
      errors: 2,
      moves: 4,
      shortest: 4,
    });

    await app.press("r");
    await hold("ArrowRight", ({ play }) => play.heading > 100);
    const { x, y } = await app.box();
    const before = (await app.settled()).play.heading;
    await page.mouse.move(x + 150, y + 100);
    await page.mouse.down();
    await page.mouse.move(x + 50, y + 100);
    await page.mouse.up();
    assert.equal(Math.round((before - (await app.settled()).play.heading + 360) % 360), 30);
  },
);

scenario("walls stand in the raycast picture at their true distances", SMALL, async (app) => {
  // From src/view/eye.hpp, src/features/play/body.hpp and shaders/raycast.frag.
  const [HALF_VIEW, HALF_WALL, ABOVE_EYE] = [0.72, 0.05, 0.25];
  const corridor = (cells) =>
    `#${"#".repeat(cells)}#\n#S${".".repeat(cells - 1)}#\n#E${"#".repeat(cells)}\n#${"#".repeat(cells)}#\n`;
  const cases = [
    [linkTo(corridor(2)), 1.5, 0.5],
    [linkTo(corridor(5)), 4.5, 0.5],
    [linkTo("+-+-+-+\n|S    |\n+ +-+-+\n|E    |\n+-+-+-+\n"), 2.5 - HALF_WALL, 0.5 - HALF_WALL],
  ];
  for (const [link, ahead, aside] of cases) {
    await app.open(`${link}&view=first`);
    const picture = await app.picture();
    const focal = picture.height / 2 / HALF_VIEW;
    /** The distance that the top of the wall shows in a column: where the sky's smooth shade first breaks. */
    const depthAt = (x) => {
      let y = 2;
      while (isNear(picture.at(x, y + 1), picture.at(x, y), 12)) y += 1;
      return (ABOVE_EYE * focal) / (picture.height / 2 - y - 1.5);
    };
    assert.ok(
      Math.abs(depthAt(picture.width / 2) / ahead - 1) < 0.09,
      `${depthAt(picture.width / 2)} ahead, not ${ahead}`,
    );
    // A ray at this slope meets the left wall away from any post.
    const slope = aside / 0.9;
    assert.ok(Math.abs(depthAt(picture.width / 2 - slope * focal) / 0.9 - 1) < 0.03);
  }
});

scenario(
  "a program built by buttons and typing is run, stepped, corrected and kept",
  async (app, page) => {
    await app.open(`${MAZE}&mode=program`);
    for (const name of ["go left", "go backwards", "go right"]) await app.click(name);
    await app.click("Step");
    assert.deepEqual(
      [(await atRest(app)).cell, await page.locator("#program-words").innerText()],
      ["0,0", "You can't go left!"],
    );
    await app.click("Step");
    assert.deepEqual([(await atRest(app)).program.line, (await atRest(app)).cell], [2, "0,1"]);

    const text = page.getByLabel("Program", { exact: true });
    const route = `${await text.inputValue()}Go Forwards\nrepeat 2\n go rihgt\n go backwards\nend`;
    await text.fill(route);
    await app.click("Run");
    assert.match(
      await page.locator("#program-words").innerText(),
      /Line 6: .*Did you mean "go right"\?/,
    );
    await text.fill(route.replace("rihgt", "right"));
    await text.blur();
    await page.reload();
    await app.settled();
    await page.fill("#play-speed", "7");
    await app.click("Run");
    assert.deepEqual(countsOf(await finish(app)), {
      wallHits: 1,
      strays: 0,
      errors: 1,
      moves: 7,
      shortest: 7,
    });
  },
);

scenario("the wall follower solves a generated maze in first person", SMALL, async (app, page) => {
  await app.open("tab=play&size=5x4&mode=program&view=first");
  await page.selectOption("#program-examples", "Wall follower");
  await page.fill("#play-speed", "7");
  await app.click("Run");
  assert.equal((await finish(app)).wallHits, 0);
});

scenario(
  "the clock stops while the page is hidden, and the solver waits for its coins",
  async (app, page) => {
    await app.open("tab=play&size=6x5&coins=5&price=2&fog=1");
    assert.match((await app.click("Show the way")).error, /locked. You need 2 more coins/);
    await app.press("ArrowUp");
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    const { play } = await app.settled();
    await page.waitForTimeout(400);
    assert.deepEqual([play.paused, (await app.settled()).play.seconds], [true, play.seconds]);
  },
);

scenario(
  "Play takes Watch's maze, with an arrow for each side, and the camera follows",
  async (app, page) => {
    const link = "shape=hex&size=150x110&gen=kruskal";
    await app.open(`${link}&step=0`);
    await page.getByRole("link", { name: "Play" }).click();
    const { play } = await app.until((state) => state.play?.ready && !state.busy);
    assert.equal(play.shortest, graphOf(link).path.length - 1);
    assert.equal(await page.locator("#play-pad button").count(), 6);
    const colours = await app.colours();
    const picture = await app.picture();
    assert.ok(picture.count(colours.head) > 60);
    const arrow = picture.centreOf(colours.goal);
    assert.ok(Math.min(picture.width - arrow.x, picture.height - arrow.y) < 25, "at the edge");
  },
);

scenario("a ride teleports to the front of the list", SMALL, async (app, page) => {
  await app.open("tab=play&size=7x7&gen=kruskal&solve=bfs&mode=ride&view=first");
  await app.press(..."......");
  const next = await page.locator("#play-list li").first().innerText();
  await app.press(".");
  await app.until(({ play }) => play.at.map((at) => at - 0.5).join() === String(next));
});
