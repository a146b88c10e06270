// The best time for each maze, view and set of rules.

import { remember, remembered } from "./storage.js";

/** @param {unknown} pairs As they were found, which may be anything. @returns {[string, number][]} */
const timesIn = (pairs) =>
  (Array.isArray(pairs) ? pairs : []).filter(
    (pair) => typeof pair?.[0] === "string" && Number.isFinite(pair[1]) && pair[1] >= 0,
  );

export function bestTimes() {
  try {
    return new Map(timesIn(JSON.parse(remembered("best-times") ?? "[]")));
  } catch {
    return new Map(timesIn([]));
  }
}

/**
 * Keeps those of some times that are the best.
 * @param {unknown} pairs Of a record's name and its seconds.
 * @returns {boolean} False if the browser would not.
 */
export function keepBestTimes(pairs) {
  const times = bestTimes();
  for (const [record, seconds] of timesIn(pairs))
    times.set(record, Math.min(seconds, times.get(record) ?? seconds));
  return remember("best-times", JSON.stringify([...times]));
}
