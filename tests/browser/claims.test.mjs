// What the page says is true of what it shows.
import assert from "node:assert/strict";
import { graphOf, scenario } from "./harness.mjs";
import { blank } from "./making.mjs";

const WIDE = {
  viewport: { width: 1400, height: 760 },
  deviceScaleFactor: 0.5,
  reducedMotion: "reduce",
};

scenario("each straight line is named for what it is", WIDE, async (app, page) => {
  await app.open("size=4x4&solve=astar,astar:heuristic=euclidean&step=end");
  assert.match(await page.locator(".pick.solve").last().innerText(), /Euclidean rounded down/);
  await app.click("Options");
  await page.getByLabel("Heuristic", { exact: true }).selectOption({ index: 1 });
  await app.press("Escape");
  await app.type("Cell to inspect, as x,y", "(0, 0)");
  assert.match(await page.locator("#story").innerText(), /h = 4\.24/);
});

scenario(
  "a list can be read to its end, and no frontier is not a frontier of 0",
  WIDE,
  async (app, page) => {
    await app.open("size=60x60&gen=kruskal&loops=100&start=30,30&solve=dijkstra,tremaux&step=end");
    assert.equal(await page.locator("#race tbody").last().locator("td").nth(2).innerText(), "–");
    const { carveSteps } = await app.settled();
    await app.open(
      `size=60x60&gen=kruskal&loops=100&start=30,30&solve=dijkstra&step=${carveSteps + 500}`,
    );
    const total = Number((await page.locator("#exhibits h2").textContent()).split("· ")[1]);
    await app.click(`Show the other ${total - 8}`);
    const costs = await page.locator("#exhibits td:last-child").allTextContents();
    assert.deepEqual([costs.length, costs], [total, costs.toSorted((a, b) => a - b)]);
    await app.click("Show fewer");
    assert.equal(await page.locator("#exhibits tbody tr").count(), 8);
  },
);

scenario(
  "a flood says where it is from, and the fields where the markers are",
  WIDE,
  async (app, page) => {
    await app.open("size=9x7&step=end");
    const { x, y } = await app.cell(3, 4);
    await app.view("Flood");
    await page.mouse.click(x, y);
    await app.settled();
    assert.match(await page.locator("#headline").innerText(), /from 3,4/);
    await app.type("Columns", "20 × 21");
    assert.equal(app.fields().size, "20x21");
    assert.match(await page.locator("#headline").innerText(), /from the start/);

    await blank(app, "8x6");
    await page.getByText("Outline to carve in").click();
    await app.type("A word for the outline", "O");
    await app.until(({ busy, draw }) => !busy && draw.outlined);
    await app.click("Carve inside");
    const places = async ({ panes: [pane] }) =>
      assert.deepEqual(
        [await page.inputValue("#start"), await page.inputValue("#goal")],
        [pane.start, pane.goal],
      );
    await places(await app.settled());
    await places(await app.type("Start, as x,y", "(0, 0)"));
  },
);

scenario("a cave that has closed up says so, and can be opened", async (app, page) => {
  for (const tab of ["", "tab=play&"]) {
    await app.open(`${tab}shape=tile&size=6x6&gen=cave&step=end`);
    await app.click("Dig it open");
    await page.getByText("closed up").waitFor({ state: "detached" });
    const { start, goal } = graphOf(page.url());
    assert.notEqual(start, goal);
  }
});

scenario("a challenge says what it is, and when it no longer counts", async (app, page) => {
  await app.open("tab=play&size=3x1&fog=1");
  await app.press("h", "ArrowRight", "ArrowRight");
  const { seconds } = (await app.until(({ play }) => play.finish)).play;
  await app.click("Challenge a friend");
  await app.open(new URL(await page.inputValue("#share-link")).hash.slice(1));
  const prompt = page.locator("#play-prompt");
  assert.equal(
    await prompt.innerText(),
    `A challenge: beat 0:0${seconds.toFixed(1)}, set with a hint.`,
  );
  await page.getByLabel("Fog").click();
  await prompt
    .getByText("does not count for the challenge, since the rules have been changed")
    .waitFor();
});

scenario("the clock counts a stall, and stops under a dialog", async (app, page) => {
  await app.open("tab=play&size=9x1");
  await app.press("ArrowRight");
  await page.evaluate(() => {
    for (const end = performance.now() + 1500; performance.now() < end;);
  });
  assert.ok((await app.settled()).play.seconds >= 1.4);
  const { play } = await app.press("?");
  await page.waitForTimeout(400);
  assert.deepEqual([play.paused, (await app.settled()).play.seconds], [true, play.seconds]);
});

scenario("Back and Forward, and an embed's link, keep the step", async (app, page) => {
  await app.open("size=9x7&step=50");
  await app.press("ArrowRight");
  await app.click("New seed");
  const changed = await app.press("Space", "ArrowRight");
  await page.goBack();
  const { step, playing } = await app.settled();
  assert.deepEqual([step, playing, app.fields().seed], [51, false, "amber-fox"]);
  await page.goForward();
  assert.equal((await app.settled()).step, changed.step);

  await page.goto(`${app.address}embed.html#size=9x7&step=50`);
  await app.settled();
  await app.click("Step forward");
  await page.goto(await page.locator("#open-whole").evaluate(({ href }) => href));
  assert.equal((await app.settled()).step, 51);
});

scenario("a link opens the same as mail and HTML leave it", async (app) => {
  for (const link of [
    "size=5x4&amp;tab=play&amp;seed=x",
    "size%3D5x4%26tab%3Dplay%26seed%3Dx",
    "tab%3Dplay&size%3D5x4&seed%3Dx",
  ]) {
    await app.open("size=3x3");
    const { tab, play } = await app.open(link);
    assert.deepEqual([tab, play?.goal, app.fields().seed], ["play", "4,3", "x"], link);
  }
});

scenario("a maze that cannot be drawn says why", { expectErrors: true }, async (app, page) => {
  await app.open("size=9x7&step=end");
  await page.locator("#canvas").evaluate((canvas) => {
    window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  const alert = page.getByRole("alert").getByText("cannot be drawn");
  assert.match(await alert.innerText(), /taken away/);
  await page.evaluate(() => window.loser.restoreContext());
  await alert.waitFor({ state: "detached" });

  await page.evaluate(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
      shaderSource.call(this, shader, `${text} not GLSL`);
    };
  });
  await app.open("shape=hex&step=end");
  assert.match(await alert.innerText(), /refused one of Clew's shaders/);
});

scenario(
  "Export asks for the clipboard within the click, as Safari requires",
  async (app, page) => {
    await app.open("size=4x3&step=end");
    await app.click("Export");
    await page.selectOption("#export-format", "text");
    await page.evaluate(() => {
      const allow = async () => void (window.event?.type === "click" || (await Promise.reject()));
      Object.assign(navigator.clipboard, { write: allow, writeText: allow });
    });
    await app.click("Copy");
    await page.locator("#export-result:not(:empty)").waitFor();
    assert.equal(await page.locator("#export-result").innerText(), "Copied.");
  },
);
