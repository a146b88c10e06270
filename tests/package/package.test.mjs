// Unpacks what ./dev package made, far from the checkout, and uses it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { serve } from "../../tools/serve.mjs";
import { fromRoot, scenario } from "../browser/harness.mjs";

const work = mkdtempSync(join(tmpdir(), "clew-"));
after(() => rmSync(work, { recursive: true }));
const { server, address } = await serve(work, 0);
after(() => server.close());

const run = (program, words, options) =>
  execFileSync(program, words, { cwd: work, encoding: "utf8", ...options });

function unpack(ending, folder) {
  const name = readdirSync(fromRoot("build/dist")).find((file) => file.endsWith(ending));
  mkdirSync(folder, { recursive: true });
  run("cmake", ["-E", "tar", "xf", fromRoot(`build/dist/${name}`)], { cwd: folder });
  return folder;
}
const zipped = unpack(".zip", join(work, "host/some deep/path"));
const prefix = join(unpack(".tar.gz", join(work, "opt")), readdirSync(join(work, "opt"))[0]);

/** The installed command, with nothing in its environment. */
const clew = (line, input) => run(join(prefix, "bin/clew"), line.split(" "), { input, env: {} });
const MAZE = "generate --size 40x30 --generator wilson";
const { hash } = JSON.parse(clew(`${MAZE} --format graph`));
const { length } = JSON.parse(clew("solve - --solver bfs", clew(MAZE)));

test("the installed command gives the corpus's mazes", () => {
  const links = JSON.parse(readFileSync(fromRoot("tests/fixtures/v1/links.json")));
  for (const [link, panes] of Object.entries(links).filter(([name]) => !name.includes("step="))) {
    const words = ["generate", "--link", `#${link}`, "--pane", "1", "--format", "graph"];
    assert.equal(
      JSON.parse(run(join(prefix, "bin/clew"), words, { maxBuffer: Infinity })).hash,
      panes[0][0],
      link,
    );
  }
});

test("each package has the licence and the notices", () => {
  for (const folder of [zipped, join(prefix, "share/doc/clew")]) {
    const licence = readdirSync(folder).find((name) => name.startsWith("LICENSE"));
    assert.match(readFileSync(join(folder, licence), "utf8"), /^MIT License/);
    const notices = readFileSync(join(folder, "NOTICES.txt"), "utf8");
    const { dependencies } = JSON.parse(readFileSync(fromRoot("web/package.json")));
    for (const name of [
      "SDL2",
      "zlib",
      "stb",
      "utf8proc",
      "uchardet",
      "pugixml",
      ...Object.keys(dependencies),
    ])
      assert.ok(notices.includes(name), name);
  }
});

test("a CMake project finds clew::core and gets the same maze", () => {
  cpSync(fromRoot("tests/package/consumer"), join(work, "consumer"), { recursive: true });
  run("cmake", ["-S", "consumer", "-B", "built", `-DCMAKE_PREFIX_PATH=${prefix}`]);
  run("cmake", ["--build", "built"]);
  assert.equal(run(join(work, "built/consumer"), []), `${hash} ${length}\n`);
  const targets = run("cmake", ["-E", "cat", "built/CMakeCache.txt"]).match(
    /clew_DIR:PATH=(.*)/,
  )[1];
  for (const name of readdirSync(targets))
    assert.ok(
      !readFileSync(join(targets, name), "utf8").includes(fromRoot("")),
      `${name} names the checkout`,
    );
});

test("the library defines no name that a program's own libraries could", () => {
  const archives = readdirSync(prefix, { recursive: true }).filter((name) => name.endsWith(".a"));
  assert.ok(archives.length > 2);
  const names = run("nm", ["--defined-only", "--extern-only", "--demangle", ...archives], {
    cwd: prefix,
    maxBuffer: Infinity,
  });
  const strong = names.split("\n").filter((line) => /^\w+ [TDBR] /.test(line));
  assert.ok(strong.some((line) => line.includes("stbi_load")));
  assert.deepEqual(
    strong.filter((line) => !/clew| _?z_/.test(line)),
    [],
  );
});

for (const [name, folder] of [
  ["zipped", zipped],
  ["installed", join(prefix, "share/clew/site")],
]) {
  const site = new URL(`${folder.slice(work.length + 1)}/`, address).href;
  scenario(`the ${name} site plays under a sub-path`, { site }, async (app) => {
    await app.open("size=40x30&gen=wilson&solve=bfs");
    await app.until((state) => state.step > 0);
    const [pane] = (await app.press("End")).panes;
    assert.deepEqual([pane.hash, pane.length], [hash, length]);
    assert.equal((await app.open("tab=crossword&effort=1")).error, null);
  });
}
