// Runs a command whenever the site's source changes: node tools/rebuild.mjs COMMAND...
import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { setTimeout } from "node:timers/promises";

/** An editor may save a file in several writes. */
const SETTLING_MS = 150;

const [command, ...parameters] = process.argv.slice(2);
let [isDue, isRunning] = [false, false];

async function rebuild() {
  isDue = true;
  if (isRunning) return;
  isRunning = true;
  while (isDue) {
    await setTimeout(SETTLING_MS);
    isDue = false;
    const [code] = await once(spawn(command, parameters, { stdio: "inherit" }), "exit");
    console.log(code === 0 ? "Rebuilt. Reload the page." : "The build failed.");
  }
  isRunning = false;
}

for (const folder of ["src", "shaders", "web/css", "web/js"])
  watch(folder, { recursive: true }, rebuild);
watch("web", rebuild);
