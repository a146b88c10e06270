// How far users' code may go. docs/own-code.md lists these.

/** @import { Job } from "./types.js" */

const MEGABYTE = 2 ** 20;
export const MOST_MEMORY = 256 * MEGABYTE;
/** A run stops itself at the first. If it cannot, its Worker is ended at the second. */
export const SECONDS = { soft: 7, hard: 9 };

/**
 * @typedef {object} Limits
 * @property {number} lines That may be run. Unlike time, this ends a run at the same place anywhere.
 * @property {number} keptLines That go into the trace. Past these, it has only the calls.
 * @property {number} events
 * @property {number} printed Characters.
 * @property {number} shown Characters, of lists and labels.
 * @property {number} rows Of a list that is shown.
 */

/**
 * @param {Job} job
 * @param {boolean} isWatched If not, nobody will step through it.
 * @returns {Limits}
 */
export const limitsFor = ({ language, cells, task }, isWatched) => ({
  lines: Math.min(language === "js" ? 20e6 : 4e6, isWatched ? Infinity : 1e6 + 2000 * cells),
  keptLines: isWatched && task !== "heuristic" ? 1e6 : 0,
  events: 2e6,
  printed: 1e6,
  shown: 32e6,
  rows: isWatched ? 24 : 0,
});

/** @typedef {Exclude<keyof Limits, "keptLines" | "rows"> | "time"   | "memory" | "depth"} Limit */

/**
 * @param {Limit} limit
 * @param {Limits} limits
 */
export function messageAt(limit, limits) {
  const most = (/** @type {keyof Limits} */ name) => limits[name].toLocaleString("en-GB");
  return {
    lines: `It ran past the limit of ${most("lines")} lines. Is there an endless loop?`,
    time: `It ran past the limit of ${SECONDS.soft} seconds. Is there an endless loop?`,
    events: `It made more than the limit of ${most("events")} events. Is there an endless loop?`,
    printed: `It printed more than the limit of ${most("printed")} characters.`,
    shown: `It showed more than the limit of ${most("shown")} characters in lists and labels.`,
    memory: `It used more than the limit of ${MOST_MEMORY / MEGABYTE} MB of memory.`,
    depth: "Its calls went deeper than the limit of the stack. Is there an endless recursion?",
  }[limit];
}
