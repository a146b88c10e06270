import { spawnSync } from "node:child_process";

/** A test's options, which skip it if its program is missing. */
export const needing = (program, ...words) => ({
  skip:
    spawnSync(program, words, { env: { ...process.env, QT_QPA_PLATFORM: "offscreen" } }).status !==
      0 && `${program} is missing`,
});
