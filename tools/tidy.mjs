// Runs clang-tidy on every C++ unit: natively where it builds natively, else as WebAssembly.
// A unit is skipped if it has passed before with the same text, headers and settings.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";

const passed = join(process.env.CLEW_CACHE ?? "build", "tidy-passed");
mkdirSync(passed, { recursive: true });

/**
 * The project's units in a build, each under a name that it has in any build.
 * @param {string} build
 * @param {string[]} flags
 */
const unitsOf = (build, flags) =>
  JSON.parse(readFileSync(`${build}/compile_commands.json`, "utf8"))
    .map(({ file }) => relative(".", file))
    .filter((file) => /^(src|tests)\/|\/Unity\//.test(file))
    .map((file) => [file.replace(build, ""), [file, ["-p", build, ...flags]]]);

// em++ adds these itself, so they are not in its compile commands.
const wasmFlags = execFileSync("em++", ["--cflags", "-fwasm-exceptions"], { encoding: "utf8" })
  .replace(/-mllvm \S+/g, "")
  .trim()
  .split(/\s+/)
  .map((flag) => `--extra-arg=${flag}`);
const jobs = new Map([...unitsOf("build/wasm", wasmFlags), ...unitsOf("build/native", [])]);

/**
 * The text of a file and of the project's files that it includes.
 * @param {string} file
 * @param {Set<string>} seen
 * @returns {string}
 */
function withHeaders(file, seen) {
  if (seen.has(file) || !existsSync(file)) return "";
  seen.add(file);
  const text = readFileSync(file, "utf8");
  const included = [...text.matchAll(/#include "(.+)"/g)].map(
    ([, name]) =>
      ["src", "include", "tests"].map((root) => resolve(root, name)).find(existsSync) ?? "",
  );
  return text + included.map((header) => withHeaders(header, seen)).join("");
}

const settings = execFileSync("clang-tidy", ["--version"]) + readFileSync(".clang-tidy", "utf8");
const queue = [...jobs.values()];
let failures = 0;

async function work() {
  for (let job; (job = queue.shift());) {
    const [file, flags] = job;
    const stamp = join(
      passed,
      createHash("sha256")
        .update(settings + withHeaders(file, new Set()))
        .digest("hex"),
    );
    if (existsSync(stamp)) continue;
    try {
      await promisify(execFile)("clang-tidy", ["--quiet", ...flags, file], { maxBuffer: 1 << 26 });
      writeFileSync(stamp, "");
    } catch (error) {
      failures += 1;
      console.log(error.stdout || error.message);
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`clang-tidy: ${jobs.size - failures} of ${jobs.size} units are clean`);
process.exit(failures > 0 || jobs.size === 0 ? 1 : 0);
