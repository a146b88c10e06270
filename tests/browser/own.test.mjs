// Writing code, and what it can do once it has run.
import assert from "node:assert/strict";
import { STARTERS } from "../../web/js/own/starters.js";
import { choose, exported } from "./dialogs.mjs";
import { command, graphOf, scenario } from "./harness.mjs";
import {
  A_STAR_IN_PYTHON,
  blindSearch,
  load,
  race,
  sceneWith,
  write,
  written,
} from "./own-code.mjs";

const WIDE = { viewport: { width: 1360, height: 760 } };
const RACE = "size=9x7&loops=20&solve=dfs,bfs&step=end";
const SHAPES = ["square", "tile", "hex", "triangle", "polar"];
const sceneOf = (page) => page.evaluate(() => window.clew.scene());
const ended = async (app) => {
  await app.page.locator("#skip-forward").focus();
  return (await app.press("End")).panes;
};

scenario(
  "a starter races, is edited and kept, and travels in the link",
  WIDE,
  async (app, page) => {
    const heavy = [];
    page.on("request", (request) => heavy.push(...(request.url().match(/(?<=heavy\/).*/) ?? [])));
    await app.open(RACE);
    assert.deepEqual(heavy, []);
    await app.choose(0, "solve", "own");
    assert.equal(await written(page), STARTERS.solve.js);
    assert.deepEqual(heavy.sort(), ["editor.js", "javascript.js", "quickjs.wasm"]);
    const [own, builtIn] = await ended(app);
    assert.deepEqual([own.length, own.visited], [builtIn.length, builtIn.visited]);

    await write(app, "maze.nei");
    await page.keyboard.type("g");
    await page.getByRole("option", { name: "neighbours" }).click();
    assert.equal(await written(page), "maze.neighbours");
    await write(app, blindSearch("pop"));
    const { panes, playing, step, carveSteps } = await app.press("Control+Enter");
    assert.ok(playing && panes[0].carved && step - carveSteps < 30);
    const { visited } = (await ended(app))[0];
    assert.notEqual(visited, own.visited);

    await app.type("Name", "<b>Deep</b>");
    await page.getByText("Calls and files").click();
    const file = await app.download("Save as a file");
    assert.equal(String(file), blindSearch("pop"));
    const other = await app.another(`${new URL(page.url()).hash.slice(1)}&step=end`);
    assert.equal((await other.settled()).panes[0].visited, visited);
    await other.page.getByRole("button", { name: "Solver: <b>Deep</b>" }).waitFor();

    await other.open("size=5x5&step=end");
    assert.equal((await other.work())[0].split(" ·")[0], "<b>Deep</b>: Algorithm");
    await other.openWork("<b>Deep</b>");
    assert.equal(await written(other.page), blindSearch("pop"));
    assert.equal((await ended(other))[1].outcome, "solved");
  },
);

scenario(
  "another language's starter takes nothing away, and a file's Python waits",
  WIDE,
  async (app, page) => {
    await app.open(RACE);
    await app.choose(0, "solve", "own");
    await write(app, blindSearch("pop"));
    await page.getByLabel("Language").selectOption("python");
    assert.equal(await written(page), STARTERS.solve.python);
    const [own, builtIn] = await ended(app);
    assert.equal(own.visited, builtIn.visited);
    assert.equal((await app.work()).length, 1);

    const buffer = Buffer.from(A_STAR_IN_PYTHON);
    await page.setInputFiles("#code-file", { name: "star.py", mimeType: "", buffer });
    await page.getByText("press Run if you trust it").waitFor();
    assert.equal((await sceneOf(page)).code[0].source, STARTERS.solve.python);
    await app.click("Run");
    assert.ok((await ended(app))[0].visited < builtIn.visited);
  },
);

scenario("Python from a link is shown first, and runs on a click", async (app, page) => {
  const scene = JSON.stringify(sceneWith("python", A_STAR_IN_PYTHON));
  const link = String(command(["convert", "-", "--format", "link"], scene))
    .trim()
    .slice(1);
  let isFetched = false;
  page.on("request", (request) => (isFetched ||= request.url().includes("heavy/py")));
  for (const path of ["embed.html", ""]) {
    await page.goto("about:blank");
    await page.goto(`${app.address}${path}#${link}&step=end`);
    const { panes } = await app.settled();
    assert.equal(await page.locator(".consent pre").textContent(), A_STAR_IN_PYTHON);
    assert.deepEqual([panes[1].outcome, isFetched], [null, false]);
  }
  const { panes } = await app.click("Run this Python");
  assert.equal(panes[1].length, panes[0].length);

  await page.reload();
  assert.equal((await app.settled()).panes[1].outcome, "solved");

  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  await app.open(`tab=lab&sizes=5&seeds=3&gen=prim&solve=own&${link.match(/code=[^&]*/)}`);
  await page.getByText("Not run").waitFor();
  await app.click("Run this Python");
  await page.getByText(/mazes in [\d.]+ s/).waitFor();
});

scenario("edits that were not run come back to their own pane", WIDE, async (app, page) => {
  await app.open("step=end");
  const code = ["shift", "pop"].map((take) => ({ name: take, source: blindSearch(take) }));
  await load(app, { solve: "own,own:n=2", code, step: "end" });
  const edit = async (pane) => {
    await page.getByRole("button", { name: "Edit the code" }).nth(pane).click();
    await app.settled();
    return written(page);
  };
  await edit(1);
  await write(app, "// A draft");
  assert.deepEqual([await edit(0), await edit(1)], [code[0].source, "// A draft"]);
  await app.work();
  await page.reload();
  await app.settled();
  assert.equal(await edit(1), "// A draft");
  await page.getByText("not yet run").waitFor();
  await app.openWork("pop");
  assert.deepEqual(
    (await sceneOf(page)).code.map(({ source }) => source),
    [code[0].source, "// A draft"],
  );
});

scenario("habits from elsewhere work, or are told what is wrong", async (app) => {
  await app.open("step=end");
  for (const [language, source, message] of [
    ["js", "function solve(maze) { maze.start.seen = true; }", /cannot be changed, so keep seen/],
    ["js", "async function solve() {}", /no async/],
    ["js", "console.time(); if (require.main !== module) throw [...maze.goal];", /\[8,6\]/],
    [
      "python",
      "import queue\ndef solve(maze: Grid) -> list[Cell]:\n    queue.Queue().get()",
      /Is a queue empty/,
    ],
  ])
    assert.match((await race(app, language, source)).failure.message, message);
});

scenario("it carves and solves on every shape, the same each time", async (app, page) => {
  await app.open("step=end");
  const code = ["generate", "solve"].map((task) => ({ language: "js", source: STARTERS[task].js }));
  const run = async (shape, seed) =>
    (
      await load(app, {
        shape,
        seed,
        gen: "own",
        solve: ["own:n=2", "dijkstra"],
        code,
        step: "end",
      })
    ).panes;
  let own, rival;
  for (const shape of SHAPES) {
    [own, rival] = await run(shape, "a");
    assert.deepEqual(
      [own.outcome, own.hash, own.length],
      ["solved", rival.hash, rival.length],
      shape,
    );
  }
  await page.reload();
  await app.settled();
  assert.notEqual((await run("polar", "b"))[0].hash, own.hash);
  assert.equal((await run("polar", "a"))[0].hash, own.hash);
});

scenario("a maze that code has carved exports, and goes to Play", async (app, page) => {
  await app.open("step=end");
  const own = await race(app, "js", STARTERS.generate.js, { gen: "own", solve: "astar", loops: 0 });
  const text = await exported(app, "text");
  assert.equal(JSON.parse(command(["solve", "-"], text)).length, own.length);
  await app.press("Escape");
  await page.getByRole("link", { name: "Play" }).click();
  assert.equal((await app.until(({ play }) => play?.shortest)).play.shortest, own.length);
});

scenario("a heuristic guides a built-in search", async (app, page) => {
  await app.open("problem=rocks&size=21x15&solve=astar,astar,dijkstra&step=end");
  await app.click("Options");
  await page.locator("#options").getByLabel("Heuristic", { exact: true }).selectOption("own");
  await app.settled();
  assert.equal(await written(page), STARTERS.heuristic.js);
  const [own, builtIn, blind] = await ended(app);
  assert.equal(own.visited, builtIn.visited);
  await write(app, "const heuristic = () => 0;");
  await app.press("Control+Enter");
  const [unguided] = await ended(app);
  assert.ok(unguided.visited > own.visited && unguided.length === blind.length);
});

const TALKER = {
  js: `function solve(maze) {
  let cell = maze.start;
  for (const path = [cell]; cell !== maze.goal; ) {
    console.log("<i>at</i>", cell);
    maze.show("so far", path);
    path.push((cell = maze.neighbours(cell).find(({ x }) => x > cell.x)));
    maze.mark(cell, path.length);
  }
  return missing;
}`,
  python: `def solve(maze):
    path = [maze.start]
    while path[-1] != maze.goal:
        print("<i>at</i>", path[-1])
        maze.show("so far", path)
        path.append(max(maze.neighbours(path[-1])))
        maze.mark(path[-1], len(path))

    return missing`,
};

scenario("the headline blames a broken generator, and not its solver", WIDE, async (app, page) => {
  await app.open("step=end");
  for (const [scene, role, said] of [
    [{ gen: "own", solve: "astar" }, "gen", /^[^*]* failed to carve a maze\.$/],
    [{ gen: "own", solve: "none" }, "gen", /^[^*]* failed to carve a maze\.$/],
    [{ gen: "prim", solve: "own" }, "solve", /^[^*]* failed\.$/],
  ]) {
    assert.equal((await race(app, "js", "oops(;", scene)).failure.role, role);
    assert.match((await page.locator("#headline p").innerText()).trim(), said);
  }
});

for (const [language, source] of Object.entries(TALKER)) {
  scenario(`the inspector steps through ${language}, up to its error`, WIDE, async (app, page) => {
    await app.open("step=end");
    const own = await race(app, language, source, { size: "4x1", solve: "own" });
    assert.deepEqual([own.outcome, own.failure.line, own.solveSteps], ["failed", 9, 4]);
    assert.match(await page.locator(".own-failure").innerText(), /^Line 9: .*missing/);

    const shown = async () => [
      await page
        .locator("#pseudocode li")
        .evaluateAll((all) => all.findIndex((li) => li.ariaCurrent) + 1),
      (await page.locator("#output").textContent()).trim().split("\n").at(-1),
      await page.locator("#exhibits tbody tr").count(),
    ];
    assert.deepEqual(await shown(), [9, "<i>at</i> (2, 0)", 3]);
    await app.press("ArrowLeft", "ArrowLeft");
    assert.deepEqual(await shown(), [6, "<i>at</i> (1, 0)", 2]);
    assert.equal(await page.locator(".own-failure").count(), 0);
    const lines = [];
    for (let i = 0; i < 4; i += 1) lines.push((await app.press(",")) && (await shown()).join());
    assert.ok(lines.includes("5,<i>at</i> (1, 0),1"), lines.join(" | "));
  });
}

scenario(
  "a syntax error is marked at its line, and a wall is not crossed unseen",
  WIDE,
  async (app, page) => {
    await app.open("step=end");
    const { failure } = await race(app, "js", "function solve(maze) {\n  return [maze.start;\n}");
    assert.deepEqual([failure.line, failure.message], [2, "SyntaxError: Unexpected token"]);
    await page.locator(".own-failure").getByRole("button").click();
    assert.equal(await page.locator(".cm-lintRange-error").textContent(), "return [maze.start;");

    const straight = "function solve() { return [0, 1, 2, 3, 4, 5, 6, 7, 8].map((x) => [x, 0]); }";
    const own = await race(app, "js", straight, { loops: 0, goal: "8,0" });
    const [, from, to] = own.failure.message.match(/\((\d), 0\) .*\((\d), 0\)/).map(Number);
    assert.match(own.failure.message, /wall/);
    assert.ok(
      !graphOf("size=9x7").links.some(({ source, target }) => source === from && target === to),
    );
  },
);

scenario("Difference finds where it leaves a built-in algorithm", WIDE, async (app, page) => {
  await app.open("step=end");
  const fields = { problem: "field", loops: 0 };
  const { carveSteps } = await race(app, "js", blindSearch("shift"), fields);
  await app.view("Difference");
  await app.click("Go to where they first differ");
  await page.getByText("They never differ").waitFor();
  await race(app, "js", blindSearch("pop"), { ...fields, lens: "difference" });
  await app.click("Go to where they first differ");
  await app.until(({ step }) => step === carveSteps + 2);
});

scenario("it solves again as a wall is drawn", async (app, page) => {
  await app.open("step=end");
  const fields = { problem: "field", size: "13x9", loops: 0 };
  assert.equal((await race(app, "js", blindSearch("shift"), fields)).length, 8);
  await app.click("Change");
  const [from, to] = [await app.cell(6, 2), await app.cell(6, 8)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await app.until(({ panes }) => panes[1].length === 14);
  await page.mouse.up();
  await app.settled();
  assert.equal((await app.press("Control+z")).panes[1].length, 8);
});

scenario("the Lab runs it over many mazes", WIDE, async (app, page) => {
  await app.open("step=end");
  await race(app, "js", blindSearch("shift"));
  await page.locator("a.to-lab:visible").click();
  await page.getByText(/200 mazes in [\d.]+ s/).waitFor();
  const [head, ...rows] = String(await app.download("Download CSV"))
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(","));
  const of = (solver, name) =>
    rows
      .filter((row) => row[head.indexOf("solver")] === solver)
      .map((row) => row[head.indexOf(name)]);
  assert.equal(of("own", "length").length, 200);
  for (const name of ["length", "visited"]) assert.deepEqual(of("own", name), of("bfs", name));
});

scenario("Open takes a trace for the maze on screen, however it is printed", async (app, page) => {
  const link = "size=9x7&loops=20";
  const scene = command(["generate", "--link", link, "--format", "clew"]);
  const json = command(["solve", "-", "--solver", "dfs", "--trace"], scene);
  const { visited, path } = JSON.parse(json);
  const lines = (cells, each) => cells.map(each).join("\r\n");
  for (const [name, text] of [
    ["a.json", json],
    ["b.csv", `Row;Col\n${lines(visited, ([x, y]) => `${y};${x}`)}`],
    [
      "c.txt",
      `Visited:\n${lines(visited, ([x, y]) => `(${y}, ${x})`)}\nPath:\n${lines(path, ([x, y]) => `(${y}, ${x})`)}`,
    ],
  ]) {
    await app.open(`${link}&solve=dfs&step=end`);
    await app.click("Open");
    await page.setInputFiles("#open-files", { name, mimeType: "", buffer: Buffer.from(text) });
    await app.until(({ panes }) => panes.length === 2);
    const [builtIn, own] = await ended(app);
    assert.deepEqual([own.outcome, own.visited], ["solved", builtIn.visited], name);
    if (name !== "b.csv") assert.equal(own.length, builtIn.length);
  }
  assert.match(await choose(page, ["maze.csv", "1,1,1\n0,0,0\n1,1,1"]), /Legend|Floor/i);
});
