import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { isNear, scenario } from "./harness.mjs";

const WIDE = { viewport: { width: 1360, height: 760 } };
const CORRIDOR = "size=9x1&start=4,0";

const rows = (page) =>
  page.locator("#exhibits tbody tr").evaluateAll((all) => all.map((row) => row.dataset.place));
const lit = (page) => page.locator("#pseudocode [aria-current]").textContent();

scenario("the inspector walks a step's lines, and tells each", WIDE, async (app, page) => {
  const { carveSteps } = await app.open(`${CORRIDOR}&solve=bfs&step=end`);
  await app.open(`${CORRIDOR}&solve=bfs&step=${carveSteps + 1}`);
  assert.equal(await lit(page), "take its first cell");
  assert.deepEqual(await rows(page), ["5,0", "3,0"]);

  await app.press(".");
  assert.match(await page.textContent("#announcement"), /^Took \(5, 0\) from the front/);
  assert.deepEqual(await rows(page), ["3,0"]);
  await app.press(".", ".");
  assert.equal(await lit(page), "if it is new, add it to the end");
  assert.deepEqual(await rows(page), ["3,0", "6,0"]);
  await app.press(",");
  assert.equal(await page.textContent("#sentence"), "Looks at (6, 0): it is new.");
  assert.deepEqual(await rows(page), ["3,0"]);

  assert.equal((await app.press("ArrowLeft")).step, carveSteps + 1);
  assert.deepEqual(await rows(page), ["5,0", "3,0"]);
  await app.press("i");
  assert.ok(await page.isHidden("#inspector"));
});

scenario(
  "rows and cells light each other, and a cell's story leads to its step",
  WIDE,
  async (app, page) => {
    const { carveSteps } = await app.open(`${CORRIDOR}&solve=astar&step=end`);
    await app.open(`${CORRIDOR}&solve=astar&step=${carveSteps + 1}`);
    assert.deepEqual(
      await page.locator("#exhibits tbody tr").last().locator("td").allTextContents(),
      ["(3, 0)", "1", "5", "6"],
    );
    const [start, goal] = [await app.marker("start"), await app.marker("goal")];
    const unlit = await app.picture();
    await page.locator("#exhibits tbody tr").last().hover();
    await app.settled();
    assert.ok((await app.picture()).count([255, 255, 255]) > unlit.count([255, 255, 255]) + 200);

    await page.mouse.click(start.x + (goal.x - start.x) / 4, goal.y);
    await page.locator('#exhibits .chosen[data-place="5,0"]').waitFor();
    await page
      .getByText(`Visited at step ${carveSteps + 2} from (4, 0), at a cost of 1.`)
      .waitFor();
    assert.equal((await app.click(`step ${carveSteps + 2}`)).step, carveSteps + 2);

    await app.type("Cell to inspect, as x,y", "9,0");
    assert.match(await page.textContent("#inspector .field-error"), /x from 0 to 8/);
  },
);

scenario("cells show their numbers only when there is room", WIDE, async (app, page) => {
  await app.open("size=60x40&solve=bfs:until=all&step=end");
  assert.ok(await page.isHidden("#overlay"));
  await app.press("+", "+", "+");
  assert.ok((await app.picture()).count([255, 255, 255]) > 500);
});

scenario("the run downloads as a table", WIDE, async (app, page) => {
  const { panes } = await app.open("size=9x7&solve=astar&step=end");
  const download = page.waitForEvent("download");
  await page.getByText("Download the run as a table").click();
  const lines = readFileSync(await (await download).path(), "utf8")
    .trim()
    .split("\r\n");
  assert.equal(lines.length, 1 + panes[0].solveSteps);
  assert.match(lines[1], /^1,0,0,0,14,14,/);
});

scenario(
  "a maze floods, unfolds into its tree and back, and has statistics",
  { ...WIDE, reducedMotion: "reduce" },
  async (app, page) => {
    const { panes } = await app.open("size=30x20&solve=dfs&step=end");
    const [plain, colours, start] = [
      await app.picture(),
      await app.colours(),
      await app.marker("start"),
    ];
    await app.view("Flood");
    assert.ok((await app.picture()).count(colours.floor) < plain.count(colours.floor) / 20);
    await app.view("Tree");
    assert.ok((await app.marker("start")).x > start.x + 100, "the root hangs from the middle");
    await app.view("Run");
    assert.ok((await app.picture()).equals(plain));

    await page.getByText("Statistics").click();
    const solution = page.getByRole("row", { name: "Solution length" });
    assert.equal(await solution.locator("td").last().textContent(), `${panes[0].length}`);
    await app.click("View");
    assert.ok(await page.getByRole("button", { name: "Difference" }).isDisabled());
  },
);

scenario("two solvers' visits are compared, down to where they first differ", WIDE, async (app) => {
  const { carveSteps } = await app.open(`${CORRIDOR}&solve=bfs,dfs&step=end`);
  await app.view("Difference");
  const { early } = await app.colours();
  const [filled, dotted] = [await app.picture(0), await app.picture(1)].map((picture) =>
    picture.count((pixel) => isNear(pixel, early)),
  );
  assert.ok(dotted > 100 && filled > 2 * dotted, `${filled} and ${dotted}`);
  await app.click("Go to where they first differ");
  await app.until((state) => state.step === carveSteps + 3);
});
