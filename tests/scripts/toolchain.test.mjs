// Runs ./dev's search for tools on made-up machines, whose programs are a line of shell each.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const script = fileURLToPath(new URL("../../tools/toolchain.sh", import.meta.url));
const BASICS = "bash chmod cksum cut dirname grep mkdir rm sed sort touch".split(" ");

const TOOLS = {
  cmake: "echo cmake version 3.28.3",
  node: "echo v22.1.0",
  npm: "echo 10.2.0",
  python3: "echo Python 3.11.2",
  // Its clone is an SDK that installs nothing.
  git: `[ "$1" != --version ] || { echo git version 2.39.5; exit; }
    for folder; do :; done; mkdir -p "$folder"; echo '#!/bin/sh' >"$folder/emsdk"; chmod +x "$folder/emsdk"
    echo 'export EMSDK=found' >"$folder/emsdk_env.sh"`,
};

/** Returns a function that runs some of the script's functions there. */
function machine(context, tools) {
  const home = mkdtempSync(join(tmpdir(), "clew-toolchain-"));
  context.after(() => rmSync(home, { recursive: true }));
  const bin = join(home, "bin");
  mkdirSync(bin);
  for (const name of BASICS)
    symlinkSync(String(execFileSync("which", [name])).trim(), join(bin, name));
  for (const [name, line] of Object.entries({ ...TOOLS, ...tools }))
    if (line) writeFileSync(join(bin, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  const run = (calls) =>
    spawnSync(join(bin, "bash"), ["-c", `set -euo pipefail; source "${script}"; ${calls}`], {
      env: { HOME: home, PATH: bin },
      encoding: "utf8",
    });
  return Object.assign(run, { home });
}

test("where conda lacks the packages, as on ARM Linux, it takes the SDK and asks only once", (context) => {
  const run = machine(context, { conda: 'echo asked >>"$HOME/log"; exit 1' });
  for (let time = 0; time < 2; time += 1) {
    const { status, stdout, stderr } = run('need_compilers; echo "$EMSDK"');
    assert.deepEqual([status, stdout], [0, "found\n"], stderr);
  }
  assert.equal(readFileSync(join(run.home, "log"), "utf8"), "asked\n");
});

test("a tool that is missing or too old is named, with the version that is needed", (context) => {
  const emcc = "echo 'emcc (Emscripten gcc/clang-like replacement) 4.0.10 (b7dc6e57)'";
  for (const [tools, calls, message] of [
    [{ emcc, cmake: "echo cmake version 3.9.6" }, "", /cmake is version 3.9.6.*3.24/],
    [{ emcc, node: "echo v18.19.0" }, "", /node is version 18.19.0.*20/],
    [{ python3: null }, "", /python3 is missing/],
    [{ emcc }, "need_native_compiler", /GCC 12/],
    [
      { emcc, "clang-tidy": "echo LLVM version 14.0.6" },
      "need_clang_tool clang-tidy",
      /21.*14.0.6/,
    ],
  ]) {
    const { status, stderr } = machine(context, tools)(`need_compilers; ${calls}`);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
  assert.equal(machine(context, { emcc })('need_compilers; echo "${EMSDK:-}"').stdout, "\n");
});
