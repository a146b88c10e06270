// The one file that saves and restores all of Your work. docs/your-work.md describes it.

import { bestTimes } from "../best-times.js";
import { download } from "../download.js";
import { Refusal } from "../module.js";
import { isItem } from "./items.js";

/** @import { Item } from "./items.js" */

const FORMAT = "clew-work";
const VERSION = 1;
const LARGEST_MEGABYTES = 500;

/** @param {Item[]} all */
export function saveToFile(all) {
  const items = all.map(({ kind, name, time, deleted, content }) => ({
    kind,
    name,
    time,
    deleted,
    content,
  }));
  const text = JSON.stringify({ format: FORMAT, v: VERSION, items, bestTimes: [...bestTimes()] });
  const day = new Date().toISOString().slice(0, 10);
  download(`clew-work-${day}.json`, new Blob([text], { type: "application/json" }));
}

/**
 * Throws a Refusal if it is no such file.
 * @param {File} file
 * @returns {Promise<{ items: Item[], damaged: number, times: unknown }>}
 */
export async function readSavedFile(file) {
  /** @param {string} fault */
  const refusal = (fault) => new Refusal({ field: "", message: `“${file.name}” ${fault}.` });
  if (file.size > LARGEST_MEGABYTES * 2 ** 20)
    throw refusal(`is over the limit of ${LARGEST_MEGABYTES} MB`);
  const saved = await new Response(file).json().catch(() => {
    throw refusal("is not a file that Your work saved, or is cut off");
  });
  if (saved?.format !== FORMAT || !Array.isArray(saved.items))
    throw refusal("is not a file that Your work saved");
  if (saved.v !== VERSION) throw refusal("is from a newer version of Clew");
  const items = saved.items.filter(isItem);
  return { items, damaged: saved.items.length - items.length, times: saved.bestTimes };
}
