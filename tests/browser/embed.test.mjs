import assert from "node:assert/strict";
import { graphOf, scenario } from "./harness.mjs";

/** Shows a course page, from an origin other than the site's. */
async function host(app, body) {
  const address = `${app.address.replace("127.0.0.1", "localhost")}course.html`;
  await app.page.route(address, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<!doctype html><link rel="icon" href="data:,">${body}`,
    }),
  );
  await app.page.goto(address);
}

async function frameAt(page, index) {
  const element = page.locator("iframe").nth(index);
  await element.scrollIntoViewIfNeeded();
  const frame = await (await element.elementHandle()).contentFrame();
  await frame.waitForFunction(() => window.clew && !window.clew.state().busy);
  return frame;
}

const isLost = () => document.getElementById("canvas").getContext("webgl2").isContextLost();
const options = { elsewhere: /course\.html/, permissions: ["local-network-access"] };

scenario("the snippet shows only the maze and its timeline", options, async (app, page) => {
  const link = `size=12x9&gen=wilson&seed=${encodeURIComponent(`a"b<c>&amp;`)}`;
  await app.open(`${link}&step=end`);
  await app.click("Share");
  const snippet = await page.getByLabel("Embed in a slide").inputValue();

  await host(app, `${snippet}<p style="height: 3000px"></p>`);
  const entries = await page.evaluate(() => history.length);
  const frame = await frameAt(page, 0);
  assert.equal((await frame.evaluate(() => window.clew.state())).panes[0].hash, graphOf(link).hash);
  const controls = await frame
    .locator(":is(button:enabled, a, input, select, [role=slider]):visible")
    .evaluateAll((all) => all.map(({ id }) => id));
  assert.deepEqual(controls, [
    "step-back",
    "play",
    "step-forward",
    "timeline",
    "zoom-out",
    "zoom-in",
    "fit",
    "open-whole",
  ]);

  await frame.getByRole("button", { name: "Step back" }).click();
  await frame.waitForFunction(() => window.clew.state().panes[0].outcome === null);
  assert.equal(await page.evaluate(() => history.length), entries);
  await page.mouse.move(300, 250);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await frame.evaluate(() => window.clew.state().zoom), 1);
});

scenario("several play on one page, and rest while off screen", options, async (app, page) => {
  const frameOf = (link) =>
    `<iframe src="${app.address}embed.html#size=30x20&${link}" width="300" height="240"></iframe>`;
  const slow = "gen=aldous-broder&solve=random-mouse";
  await host(
    app,
    `${frameOf(slow)}${frameOf("step=40")}<p style="height: 2000px"></p>${frameOf(slow)}`,
  );
  const stateOf = (frame) => frame.evaluate(() => window.clew.state());
  const [first, paused] = [await frameAt(page, 0), await frameAt(page, 1)];
  const last = page.frames()[3];
  await first.waitForFunction(() => window.clew.state().step > 0);
  await last.waitForFunction(() => window.clew && !window.clew.state().playing, null, {
    polling: 50,
  });
  // The maze alone: the browser rounds the card's own border differently each time that it paints it.
  const pausedMaze = async () => {
    await paused.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return paused.locator("#panes .viewport").screenshot();
  };
  const picture = await pausedMaze();

  await frameAt(page, 2);
  await last.waitForFunction(() => window.clew.state().playing && window.clew.state().step > 0);
  await first.waitForFunction(isLost, null, { polling: 50 });
  const { step, playing } = await stateOf(first);
  assert.equal(playing, false);

  await frameAt(page, 0);
  await first.waitForFunction((before) => window.clew.state().step > before, step);
  await paused.waitForFunction(
    () => !document.getElementById("canvas").getContext("webgl2").isContextLost(),
  );
  assert.equal((await stateOf(paused)).step, 40);
  assert.ok(picture.equals(await pausedMaze()));
});
