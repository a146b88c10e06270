// Check my algorithm.
import assert from "node:assert/strict";
import { STARTERS } from "../../web/js/own/starters.js";
import { scenario } from "./harness.mjs";
import { A_STAR_IN_PYTHON, bestFirst, blindSearch, load, sceneWith, write } from "./own-code.mjs";

/** What it reports, and the state that it leaves. */
async function check(app, ...scene) {
  await app.open("step=end");
  await load(app, sceneWith(...scene));
  await app.click("Edit the code");
  await app.page.getByRole("button", { name: "Check my algorithm" }).click();
  await app.page.locator("#code-result p").first().waitFor({ timeout: 120_000 });
  const state = await app.settled();
  return { report: await app.page.locator("#code-result").innerText(), ...state };
}

for (const [mistake, source] of Object.entries({
  "a stack in place of a queue": blindSearch("pop"),
  "Dijkstra that stops on first seeing the goal": bestFirst({ weight: 0, stopsOnSight: true }),
  "a doubled heuristic": bestFirst({ weight: 2 }),
})) {
  scenario(`it finds and shrinks ${mistake}`, async (app, page) => {
    const { report, panes, playing } = await check(app, "js", source);
    const [, costs, best] = report
      .match(/costs ([\d.]+), and the best costs ([\d.]+)\. /)
      .map(Number);
    const { size } = await page.evaluate(() => window.clew.scene());
    const [width, height] = size.split("x");
    assert.ok(width * height <= 20, size);
    assert.deepEqual([playing, panes[0].carved, panes[0].outcome], [false, true, null]);

    await page.locator("#skip-forward").focus();
    const [own, rival] = (await app.press("End")).panes;
    assert.ok(own.length > rival.length);
    assert.deepEqual(
      [own.length, rival.length].map((length) => Number(length.toFixed(1))),
      [costs, best],
    );
    await write(app, blindSearch("shift"));
    await app.press("Control+Enter");
    const [builtIn, mended] = (await app.click("Back to my maze, with this code")).panes;
    assert.deepEqual([mended.goal, mended.visited], ["8,6", builtIn.visited]);
  });
}

for (const [name, language, source] of [
  ["breadth-first search", "js", blindSearch("shift")],
  ["A* in Python", "python", A_STAR_IN_PYTHON],
]) {
  scenario(`${name} passes`, async (app, page) => {
    const { report } = await check(app, language, source);
    assert.match(report, /^It passes/);
    for (const kind of ["Loops", "Rough ground", "No path", "Start on goal"])
      assert.match(report, new RegExp(`${kind}\\s+\\d+\\s+all\\s+all`));
    const [own, blind, guided] = report
      .match(/expands (\S+) cells.* expands (\S+), and A\* (\S+)\./)
      .slice(1)
      .map(Number);
    assert.ok(guided < blind && (language === "js" ? own === blind : own < blind), report);
    assert.equal(await page.evaluate(() => window.clew.scene().size), "9x7");
  });
}

scenario("it finds a crash where there is no path, at its line", async (app) => {
  const source = blindSearch("shift").replace("paths.length", "true");
  const { report, panes } = await check(app, "js", source);
  assert.match(report, /^Line 4: TypeError/);
  assert.deepEqual([panes[0].outcome, panes[1].outcome], ["failed", "no-path"]);
});

const ALDOUS_BRODER = `function generate(maze) {
  const seen = new Set([maze.cells[0]]);
  for (let cell = maze.cells[0]; seen.size < maze.cells.length; ) {
    const near = maze.adjacent(cell), next = near[Math.floor(Math.random() * near.length)];
    if (!seen.has(next)) maze.carve(cell, next);
    seen.add((cell = next));
  }
}`;

for (const [name, source, expected] of [
  ["is biased", STARTERS.generate.js, /^It passes[^]*200 of 200[^]*Biased/],
  ["is uniform", ALDOUS_BRODER, /^It passes[^]*200 of 200[^]*No clear sign of bias/],
  ["makes loops", ALDOUS_BRODER.replace("if (!seen.has(next))", ""), /^This maze has \d+ loop/],
  ["stops early", ALDOUS_BRODER.replace(".length;", ".length - 1;"), /cannot be reached/],
]) {
  scenario(`it tells that a generator ${name}`, async (app) => {
    assert.match((await check(app, "js", source, { gen: "own", solve: "bfs" })).report, expected);
  });
}

scenario("it marks where a heuristic overestimates", async (app, page) => {
  const fields = { problem: "field", loops: 0, solve: "astar:heuristic=own" };
  const exact = await check(app, "js", STARTERS.heuristic.js, fields);
  assert.match(exact.report, /admissible and consistent/);

  const source = STARTERS.heuristic.js.replace("across + down", "across + down + (cell.x === 0)");
  const { report } = await check(app, "js", source, fields);
  assert.match(report, /overestimates at 7 of 63 cells/);
  assert.deepEqual(await page.evaluate(() => window.clew.scene().layers), [["faults"]]);
});
