// Your work's place in the browser. One drawing can be megabytes, so it is in IndexedDB.

/** @import { Item } from "./items.js" */

/** Version 1 has the name "clew", and a page of it that is still open would block an upgrade. */
const NAME = "clew-work";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("items", { keyPath: "key" });
    opening.result.createObjectStore("migrated");
  };
  const database = await resultOf(opening);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  try {
    return (await (connection ??= connect())).transaction(["items", "migrated"], mode);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/** @param {IDBTransaction} transaction */
function finish(transaction) {
  // Without this a write waits for its answers, which a page that is closing never gets.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<unknown[]>} */
export const readItems = async () =>
  resultOf((await begin("readonly")).objectStore("items").getAll());

/**
 * Does all of it or none.
 * @param {Item[]} items To store.
 * @param {string[]} keys To remove.
 */
export async function writeItems(items, keys) {
  const transaction = await begin("readwrite");
  for (const key of keys) transaction.objectStore("items").delete(key);
  for (const item of items) transaction.objectStore("items").put(item);
  await finish(transaction);
}

/**
 * Stores those of some items that have never been stored, even if they have since been erased.
 * @param {Map<string, Item>} items By what tells each from any other.
 */
export async function writeOnce(items) {
  const transaction = await begin("readwrite");
  const migrated = transaction.objectStore("migrated");
  const known = new Set(await resultOf(migrated.getAllKeys()));
  for (const [identity, item] of items) {
    if (known.has(identity)) continue;
    migrated.put(true, identity);
    transaction.objectStore("items").put(item);
  }
  await finish(transaction);
}
