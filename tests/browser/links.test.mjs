import assert from "node:assert/strict";
import { scenario } from "./harness.mjs";

scenario(
  "Share copies the link, at the current step unless told not to",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (app, page) => {
    await app.open("size=9x7&seed=a%20b&step=50");
    const shown = await app.click("Step forward");
    assert.equal(app.fields().step, undefined, "the address still names the old step");
    const copied = async () => {
      await page.getByText("Link copied").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await app.click("Share");
    const link = await copied();
    await page.getByLabel("Open at step 51").uncheck();
    assert.equal(await copied(), page.url());

    await page.goto("about:blank");
    await page.goto(link);
    const { step, playing, panes } = await app.settled();
    assert.deepEqual([step, playing, panes[0].hash], [51, false, shown.panes[0].hash]);
  },
);

scenario("a bad link is explained, and the last good scene stays", async (app, page) => {
  const first = await app.open("gen=%3Cb%3Ewislon");
  assert.equal(await page.getByRole("alert").textContent(), first.error);
  assert.match(first.error, /"<b>wislon".*wilson/);
  assert.equal(first.playing, true, "the default scene plays behind the message");

  const good = await app.open("size=7x7&step=end");
  const bad = await app.open("v=3");
  assert.match(bad.error, /newer/);
  assert.equal(bad.panes[0].hash, good.panes[0].hash);
  assert.equal((await app.click("Dismiss")).error, null);
  assert.equal(app.fields().size, "7x7");
});

scenario("window.clew loads a scene, and refuses a bad one", async (app, page) => {
  await app.open("");
  const load = (scene) =>
    page.evaluate((json) => [window.clew.load(json), window.clew.state().busy], scene);
  assert.deepEqual(
    await load({
      size: "5x1",
      solve: ["bfs", { id: "astar", options: { weight: 3 } }],
      step: "end",
    }),
    [true, true],
  );
  const { panes } = await app.settled();
  assert.deepEqual(
    panes.map(({ solver, length }) => [solver, length]),
    [
      ["bfs", 4],
      ["astar", 4],
    ],
  );
  assert.equal(app.fields().solve, "bfs,astar:weight=3");

  for (const [scene, says] of [
    ['{"size": ', /not valid JSON/],
    [{ loops: 400 }, /loops.*0 to 100/],
    [null, /JSON object/],
  ]) {
    assert.deepEqual(await load(scene), [false, false]);
    const state = await app.settled();
    assert.match(state.error, says);
    assert.deepEqual(state.panes, panes);
  }
});
