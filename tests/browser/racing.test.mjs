// What Watch says of a race, and how it shows one to a room.
import assert from "node:assert/strict";
import { command, PHONE, scenario } from "./harness.mjs";

const SLIDE = { viewport: { width: 1280, height: 720 } };
const headline = (page) => page.locator("#headline p").innerText();

scenario(
  "a first visit says what is happening, and leads on to a race that teaches",
  PHONE,
  async (app, page) => {
    await app.open("");
    assert.equal(await headline(page), "Backtracker carves a maze, for A* to solve.");
    for (const name of ["Lessons", "Settings", "Explain", "Open", "Export"]) {
      const label = page.locator(".masthead").getByText(name, { exact: true });
      assert.equal(
        await label.evaluate((span) => span.checkVisibility({ opacityProperty: true })),
        true,
      );
    }
    const [{ length, visited }] = (await app.press("End")).panes;
    assert.match(
      await headline(page),
      new RegExp(`^A\\* found a path of length ${length}, with ${visited} cells visited`),
    );
    await app.click("Race other solvers");
    const { panes } = await app.press("End");
    const excess = Math.round(100 * (panes[2].length / panes[0].length - 1));
    assert.match(
      await headline(page),
      new RegExp(
        `^Greedy best-first finished first, but its path is ${excess}% longer than the shortest; A\\* found`,
      ),
    );
    assert.ok(excess > 10);
  },
);

scenario(
  "the race keeps finishing order and path quality apart, and plots its counts",
  SLIDE,
  async (app, page) => {
    const { panes, carveSteps, steps } = await app.open(
      "problem=swamp&solve=greedy,astar,dijkstra&step=end",
    );
    const gold = await page
      .locator("#race .best")
      .evaluateAll((all) =>
        all.map((cell) => cell.closest("tbody").querySelector(".name").textContent),
      );
    assert.deepEqual(gold, ["A*", "Dijkstra"]);
    assert.match(
      await page.locator("#race-table tbody").first().innerText(),
      /finished 1st[^]*\+\d+%/,
    );
    assert.match(await page.locator("#race-table thead").innerText(), /Cost/);

    await page.locator('#curves[aria-busy="false"]').waitFor();
    const ends = await page
      .locator("#curves figure:first-child .whole .end")
      .evaluateAll((all) => all.map(({ points }) => points[0].x));
    panes.forEach(({ solveSteps }, index) =>
      assert.ok(Math.abs(ends[index] - (100 * solveSteps) / (steps - carveSteps)) < 0.01),
    );
    await page.locator("#curves .plot").first().click();
    assert.ok(Math.abs((await app.settled()).step - (carveSteps + steps) / 2) < 4);
  },
);

scenario(
  "four mazes fill a good share of a slide, and their carving is shown once",
  SLIDE,
  async (app, page) => {
    await app.open("solve=bfs,astar,greedy,dfs&gen=wilson");
    assert.equal(await page.locator(".pane:visible").count(), 1);
    await app.until(({ panes }) => panes[3].solveSteps > 0);
    await app.press("End");
    assert.equal(await page.locator(".pane:visible").count(), 4);
    const { size } = await app.cell(0, 0);
    assert.ok((4 * 32 * 22 * size ** 2) / (1280 * 720) > 0.29);
  },
);

scenario(
  "options say whether the heuristic is admissible, and what conventions fix",
  { viewport: { width: 1400, height: 720 } },
  async (app, page) => {
    await app.open("problem=swamp&solve=astar&step=40");
    await app.click("Options");
    await page
      .getByText("Admissible here: it never overestimates, so the path is the cheapest.")
      .waitFor();
    await app.type("Weight of the heuristic", "3");
    await page.getByText(/Not admissible here.*up to 3 times the least/).waitFor();
    await app.press("Escape", "End", "ArrowLeft", "ArrowLeft");
    assert.match(await page.locator("#step-label").textContent(), /^A\* \(weight 3\)/);
    assert.match(await page.locator("#sentence").innerText(), /3 × \d+/);

    await app.open("problem=rocks&solve=dfs&step=end");
    await page.getByText("More options").click();
    await page.getByLabel("Conventions").selectOption("pacman");
    await app.settled();
    const file = command(["generate", "--problem", "rocks", "--format", "clew"]);
    const { expanded } = JSON.parse(
      command(["solve", "-", "--solver", "dfs", "--conventions", "pacman"], file),
    );
    assert.match(
      await page.locator("#panes .counts").textContent(),
      new RegExp(`^expanded ${expanded} `),
    );
    await app.click("Options");
    assert.ok(await page.getByLabel("Neighbour order").isDisabled());
  },
);

scenario("layers go on one pane or on all, and the link holds them", async (app, page) => {
  await app.open("problem=swamp&size=13x9&solve=dijkstra,astar&step=end");
  const plain = [await app.picture(0), await app.picture(1)];
  const changed = async () => [
    !plain[0].equals(await app.picture(0)),
    !plain[1].equals(await app.picture(1)),
  ];
  for (const layer of [
    "Came-from arrows",
    "Contours of g",
    "Contours of f",
    "Each cell's number",
    "Each cell's cost",
  ]) {
    await app.view(layer);
    assert.deepEqual(await changed(), [true, true], layer);
    await app.view(layer);
    assert.deepEqual(await changed(), [false, false], layer);
  }
  await app.click("View");
  await page.getByLabel("The panes that layers go on").selectOption({ index: 2 });
  await page.getByLabel("Contours of h").check();
  await app.press("Escape");
  assert.deepEqual([await changed(), app.fields().layers], [[false, true], "none,h"]);
  await app.click("Close this pane");
  assert.equal(app.fields().layers, "h");
});

scenario("one key presents, in large type, and a clicker steps", SLIDE, async (app, page) => {
  await app.open("problem=trap&solve=astar,dijkstra,greedy,dfs&caption=Watch%20greedy&step=60");
  await app.press("p");
  await page.waitForFunction(() => document.fullscreenElement);
  await app.settled();
  for (const selector of [
    "#headline b",
    "#sentence",
    "#pseudocode li",
    ".pick.solve",
    "#panes .counts",
  ]) {
    const text = page.locator(`${selector}:visible`).first();
    assert.ok(
      (await text.evaluate((one) => parseFloat(getComputedStyle(one).fontSize))) >= 19,
      selector,
    );
  }
  assert.ok(await page.isHidden(".masthead"));
  assert.equal((await app.press("PageDown", "PageDown", "PageUp")).step, 61);
  await app.press("Escape");
  assert.ok((await page.isVisible(".masthead")) && (await page.isHidden("#inspector")));
});

scenario("each algorithm has a page, whose maze and race both open", async (app, page) => {
  const { generators, solvers } = JSON.parse(command(["list"]));
  await page.goto(`${app.address}about.html`);
  const pages = await page.locator(".cards a").evaluateAll((all) => all.map(({ href }) => href));
  assert.equal(pages.length, generators.length + solvers.length);
  const links = [];
  for (const [index, { name, pseudocode, cost }] of [...generators, ...solvers].entries()) {
    const { text, scenes, image } = await page.evaluate(async (url) => {
      const whole = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
      return {
        text: whole.body.textContent,
        scenes: [...whole.querySelectorAll('a[href^="../#"]')].map((link) =>
          link.getAttribute("href").slice(4),
        ),
        image: new URL(whole.querySelector('[property="og:image"]').content, url).pathname,
      };
    }, pages[index]);
    for (const part of [name, cost, ...pseudocode, "Best raced against", "Steps "])
      assert.ok(text.includes(part), `${name}: ${part}`);
    assert.deepEqual([scenes.length, image], [2, "/preview.png"]);
    links.push(...scenes);
  }
  for (const link of links)
    assert.doesNotThrow(() => command(["generate", "--link", link, "--format", "link"]), link);

  await page.goto(pages[0]);
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.waitForFunction(() => window.clew?.state().step > 5);
});
