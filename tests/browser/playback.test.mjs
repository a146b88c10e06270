import assert from "node:assert/strict";
import { scenario } from "./harness.mjs";

scenario("the first visit carves and solves by itself", async (app, page) => {
  await app.open("");
  await app.until((state) => state.step > 20);
  await page.getByRole("slider", { name: "Speed" }).press("End");
  const { panes, speed } = await app.until((state) => !state.playing && !state.busy);
  assert.equal(speed, "max");
  await page.getByText(`Solved · path ${panes[0].length}`).waitFor();
  assert.ok((await app.picture()).count((await app.colours()).path) > 1000);
});

scenario(
  "reduced motion starts paused on the finished maze",
  { reducedMotion: "reduce" },
  async (app) => {
    const { playing, panes } = await app.open("");
    assert.deepEqual([playing, panes[0].outcome], [false, "solved"]);
  },
);

scenario("the buttons step, skip and play", async (app) => {
  await app.open("size=6x5&step=10");
  const before = await app.picture();
  assert.equal((await app.click("Step forward")).step, 11);
  assert.ok(!(await app.picture()).equals(before));
  assert.equal((await app.click("Step back")).step, 10);
  assert.ok((await app.picture()).equals(before));
  assert.equal((await app.click("Skip to the end of the phase")).step, 60);
  assert.equal((await app.click("Skip to the end of the phase")).panes[0].outcome, "solved");
  assert.equal((await app.click("Back to the start of the phase")).step, 60);
  assert.equal((await app.click("Back to the start of the phase")).step, 0);
  assert.equal((await app.click("Play")).playing, true);
  assert.equal((await app.click("Pause")).playing, false);
});

scenario("the keys do the same, and are listed under ?", async (app, page) => {
  await app.open("size=6x5&step=10");
  assert.equal((await app.press("ArrowRight", "ArrowRight", "ArrowLeft")).step, 11);
  assert.equal((await app.press("]")).step, 60);
  assert.equal((await app.press("[")).step, 0);
  const { steps } = await app.press("End");
  assert.equal((await app.press("Shift+ArrowLeft")).step, steps - Math.ceil(steps / 50));
  assert.equal((await app.press("Home", ...Array(8).fill("ArrowDown"))).speed, 1);
  assert.equal((await app.press("ArrowUp")).speed, 2);
  assert.equal((await app.press("Space")).playing, true);
  assert.equal((await app.press("Space", "+")).zoom, 1.5);
  assert.equal((await app.press("f")).fitted, true);
  assert.equal((await app.press("d")).fitted, false);
  await app.press("n");
  assert.match(app.fields().seed, /^[a-z]+-[a-z]+$/);
  await app.press("?");
  await page.getByRole("dialog").getByText("Step back or forward").waitFor();
});

scenario("typing in a field is not taken for shortcuts", async (app, page) => {
  await app.open("step=end");
  await page.getByLabel("Seed", { exact: true }).selectText();
  await page.keyboard.type("wasd nf?+ <b>");
  const { fitted } = await app.press("Tab");
  assert.equal(app.fields().seed, "wasd nf?+ <b>");
  assert.equal(fitted, true);
});

scenario("scrubbing covers carving and solving, even when released outside", async (app, page) => {
  await app.open("size=20x15&step=0");
  const { steps, carveSteps } = await app.until((state) => state.steps);
  const middleOf = async (phase) => {
    const { x, y, width } = await page.locator(`.phase.${phase}`).boundingBox();
    return [x + width / 2, y + 10];
  };
  await page.mouse.move(...(await middleOf("carve")));
  await page.mouse.down();
  assert.ok(Math.abs((await app.settled()).step - carveSteps / 2) < 6);
  await page.mouse.move(...(await middleOf("solve")));
  assert.ok(Math.abs((await app.settled()).step - (carveSteps + steps) / 2) < 6);
  await page.mouse.move(3000, -50);
  await page.mouse.up();
  await page.mouse.move(...(await middleOf("carve")));
  assert.equal((await app.settled()).step, steps);
});

scenario("a long skip shows progress and can be cancelled", async (app, page) => {
  await app.open("size=4000x4000&gen=wilson&step=0");
  await page.keyboard.press("End");
  await page.getByRole("button", { name: "Cancel" }).click();
  const { step, panes } = await app.settled();
  assert.ok(step > 0 && !panes[0].carved);
  assert.ok(await page.locator("#progress").isHidden());
});

scenario("nothing is drawn or scheduled while paused", async (app, page) => {
  await app.open("size=400x300&step=5000");
  await app.until((state) => state.steps);
  await app.settled();
  const calls = await page.evaluate(async () => {
    let count = 0;
    for (const [owner, name] of [
      [window, "requestAnimationFrame"],
      [window, "postMessage"],
      [WebGL2RenderingContext.prototype, "drawArrays"],
    ]) {
      const original = owner[name];
      owner[name] = function (...parameters) {
        count += 1;
        return original.apply(this, parameters);
      };
    }
    await new Promise((done) => setTimeout(done, 400));
    const idle = count;
    document.querySelector("#step-forward").click();
    return [idle, count];
  });
  assert.equal(calls[0], 0);
  assert.ok(calls[1] > 0, "the counter sees nothing");
});
