#!/usr/bin/env node
// npx clew-maze: the native command, compiled to WebAssembly.

import { spawnSync } from "node:child_process";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import create from "built:command.js";
import wasm from "built:command.wasm";
import { startModule } from "./embedded.js";

const REFUSED = 2;

/**
 * The command cannot wait for a promise, so the jobs that need one have a process of their own.
 * @param {string} job
 * @param {string} details In JSON.
 * @param {Uint8Array} bytes
 * @returns {Uint8Array | string} The bytes, or why it was refused.
 */
function helper(job, details, bytes) {
  const script = fileURLToPath(new URL("helper.js", import.meta.url));
  const input = Buffer.concat([Buffer.from(`${details}\n`), bytes]);
  const { status, stdout } = spawnSync(process.execPath, [script, job], {
    input,
    stdio: ["pipe", "pipe", "inherit"],
    maxBuffer: Infinity,
  });
  if (status === 0) return stdout;
  return status === REFUSED ? stdout.toString() : "Its helper failed.";
}

const module = await startModule(create, wasm, { helper });
process.exitCode = module.run(JSON.stringify(process.argv.slice(2)), isatty(2));
