// Opens Clew's exports with the programs that they are for. A test is skipped if its program is missing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { choose, exported } from "../browser/dialogs.mjs";
import { command, fromRoot, fromWeb, graphOf, scenario } from "../browser/harness.mjs";
import { needing } from "./needing.mjs";

const { PNG } = fromWeb("pngjs");
const work = mkdtempSync(join(tmpdir(), "clew-"));
after(() => rmSync(work, { recursive: true }));

const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", XDG_RUNTIME_DIR: work };
const run = (program, ...words) =>
  execFileSync(program, words, { cwd: work, env, encoding: "utf8", stdio: "pipe" });

const LINK = "shape=tile&gen=dungeon&size=31x21&terrain=1";
const lengthOf = (file) => JSON.parse(command(["solve", "-"], file)).length;
const LENGTH = lengthOf(command(["generate", "--link", LINK]));

test(
  "Tiled draws a map's walls and costs, and Clew reads what Tiled saves",
  needing("tiled", "--version"),
  () => {
    command(["generate", "--link", LINK, "-o", join(work, "maze.tmj")]);
    run("tmxrasterizer", "--hide-layer", "markers", "maze.tmj", "maze.png");
    const { data, width } = PNG.sync.read(readFileSync(join(work, "maze.png")));
    const costs = new Map(graphOf(LINK).nodes.map(({ id, cost }) => [id, cost]));
    const shades = new Map();
    for (let tile = 0; tile < 31 * 21; tile += 1) {
      const red = data[4 * ((16 * Math.floor(tile / 31) + 2) * width + 16 * (tile % 31) + 3)];
      assert.equal(red > 100, costs.has(tile), `tile ${tile}`);
      assert.equal(shades.get(red) ?? costs.get(tile), costs.get(tile), "two costs look alike");
      shades.set(red, costs.get(tile));
    }
    run("tiled", "--export-map", "tmx", "maze.tmj", "saved.tmx");
    assert.equal(lengthOf(readFileSync(join(work, "saved.tmx"))), LENGTH);
  },
);

const python = process.env.CLEW_NETWORKX ?? "python3";

test(
  "NetworkX loads a graph with the documented call",
  needing(python, "-c", "import networkx"),
  () => {
    const [, call] = readFileSync(fromRoot("docs/command.md"), "utf8").match(
      /`(networkx\.node_link_graph.+?)`/,
    );
    command(["generate", "--link", LINK, "-o", join(work, "maze.graph.json")]);
    const script = `import json, networkx
data = json.load(open("maze.graph.json"))
g = ${call}
print(type(g).__name__, g.number_of_edges(), networkx.dijkstra_path_length(g, data["start"], data["goal"], lambda a, b, _: g.nodes[b]["cost"]))`;
    assert.equal(run(python, "-c", script), `Graph ${graphOf(LINK).links.length} ${LENGTH}\n`);
  },
);

scenario(
  "LibreOffice opens a workbook, and Clew reads what it saves",
  needing("soffice", "--version"),
  async (app, page) => {
    await app.open(`${LINK}&step=end`);
    writeFileSync(join(work, "maze.xlsx"), await exported(app, "xlsx"));
    await page.keyboard.press("Escape");
    for (const format of ["csv", "xlsx"]) {
      run(
        "soffice",
        `-env:UserInstallation=${pathToFileURL(join(work, "profile"))}`,
        "--headless",
        "--convert-to",
        format,
        "--outdir",
        "saved",
        "maze.xlsx",
      );
      const saved = readFileSync(join(work, `saved/maze.${format}`));
      assert.match(
        await choose(page, ["saved", saved]),
        new RegExp(`31 x 21 tiles.*path is ${LENGTH}\\.`),
      );
    }
  },
);
