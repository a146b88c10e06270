// Runs the benchmark, or the parts that are named: node tests/bench/main.mjs [PART...]
import { cpus } from "node:os";
import { books } from "./books.mjs";
import { crossword } from "./crossword.mjs";
import { download, phone } from "./first-load.mjs";
import { frames, rest, sheet } from "./frames.mjs";
import { lab } from "./lab.mjs";
import { lessons } from "./lessons.mjs";
import { againstPlainLoops, growth } from "./loops.mjs";
import { memory } from "./memory.mjs";
import { own } from "./own.mjs";
import { againstPeers } from "./peers.mjs";
import { reading } from "./reading.mjs";
import { againstFirstRelease } from "./release.mjs";
import { seeks } from "./seeks.mjs";
import { graphs, grids, solids } from "./spaces.mjs";
import { strokes } from "./strokes.mjs";
import { missCount } from "./table.mjs";

const PARTS = {
  release: againstFirstRelease,
  loops: againstPlainLoops,
  peers: againstPeers,
  growth,
  frames,
  rest,
  sheet,
  strokes,
  seeks,
  memory,
  download,
  phone,
  lab,
  crossword,
  reading,
  own,
  grids,
  solids,
  graphs,
  lessons,
  books,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node.js ${process.versions.node}`);
for (const name of wanted) await PARTS[name]();
console.log(`\nTargets missed: ${missCount()}`);
