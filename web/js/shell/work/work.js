// Your work: all that someone has made, in one store that every tab and window shares.
//
// A change stores the item under a new key, and removes only the keys that this page has seen. So
// when two windows change the same item, each leaves its own version and neither is lost.

import { say, withdraw } from "../messages.js";
import { readItems, writeItems, writeOnce } from "./database.js";
import { saveToFile } from "./file.js";
import { isItem, KINDS } from "./items.js";
import { keptByVersion1 } from "./version-1.js";

/** @import { Contents, Item, ItemOf, Kind } from "./items.js" */

const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * The first of "Drawing 1", "Drawing 2" and so on that is free.
 * @param {Kind} kind
 * @param {{ name: string }[]} others
 */
function freeName(kind, others) {
  const names = new Set(others.map(({ name }) => name));
  let number = 1;
  while (names.has(`${KINDS[kind].noun} ${number}`)) number += 1;
  return `${KINDS[kind].noun} ${number}`;
}

class Work {
  /** With the deleted ones. @type {Item[]} */
  #items = [];
  /** Those that storage does not have yet, each with the keys of its older versions. @type {Map<Item, string[]>} */
  #unstored = new Map();
  #writes = 0;
  /** @type {Promise<void> | undefined} */
  #migration;
  #hasAskedToPersist = false;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** What is wrong with the browser's storage, if anything. */
  problem = "";

  constructor() {
    addEventListener("beforeunload", (event) => {
      if (this.problem && this.#unstored.size > 0) event.preventDefault();
    });
  }

  /** Newest first. */
  get items() {
    return this.#items.toSorted((a, b) => b.time - a.time);
  }

  /** False while a write is under way. */
  get isSettled() {
    return this.#writes === 0;
  }

  /**
   * Those that are not deleted, newest first.
   * @template {Kind} K
   * @param {K} kind
   */
  all(kind) {
    const items = this.items.filter((item) => item.kind === kind && !item.deleted);
    return /** @type {ItemOf<K>[]} */ (items);
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Reads what other windows have stored. */
  async refresh() {
    await (this.#migration ??= this.#migrate());
    try {
      const stored = (await readItems()).filter(isItem);
      const known = new Map(this.#items.map((item) => [item.key, item]));
      const outdated = new Set([...this.#unstored].flatMap(([item, keys]) => [item.key, ...keys]));
      this.#items = stored
        .filter(({ key }) => !outdated.has(key))
        .map((item) => known.get(item.key) ?? item)
        .concat([...this.#unstored.keys()]);
    } catch (error) {
      if (!this.problem) this.#report(error);
    }
    this.#tell();
  }

  /**
   * @template {Kind} K
   * @param {K} kind
   * @param {Contents[K]} content
   * @param {{ name?: string, time?: number, deleted?: boolean }} [details]
   */
  add(kind, content, { name, time = Date.now(), deleted = false } = {}) {
    // Without this, a browser that is short of room may clear the site's storage unasked.
    if (!this.#hasAskedToPersist) navigator.storage?.persist().catch(() => {});
    this.#hasAskedToPersist = true;
    /** @type {ItemOf<K>} */
    const item = {
      key: "",
      kind,
      name: name || freeName(kind, this.#items),
      time,
      deleted,
      content,
    };
    this.change(item, {});
    return item;
  }

  /**
   * @template {Kind} K
   * @param {ItemOf<K>} changed
   * @param {Partial<ItemOf<K>>} changes
   */
  change(changed, changes) {
    const item = /** @type {Item} */ (changed);
    this.#unstored.set(item, [...(this.#unstored.get(item) ?? []), item.key]);
    Object.assign(item, changes, { key: newKey() });
    if (!this.#items.includes(item)) this.#items.push(item);
    // After a failure, each write also tries those that failed.
    return this.#store(this.problem ? [...this.#unstored.keys()] : [item], []);
  }

  /** Removes the deleted items for good, which frees their room. */
  async eraseDeleted() {
    const erased = this.#items.filter(({ deleted }) => deleted);
    const keys = erased.flatMap((item) => [item.key, ...(this.#unstored.get(item) ?? [])]);
    this.#items = this.#items.filter(({ deleted }) => !deleted);
    for (const item of erased) this.#unstored.delete(item);
    await this.#store([], keys);
    if (this.#unstored.size > 0) await this.#store([...this.#unstored.keys()], []);
  }

  /**
   * @param {Item[]} items
   * @param {string[]} erased
   */
  async #store(items, erased) {
    const keys = items.map(({ key }) => key);
    const outdated = items.flatMap((item) => this.#unstored.get(item) ?? []);
    this.#writes += 1;
    this.#tell();
    try {
      await writeItems(items, [...outdated, ...erased]);
      items.forEach((item, index) => item.key === keys[index] && this.#unstored.delete(item));
      if (this.#unstored.size === 0) this.#report(null);
    } catch (error) {
      if (!this.problem) this.#report(error);
    }
    this.#writes -= 1;
    this.#tell();
  }

  async #migrate() {
    /** @type {Map<string, Item>} */
    const items = new Map();
    const kept = await keptByVersion1();
    if (kept.length === 0) return;
    const stored = await readItems().catch(() => /** @type {unknown[]} */ ([]));
    const named = stored.filter(isItem);
    // Version 1 kept no time for some, but listed the oldest first.
    const start = Date.now() - kept.length;
    for (const [index, { identity, name, time = start + index, ...rest }] of kept.entries()) {
      const item = { key: newKey(), name: name || "", time, deleted: false, ...rest };
      if (!isItem(item)) continue;
      item.name ||= freeName(item.kind, [...named, ...items.values()]);
      items.set(identity, item);
    }
    if (items.size === 0) return;
    try {
      await writeOnce(items);
    } catch (error) {
      // They can still be opened, and the next visit tries again.
      for (const item of items.values()) this.#unstored.set(item, []);
      this.#items = [...items.values()];
      this.#report(error);
    }
  }

  /** @param {unknown} error None once all is stored. */
  #report(error) {
    if (error === null) {
      this.problem = "";
      return withdraw("storage");
    }
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.problem = isFull
      ? "This browser's storage is full, so your latest work is not being kept."
      : "This browser is blocking storage, so your work will not be kept.";
    const action = { label: "Save to a file", run: () => saveToFile(this.items) };
    say("storage", { text: this.problem, action, isWarning: true });
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }
}

export const work = new Work();
