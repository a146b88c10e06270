// Reading a file must take time and memory in step with its size.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { interleaved, table, timed } from "./table.mjs";

const CLEW = "build/native/clew";
const SIDES = [450, 142];
const written = (side, ...flags) =>
  execFileSync(CLEW, ["generate", "--size", `${side}x${side}`, ...flags], {
    maxBuffer: Infinity,
    stdio: "pipe",
  });
const rowsOf = (side) =>
  String(written(side, "--format", "csv"))
    .trim()
    .split("\n")
    .map((row) => row.replace(/[SE]/, "0").split(",").map(Number));

/** Walls to the north, east, south and west of each cell. */
const wallsOf = (side, rows = rowsOf(side)) =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (__, column) => {
      const [x, y] = [2 * column + 1, 2 * row + 1];
      return [rows[y - 1][x], rows[y][x + 1], rows[y + 1][x], rows[y][x - 1]];
    }),
  );

const FILES = {
  Text: (side) => written(side, "--tiles", "--format", "text"),
  "CSV with terrain": (side) => written(side, "--tiles", "--terrain", "--format", "csv"),
  "An array in JSON": (side) => JSON.stringify({ maze: rowsOf(side) }),
  "An array in Python": (side) =>
    `maze = [\n${rowsOf(side)
      .map((row) => `  [${row}],\n`)
      .join("")}]`,
  "Cells as objects": (side) =>
    JSON.stringify(wallsOf(side).map((row) => row.map(([n, e, s, w]) => ({ n, e, s, w })))),
  "A line for each cell": (side) =>
    wallsOf(side)
      .flatMap((row, y) => row.map((walls, x) => `${x} ${side - 1 - y} ${walls.join(" ")}\n`))
      .join(""),
  Tiled: (side) =>
    `<map width="${2 * side + 1}" height="${2 * side + 1}"><layer name="walls"><data encoding="csv">${rowsOf(side)}</data></layer></map>`,
  "Graph JSON": (side) => written(side, "--format", "graph"),
  "A ruled picture": (side) =>
    written(side, "--problem", "rocks", "--format", "png", "--width", String(8 * (side + 2))),
};

/** In kilobytes. Node.js cannot ask this about a child. */
const peakOf = (path) =>
  Number(
    spawnSync("python3", [
      "-c",
      "import resource, subprocess, sys; subprocess.run(sys.argv[1:], capture_output=True); print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)",
      ...[CLEW, "convert", path],
    ]).stdout,
  );

export function reading() {
  const work = mkdtempSync(join(tmpdir(), "clew-"));
  const row = table(
    "Reading ten times the cells, in at most 15 times the time and memory",
    "File",
    "450 x 450, ms",
    "Time",
    "Memory",
  );
  for (const [name, fileOf] of Object.entries(FILES)) {
    const paths = SIDES.map((side) => join(work, String(side)));
    SIDES.forEach((side, index) => writeFileSync(paths[index], fileOf(side)));
    const convert = (path) =>
      timed(() => execFileSync(CLEW, ["convert", path], { maxBuffer: Infinity, stdio: "pipe" }))[0];
    const { times, ratio } = interleaved(3, () => paths.map(convert));
    const memory = peakOf(paths[0]) / peakOf(paths[1]);
    row(ratio <= 15 && memory <= 15, name, times[0], ratio, memory);
  }
  rmSync(work, { recursive: true });
}
