// Holds includes and imports to layers.json. A layer may use those that it lists, and whatever they
// may use. It can list only layers above it in the table, so there can be no cycle.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {Record<string, string[]>} Table */
/** For each file, the files that it uses. @typedef {Map<string, string[]>} Uses */

/** The public header, and a file that the build writes. */
const FROM_ELSEWHERE = ["clew/clew.hpp", "shaders.inc"];

/**
 * @param {string} file
 * @param {string} text
 */
export function usedBy(file, text) {
  if (!/\.[jt]s$/.test(file)) {
    const included = [...text.matchAll(/^#include "(.+)"/gm)].map(([, path]) => path);
    return included.filter((path) => !FROM_ELSEWHERE.includes(path));
  }
  return [...text.matchAll(/(?:from |import\(|^import )"(\.[^"]+)"/gm)]
    .map(([, path]) => posix.join(posix.dirname(file), path))
    .filter((path) => !path.startsWith("../"));
}

/**
 * @param {Table} table
 * @param {Uses} uses
 * @returns {string[]} A sentence for each fault.
 */
export function faultsIn(table, uses) {
  const faults = [];
  /** @type {Map<string, Set<string>>} */
  const allowed = new Map();
  for (const [layer, below] of Object.entries(table)) {
    for (const other of below.filter((one) => !allowed.has(one)))
      faults.push(`${layer} lists ${other}, which does not come before it.`);
    allowed.set(layer, new Set([layer, ...below.flatMap((one) => [...(allowed.get(one) ?? [])])]));
  }
  /** @param {string} file */
  const layerOf = (file) => [...allowed.keys()].find((layer) => `${file}/`.startsWith(`${layer}/`));

  for (const [file, used] of uses) {
    const layer = layerOf(file);
    if (!layer) faults.push(`${file} is in no layer.`);
    for (const other of layer ? used : []) {
      if (!uses.has(other)) faults.push(`${file} uses ${other}, which is not there.`);
      else if (!allowed.get(layer).has(layerOf(other)))
        faults.push(`${file} uses ${other}, but ${layer} may not use ${layerOf(other)}.`);
    }
  }
  return faults;
}

/** @param {string} root */
function usesUnder(root) {
  const files = readdirSync(root, { recursive: true }).filter((name) => /\.\w+$/.test(name));
  /** @param {string} file */
  const used = (file) => usedBy(file, readFileSync(`${root}/${file}`, "utf8"));
  // A file of types is imported as if it were a script.
  return new Map(files.map((file) => [file.replace(/\.d\.ts$/, ".js"), used(file)]));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const tables = JSON.parse(readFileSync(new URL("layers.json", import.meta.url), "utf8"));
  for (const [root, table] of Object.entries(tables)) {
    for (const fault of faultsIn(table, usesUnder(root))) {
      console.error(`${root}: ${fault}`);
      process.exitCode = 1;
    }
  }
}
