// Reads what version 1 kept, and leaves it there: a page of that version may still be using it.

import { remembered } from "../storage.js";
import { resultOf } from "./database.js";

/** @typedef {{ identity: string, kind: string, name?: unknown, time?: unknown, content: unknown }} Found */

/** @param {string} name */
function parsed(name) {
  try {
    return JSON.parse(remembered(name) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Promise<any[]>} */
async function drawings() {
  try {
    const opening = indexedDB.open("clew");
    // Opening would make it, if there is none.
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.addEventListener("error", (event) => event.preventDefault());
    const database = await resultOf(opening);
    const reading = database.transaction("drawings").objectStore("drawings").getAll();
    database.close();
    return await resultOf(reading);
  } catch {
    return [];
  }
}

/**
 * Each has an identity that changes when version 1 changes it. None has been checked.
 * @returns {Promise<Found[]>}
 */
export async function keptByVersion1() {
  const [source, list, attempts] = [
    remembered("program"),
    parsed("crossword-list"),
    parsed("crossword-attempts"),
  ];
  /** @type {(kind: string, content: object, name?: unknown) => Found} */
  const found = (kind, content, name) => ({
    identity: JSON.stringify([kind, content]),
    kind,
    name,
    content,
  });
  const plan = { title: list?.title, entries: list?.entries, count: 0 };
  return [
    ...(await drawings()).map(({ id, time, scene }) => ({
      identity: `drawing ${id} ${time}`,
      kind: "drawing",
      time,
      content: { scene },
    })),
    ...(source?.trim() ? [found("program", { source })] : []),
    ...(list ? [found("list", { plan }, plan.title)] : []),
    ...(Array.isArray(attempts) ? attempts : [])
      .filter(Array.isArray)
      .map(([grid, written, revealed]) => found("puzzle", { grid, written, revealed })),
  ];
}
