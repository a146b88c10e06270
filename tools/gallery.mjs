// Has the built product draw the docs' pictures, and rewrites the tables in docs/algorithms.md.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { STARTERS } from "../web/js/own/starters.js";
import { launchChromium } from "./chromium.mjs";
import { serve } from "./serve.mjs";

const { PNG } = createRequire(new URL("../web/package.json", import.meta.url))("pngjs");

const SEEDS = ["1", "2", "3", "4", "5"];
const GUARANTEES = {
  connected: "Connected",
  perfect: "Perfect",
  uniform: "Perfect and uniform",
  "finds-path": "Any path",
  "fewest-moves": "Fewest moves",
  shortest: "Shortest, ignoring terrain",
  cheapest: "Cheapest",
};
/** How far through its phase an algorithm shows its working best, where that is not halfway. */
const MOMENTS = {
  wilson: 0.86,
  sidewinder: 0.55,
  "aldous-broder": 0.08,
  "origin-shift": 0.1,
  "blobby-division": 0.19,
  "water-test": 0.7,
  cave: 0.97,
};

const clew = (...words) =>
  JSON.parse(execFileSync("build/native/clew", words, { maxBuffer: 1 << 28 }));

/** The percentage of open cells that are dead ends, over a few large mazes. */
function deadEnds({ id, shapes }) {
  let [cells, ends] = [0, 0];
  for (const seed of SEEDS) {
    const flags = ["--shape", shapes[0], "--size", "200x200", "--generator", id, "--seed", seed];
    const { nodes, links } = clew("generate", ...flags, "--format", "graph");
    const degrees = new Map();
    for (const cell of links.flatMap(({ source, target }) => [source, target]))
      degrees.set(cell, (degrees.get(cell) ?? 0) + 1);
    cells += nodes.length;
    ends += [...degrees.values()].filter((degree) => degree === 1).length;
  }
  return `${((100 * ends) / cells).toFixed(1)}%`;
}

const { server, address } = await serve("build/site", 0);
const browser = await launchChromium();
const page = await browser.newPage({ colorScheme: "dark", serviceWorkers: "block" });

async function open(link) {
  await page.goto("about:blank");
  await page.goto(`${address}#${link}`);
  await page.waitForFunction(
    () => window.clew && !window.clew.state().busy && window.clew.state().steps,
  );
  return page.evaluate(() => window.clew.state());
}

/** Saves a picture of a scene part of the way through a phase. */
async function portrait(name, link, phase, share) {
  const { carveSteps, steps } = await open(`${link}&step=end`);
  const step = phase === "carve" ? carveSteps * share : carveSteps + (steps - carveSteps) * share;
  await open(`${link}&step=${share === 1 ? "end" : 2 * Math.round(step / 2)}`);
  await page.locator("#panes .viewport").screenshot({ path: `docs/images/${name}.png` });
  return `<img src="images/${name}.png" width="210" alt="${name} ${share === 1 ? "solved" : "in mid-run"}">`;
}

function describe({ id, name, summary, options }) {
  const settings = options.map((option) => `\`${option.id}\``).join(", ");
  return `**${name}** \`${id}\`<br>${summary}${settings && `<br>Options: ${settings}`}`.replace(
    /A\*/g,
    "A\\*",
  );
}

mkdirSync("docs/images", { recursive: true });
const RACE = "problem=trap&solve=astar,dijkstra,greedy,dfs";
await open(`${RACE}&step=end`);
await page.getByRole("button", { name: "Export" }).click();
await page.locator("#export-format").selectOption("gif");
await page.locator("#export-height").selectOption("540");
const recording = page.waitForEvent("download", { timeout: 0 });
await page.locator("#export-save").click();
await (await recording).saveAs("docs/images/race.gif");

await page.setViewportSize({ width: 1400, height: 860 });
await open("size=22x15&gen=backtracker,prim-frontier,wilson,kruskal&together=1&step=600");
await page.locator('#carvers[aria-busy="false"]').waitFor();
await page.screenshot({ path: "docs/images/clew.png" });

await page.setViewportSize({ width: 1350, height: 850 });
await open(`${RACE}&layers=f,g,from,none&step=end`);
await page.locator('#curves[aria-busy="false"]').waitFor();
await page.screenshot({ path: "docs/images/watch.png" });

await page.setViewportSize({ width: 1280, height: 720 });
const caption = encodeURIComponent("A good guess saves work, but only g keeps it honest");
await open(`problem=swamp&solve=astar,dijkstra,greedy,bfs&caption=${caption}&step=110`);
await page.keyboard.press("p");
await page.locator("#pseudocode [aria-current]").waitFor();
await page.waitForFunction(() => !window.clew.state().busy);
await page.screenshot({ path: "docs/images/present.png" });
await page.keyboard.press("Escape");

await page.setViewportSize({ width: 1350, height: 850 });
await open("size=24x16&gen=prim,wilson&lens=order&step=0");
await page.getByRole("button", { name: "All generators" }).click();
await page.keyboard.press("End");
await page.waitForFunction(() => !window.clew.state().busy && !window.clew.state().playing);
await page.locator('#carvers[aria-busy="false"]').waitFor();
await page.screenshot({ path: "docs/images/sheet.png" });

await page.setViewportSize({ width: 1200, height: 680 });
await open("tour=search&slide=5");
for (const place of ["3,0", "4,0", "4,1", "5,1", ""]) {
  await page.fill("#question-answer", place);
  await page.click("#question-check");
}
await page.waitForFunction(() => !window.clew.state().busy);
await page.screenshot({ path: "docs/images/lesson.png" });
await page.click("#lesson-close");

await page.setViewportSize({ width: 1200, height: 760 });
await open("step=end");
await page.getByRole("button", { name: "Export" }).click();
await page.locator("#export-format").selectOption("pdf");
await page.click("#export-book");
await page.locator('#book[aria-busy="false"] #book-spread').fill("7");
await page.locator("#book").screenshot({ path: "docs/images/book.png" });
await page.keyboard.press("Escape");

await page.setViewportSize({ width: 1000, height: 640 });
await open("shape=graph&solve=astar&step=end");
await page.locator("#panes .viewport").screenshot({ path: "docs/images/romania.png" });

const solids = ["shape=cube", "wrap=torus&seed=3", "shape=sphere&seed=2", "wrap=mobius&size=40x6"];
const views = [];
await page.emulateMedia({ reducedMotion: "reduce" });
await page.setViewportSize({ width: 700, height: 680 });
for (const solid of solids) {
  await open(`${solid}&solid=1&solve=bfs&step=end`);
  views.push(PNG.sync.read(await page.locator("#panes .viewport").screenshot()));
}
const [{ width, height }] = views;
const sheet = new PNG({ width: 2 * width, height: 2 * height });
views.forEach((view, i) =>
  PNG.bitblt(view, sheet, 0, 0, width, height, (i % 2) * width, (i >> 1) * height),
);
writeFileSync("docs/images/solids.png", PNG.sync.write(sheet));
await page.emulateMedia({ reducedMotion: "no-preference" });

await page.setViewportSize({ width: 1350, height: 850 });
const hasty = STARTERS.solve.js.replace("queue.shift()", "queue.pop()");
await page.evaluate(
  (source) => window.clew.load({ solve: "own", code: [{ name: "My solver", source }] }),
  hasty,
);
await page.getByRole("button", { name: "Edit the code" }).click();
await page.getByRole("button", { name: "Check my algorithm" }).click();
await page.locator("#code-result table").waitFor();
await page.waitForFunction(() => !window.clew.state().busy);
await page.keyboard.press("End");
await page.waitForFunction(() => window.clew.state().panes[0].outcome);
await page.screenshot({ path: "docs/images/own-code.png" });
await page.getByRole("button", { name: "Close the editor" }).click();

await page.getByRole("link", { name: "Lab", exact: true }).click();
await page.getByText("mazes in").waitFor();
await page.screenshot({ path: "docs/images/lab.png" });
await page.goto(`${address}#tab=lab&sizes=10&seeds=2&gen=eller&solve=`);
await page
  .locator("figure", { hasText: "Eller" })
  .filter({ hasText: "each possible maze" })
  .screenshot({ path: "docs/images/bias.png" });

await page.setViewportSize({ width: 1200, height: 720 });
const settled = () => page.waitForFunction(() => !window.clew.state().busy);
await open("shape=hex&size=22x15&gen=wilson&loops=6&step=end");
await page.getByRole("link", { name: "Draw" }).click();
await settled();
await page.getByRole("button", { name: "From Watch" }).click();
await page.getByLabel("Water test").check();
await settled();
await page.screenshot({ path: "docs/images/draw.png" });

await open("tab=play&view=first&size=9x7&gen=kruskal&seed=otter&coins=14");
await page.screenshot({ path: "docs/images/play.png" });

await page.setViewportSize({ width: 1200, height: 620 });
await open("tab=crossword&build=greedy,backtracking");
await page.keyboard.press("End");
await settled();
await page.screenshot({ path: "docs/images/crossword.png" });

const press = async (...names) => {
  for (const name of names) {
    await page.getByRole("button", { name, exact: true }).first().click();
    await settled();
  }
};
await press("Solve it");
await page.selectOption("#cw-scope", "word");
await press("Reveal", "Open");
await page
  .getByLabel("A list of words")
  .fill("Birds\nheron,Fisher\nwren,Singer\nswallow,It brings summer\negret,Wader");
await press("Done");
await open("tab=play&mode=program&size=7x5");
await press("repeat until goal", "go right", "Your work");
await page.waitForFunction(() =>
  [...document.querySelectorAll("#work[open] canvas")]
    .at(-1)
    ?.getContext("2d")
    .getImageData(0, 100, 300, 1)
    .data.some(Boolean),
);
await page.locator("#work").screenshot({ path: "docs/images/work.png" });

await page.setViewportSize({ width: 334, height: 609 });
const { generators, solvers, shapes: allShapes } = clew("list");
/** Names whichever are fewer: the shapes that an algorithm works on, or those that it does not. */
function shapeList(shapes) {
  const named = (ids) => ids.map((id) => `\`${id}\``).join(" ");
  const others = allShapes.filter((shape) => !shapes.includes(shape));
  if (others.length === 0) return "all";
  return others.length < shapes.length ? `all but ${named(others)}` : named(shapes);
}
const sceneOn = (shape) => (shape === "tile" ? "shape=tile&size=43x30" : "size=17x12");
const tables = { generators: [], solvers: [], shapes: [] };
for (const generator of generators) {
  const { id, shapes, guarantee } = generator;
  const picture = await portrait(
    id,
    `${sceneOn(shapes[0])}&gen=${id}`,
    "carve",
    MOMENTS[id] ?? 0.5,
  );
  tables.generators.push([
    picture,
    describe(generator),
    shapeList(shapes),
    GUARANTEES[guarantee],
    deadEnds(generator),
  ]);
}
for (const solver of solvers) {
  const { id, shapes, guarantee, mayGiveUp } = solver;
  const maze =
    shapes[0] === "tile"
      ? "gen=cave&diagonal=1"
      : `gen=growing-tree&loops=20&terrain=${Number(id === "dijkstra")}`;
  const picture = await portrait(id, `${sceneOn(shapes[0])}&${maze}&solve=${id}`, "solve", 0.7);
  tables.solvers.push([
    picture,
    describe(solver),
    shapeList(shapes),
    GUARANTEES[guarantee] + (mayGiveUp ? "; may give up" : ""),
  ]);
}
const pictures = [];
for (const [shape, size] of Object.entries({
  tile: "37x26",
  hex: "15x12",
  triangle: "23x10",
  polar: "9",
  octagon: "15x10",
  voronoi: "15x10",
})) {
  pictures.push(
    await portrait(shape, `shape=${shape}&size=${size}&solve=bfs&loops=15`, "solve", 1),
  );
}
tables.shapes.push(pictures);
await browser.close();
server.close();

// Each table's rows follow its comment, its heading and its rule.
let text = readFileSync("docs/algorithms.md", "utf8");
for (const [name, rows] of Object.entries(tables)) {
  const body = rows.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
  text = text.replace(
    new RegExp(`(<!-- ${name}: .*\\n\\n\\|.*\\n\\|.*\\n)(\\|.*\\n)*`),
    (_, head) => head + body,
  );
}
writeFileSync("docs/algorithms.md", text);
