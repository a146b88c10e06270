// Installs the npm package far from the checkout, and uses it as its README does.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { serve } from "../../tools/serve.mjs";
import { openBook, RECIPE } from "../browser/books.mjs";
import { fromRoot, fromWeb, scenario } from "../browser/harness.mjs";

const work = mkdtempSync(join(tmpdir(), "clew-"));
after(() => rmSync(work, { recursive: true }));
const { server, address } = await serve(work, 0);
after(() => server.close());

const OPTIONS = { cwd: work, maxBuffer: Infinity, stdio: "pipe", timeout: 120_000 };
const run = (program, words, input) => execFileSync(program, words, { ...OPTIONS, input });
const save = (name, contents) => writeFileSync(join(work, name), contents);

const tarball = readdirSync(fromRoot("build/dist")).find((name) => name.endsWith(".tgz"));
save("package.json", '{ "type": "module" }');
run("npm", ["install", "--offline", "--no-audit", fromRoot(`build/dist/${tarball}`)]);
const installed = join(work, "node_modules/clew-maze");
const bin = join(work, "node_modules/.bin/clew-maze");
const native = (line, input) => run(fromRoot("build/package/clew"), line.split(" "), input);
const npx = (line, input) => run(bin, line.split(" "), input);
const clew = await import(pathToFileURL(join(installed, "dist/index.js")));

const readme = readFileSync(join(installed, "README.md"), "utf8");
const blocksOf = (language) =>
  [...readme.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const examples = blocksOf("js").map((code, index) => {
  save(`example-${index}.js`, code);
  return `example-${index}.js`;
});
const printedInNode = examples.map((name) => run(process.execPath, [name]).toString().trim());

test("the README's examples say what they should, and its commands run", () => {
  const printed = printedInNode.join("\n");
  const { hash } = JSON.parse(
    native("generate --size 40x30 --generator wilson --seed otter --format graph"),
  );
  for (const words of [hash, "A wall stands east of 3,2.", "true true", "%PDF-", "generator "])
    assert.ok(printed.includes(words), words);
  assert.match(run("sh", ["-ec", blocksOf("sh").join("")]).toString(), /"outcome":"solved"/);
  assert.equal(readFileSync(join(work, "mazes.pdf"), "latin1").slice(0, 5), "%PDF-");
});

test("its types take the examples, and refuse a wrong option", () => {
  const words = "--noEmit --checkJs --strict --module nodenext --target es2023".split(" ");
  const tsc = (...files) =>
    spawnSync(fromRoot("web/node_modules/.bin/tsc"), [...words, ...files], OPTIONS).stdout;
  assert.equal(tsc(...examples).toString(), "");
  save("wrong.ts", 'import { generate } from "clew-maze";\ngenerate({ shape: "blob" });');
  assert.match(tsc("wrong.ts").toString(), /"blob"/);
});

scenario(
  "the examples print the same in a bundled page and in its Worker",
  { site: address },
  async (_, page) => {
    const imports = examples.map((name) => `await import("./${name}");`).join("\n");
    save(
      "all.js",
      `const lines = [];
    console.log = (...words) => lines.push(words.join(" "));
    ${imports}
    postMessage(lines.join("\\n"));`,
    );
    fromWeb("esbuild").buildSync({
      absWorkingDir: work,
      entryPoints: ["all.js"],
      outdir: "bundled",
      format: "esm",
      bundle: true,
      splitting: true,
      logLevel: "error",
    });
    save("index.html", '<!doctype html><title>Examples</title><link rel="icon" href="data:,">');
    await page.goto(address);
    const printed = await page.evaluate(() => {
      const from = (source) =>
        new Promise((done, fail) =>
          Object.assign(source, { onmessage: ({ data }) => done(data), onerror: fail }),
        );
      const script = new URL("bundled/all.js", location.href).href;
      return Promise.all([
        from(window),
        from(new Worker(script, { type: "module" })),
        import(script),
      ]);
    });
    assert.deepEqual(printed.slice(0, 2), Array(2).fill(printedInNode.join("\n")));
  },
);

test("all that making and solving load is at most 200 KB gzipped", () => {
  save("core.js", 'export { generate, solve, steps, statistics } from "clew-maze";');
  const { outputFiles, metafile } = fromWeb("esbuild").buildSync({
    absWorkingDir: work,
    entryPoints: ["core.js"],
    outdir: "core",
    format: "esm",
    bundle: true,
    splitting: true,
    minify: true,
    write: false,
    metafile: true,
  });
  const loaded = new Set(["core/core.js"]);
  for (const name of loaded)
    for (const { path, kind } of metafile.outputs[name].imports)
      if (kind === "import-statement") loaded.add(path);
  const sizes = [...loaded].map(
    (name) =>
      gzipSync(outputFiles.find(({ path }) => path.endsWith(name)).contents, { level: 9 }).length,
  );
  const size = sizes.reduce((sum, one) => sum + one);
  assert.ok(size > 50_000 && size <= 200_000, `${size} bytes`);
});

test("on every shape, each algorithm gives the command's maze and path", async () => {
  const { shapes, generators, solvers } = await clew.catalogue();
  let count = 0;
  for (const shape of shapes.filter((id) => /^[a-z]+$/.test(id) && !id.endsWith("graph"))) {
    const size = ["polar", "cube", "sphere"].includes(shape) ? "5" : "9x7";
    const [own, searches] = [generators, solvers].map((all) =>
      all.filter((one) => one.shapes.includes(shape)),
    );
    for (
      let index = 0;
      index < Math.max(own.length, searches.length) && own.length > 0;
      index += 1
    ) {
      const [generator, solver] = [own, searches].map((all) => all[index % all.length].id);
      const line = `generate --shape ${shape} --size ${size} --generator ${generator} --seed ${index}`;
      const maze = await clew.generate({ shape, size, generator, seed: index });
      const graph = JSON.parse(native(`${line} --format graph`));
      assert.deepEqual(
        [maze.hash, maze.start, maze.goal],
        [graph.hash, graph.start, graph.goal],
        line,
      );
      const passages = maze.cells.flatMap(({ id, neighbours }) =>
        neighbours.filter((other) => other > id).map((other) => `${id} ${other}`),
      );
      const links = graph.links.map(({ source, target }) =>
        [source, target].sort((a, b) => a - b).join(" "),
      );
      assert.deepEqual(passages.sort(), links.sort(), line);
      assert.deepEqual(
        await clew.solve(maze, { solver }),
        JSON.parse(native(`solve - --solver ${solver}`, native(line))),
        `${line} ${solver}`,
      );
      count += 1;
    }
  }
  assert.ok(count > 100, `${count} pairs`);
});

test("it gives the corpus's mazes", async () => {
  const links = JSON.parse(readFileSync(fromRoot("tests/fixtures/v1/links.json")));
  for (const [link, panes] of Object.entries(links))
    if (!link.includes("step=") && panes.every(([hash]) => hash === panes[0][0]))
      assert.equal((await clew.generate({ link: `#${link}` })).hash, panes[0][0], link);
});

test("walls, steps and statistics agree with the passages", async () => {
  const [maze, other] = await Promise.all([
    clew.generate({ size: [60, 50], generator: "kruskal", loops: 30 }),
    clew.generate(),
  ]);
  const offsets = { north: -60, east: 1, south: 60, west: -1 };
  for (const { id, walls, neighbours, lines } of maze.cells) {
    for (const [side, offset] of Object.entries(offsets))
      assert.equal(walls[side], !neighbours.includes(id + offset));
    assert.equal(lines.length, 4 - neighbours.length);
  }
  const carved = maze.cells.map(() => []);
  // Another maze's steps come between its own.
  const others = await clew.steps(other);
  for (const { changes } of await clew.steps(maze)) {
    for (const { id, neighbours } of changes) carved[id] = neighbours;
    others.next();
  }
  assert.deepEqual(
    carved,
    maze.cells.map(({ neighbours }) => neighbours),
  );
  const { steps, length } = await clew.solve(maze, { solver: "bfs" });
  assert.equal([...(await clew.steps(maze, { solver: "bfs" }))].length, steps);
  const figures = await clew.statistics(structuredClone(maze));
  assert.equal(figures.length, length);
  assert.equal(figures.deadEnds, carved.filter((ways) => ways.length === 1).length);
  assert.equal(figures.loops, carved.flat().length / 2 - carved.length + 1);
});

test("what it writes it reads again, and a difficulty gives the command's seed", async () => {
  const maze = await clew.generate({ size: "12x9", effort: [90, 100] });
  assert.equal(
    maze.hash,
    JSON.parse(native("generate --size 12x9 --effort 90-100 --format graph")).hash,
  );
  const { effort } = await clew.statistics(maze);
  assert.ok(effort >= 90 && effort <= 100);
  for (const format of ["text", "png", "graph", "clew", "link"])
    assert.equal((await clew.read(await clew.write(maze, format))).hash, maze.hash, format);
  const tiles = await clew.generate({ link: maze.link, tiles: true });
  for (const format of ["csv", "xlsx", "makecode", "tiled"])
    assert.equal((await clew.read(await clew.write(maze, format))).hash, tiles.hash, format);
  const puzzle = await clew.crossword("word;clue\nmaze;A puzzle\nzebra;Striped\narea;Extent");
  assert.equal(puzzle.clues.length, 3);
  assert.deepEqual(JSON.parse(await clew.writeCrossword(puzzle, "ipuz")).dimensions, {
    width: puzzle.width,
    height: puzzle.height,
  });
  for (const [format, start] of Object.entries({ pdf: "%PDF", xlsx: "PK" }))
    assert.ok(
      Buffer.from(await clew.writeCrossword(puzzle, format))
        .toString("latin1")
        .startsWith(start),
    );
});

test("a bad argument is named, and does no harm", async () => {
  const maze = await clew.generate();
  for (const [field, call] of [
    ["size", () => clew.generate({ size: "0x0" })],
    ["size", () => clew.generate({ size: [99_999, 99_999] })],
    ["generator", () => clew.generate({ generator: "eller", shape: "polar", size: 4 })],
    ["algorithm", () => clew.generate({ algorithm: "prim" })],
    ["loops", () => clew.generate({ loops: NaN })],
    ["options", () => clew.generate("40x30")],
    ["length", () => clew.generate({ size: "3x3", length: "50-" })],
    ["effort", () => clew.generate({ effort: "hard" })],
    ["maze", () => clew.solve(clew.generate())],
    ["solver", () => clew.solve(maze, { solver: "a*?" })],
    ["solver", () => clew.steps(maze, { solver: "wilson" })],
    ["goal", () => clew.solve(maze, { goal: 1e9 })],
    ["start", () => clew.solve(maze, { start: [500, 500] })],
    ["data", () => clew.read(7)],
    ["data", () => clew.read("")],
    ["format", () => clew.write(maze, "docx")],
    ["width", () => clew.write(maze, "png", { width: 1 })],
    ["paper", () => clew.write(maze, "pdf", { paper: "a0" })],
    ["lenght", () => clew.book({ Sections: [{ Maze: {}, lenght: "9-" }] })],
    ["shpae", () => clew.book({ sections: [{ maze: { Gen: "prim", shpae: "hex" } }] })],
    ["trim", () => clew.book({ ...RECIPE, trim: "1x1" })],
  ])
    await assert.rejects(call, (error) => {
      assert.ok(
        error instanceof clew.ClewError && error.message.includes(field),
        `${call}: ${error.stack}`,
      );
      assert.equal(error.field, field, String(call));
      return true;
    });
  assert.equal((await clew.generate()).hash, maze.hash);
});

test("its command prints what the native one does, through pipes of any size", () => {
  const large = native("generate --size 400x400 --format text");
  for (const [line, input] of [
    ["list"],
    ["--help"],
    ["lab --sizes 5 --seeds 3 --generators prim --jobs 2 --format json"],
    ["generate --size 400x400 --format text"],
    ["generate --shape hex --size 9x9 --format png"],
    ["solve - --solver astar", large],
    ["convert - --format csv", large],
    ["crossword - --seed 1", "maze,A puzzle\nzebra,Striped\nÉclair,Cake"],
  ])
    assert.ok(npx(line, input).equals(native(line, input)), line);
  const refused = spawnSync(bin, ["generate", "--size", "0x0", "-o", "none.pdf"], OPTIONS);
  assert.deepEqual([refused.status, readdirSync(work).includes("none.pdf")], [2, false]);
  assert.match(refused.stderr.toString(), /size/);
});

scenario("a recipe gives the same bytes in the page, the package and its command", async (app) => {
  await app.open("step=end");
  await openBook(app, RECIPE);
  save("mine.book.json", await app.download("Save the recipe"));
  const fromPage = await app.download("Download the PDF");
  npx("book mine.book.json -o book.pdf");
  assert.ok(readFileSync(join(work, "book.pdf")).equals(fromPage));
  assert.ok(fromPage.equals((await clew.book(RECIPE)).bytes));
});
