// The drawings that are kept in the browser. One can be megabytes, so they go in IndexedDB.

/** @import { Scene } from "../types.js" */

/**
 * `edited` is false for one that is just as it was begun, which the next may replace.
 * @typedef {{ id: number, time: number, edited: boolean, scene: Scene }} Kept
 */

const STORE = "drawings";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @param {IDBTransactionMode} mode
 * @param {(drawings: IDBObjectStore) => IDBRequest} act
 */
async function transact(mode, act) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("clew", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = opening.onblocked = () => reject(opening.error);
  });
  const transaction = (await database).transaction(STORE, mode);
  const request = act(transaction.objectStore(STORE));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {Kept} kept As it was found, which may be anything. */
const isWhole = ({ id, time, scene }) =>
  Number.isFinite(id) &&
  typeof time === "number" &&
  !Number.isNaN(new Date(time).getTime()) &&
  [scene?.drawing, scene?.size].every((text) => typeof text === "string");

/** Holds them for this visit even when the browser will not. */
export class Shelf {
  /** Newest first. @type {Kept[]} */
  drawings = [];
  /** False once the browser has refused to keep something. */
  lasts = true;
  /** How many writes are under way. */
  writing = 0;

  async load() {
    /** @type {Kept[]} */
    const found = await this.#attempt(transact("readonly", (drawings) => drawings.getAll()));
    this.drawings = (found ?? []).filter(isWhole).sort((a, b) => b.time - a.time);
  }

  /** @param {Kept} kept */
  put(kept) {
    this.drawings = [kept, ...this.drawings.filter(({ id }) => id !== kept.id)];
    return this.#attempt(transact("readwrite", (drawings) => drawings.put(kept)));
  }

  /** @param {number} id */
  remove(id) {
    this.drawings = this.drawings.filter((kept) => kept.id !== id);
    return this.#attempt(transact("readwrite", (drawings) => drawings.delete(id)));
  }

  /** @param {Promise<any>} work */
  async #attempt(work) {
    this.writing += 1;
    try {
      return await work;
    } catch {
      this.lasts = false;
    } finally {
      this.writing -= 1;
    }
  }
}
