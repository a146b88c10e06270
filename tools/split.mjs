// Splits the linked engine into what loads first and the parts that load on first use, and then
// optimises each: node tools/split.mjs BINARYEN LINKED OUT PART...
// A part shares the engine's memory and table, so its code is linked and runs as any other.
// With CLEW_QUICK set, nothing is optimised.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { divide } from "./link-map.mjs";
import { takeData, withData } from "./wasm-data.mjs";

const [binaryen, linked, out, ...names] = process.argv.slice(2);
const isQuick = Boolean(process.env.CLEW_QUICK);

/** @type {(tool: string, ...parameters: string[]) => Promise<void>} */
async function run(tool, ...parameters) {
  const { stderr } = await promisify(execFile)(join(binaryen, "bin", tool), parameters);
  if (stderr) throw new Error(stderr);
}

/** @type {(file: string, ...passes: string[]) => Promise<void>} */
const optimise = (file, ...passes) =>
  run(
    "wasm-opt",
    file,
    "-o",
    file,
    "--strip-target-features",
    ...(isQuick ? [] : [...passes, "--merge-similar-functions", "-Os", "--low-memory-unused"]),
  );

async function split() {
  /** @param {string} name */
  const mapOf = (name) => readFileSync(join(linked, `${name}.map`), "utf8");
  const single = Object.fromEntries(names.map((name) => [name, mapOf(`with_${name}`)]));
  const files = divide(mapOf("engine"), mapOf("with_none"), single);

  const [engine, manifest] = [join(out, "engine.wasm"), join(out, "manifest.txt")];
  const whole = readFileSync(join(linked, "engine.wasm"));
  const data = files.map((file) => takeData(whole, file.data));
  writeFileSync(engine, whole);
  // Binaryen calls a function that has no name by its index.
  writeFileSync(
    manifest,
    files.map(({ name, functions }) => [name, ...functions].join("\n")).join("\n\n"),
  );
  await run(
    "wasm-split",
    engine,
    "--multi-split",
    "--manifest",
    manifest,
    "-o",
    engine,
    `--out-prefix=${out}/part-`,
  );

  await optimise(engine, "--post-emscripten");
  for (const [index, { name }] of files.entries()) {
    const file = join(out, `part-${name}.wasm`);
    await optimise(file);
    writeFileSync(file, withData(readFileSync(file), data[index]));
  }

  const partFiles = Object.fromEntries(
    names.map((part) => [
      part,
      files.filter(({ users }) => users.includes(part)).map(({ name }) => `part-${name}.wasm`),
    ]),
  );
  const script = readFileSync(join(linked, "engine.js"), "utf8");
  writeFileSync(
    join(out, "engine.js"),
    `${script}\nexport const partFiles = ${JSON.stringify(partFiles)};\n`,
  );
}

const TOOLS = ["split", "link-map", "wasm-data"].map(
  (name) => new URL(`${name}.mjs`, import.meta.url),
);
const stamp = join(out, "stamp.txt");
const hash = createHash("sha256").update(`${isQuick}`);
for (const file of [join(linked, "engine.wasm"), join(linked, "engine.js"), ...TOOLS])
  hash.update(readFileSync(file));
const digest = hash.digest("hex");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out);
  await split();
  writeFileSync(stamp, digest);
}
