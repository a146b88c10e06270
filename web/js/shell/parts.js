// Adds a feature's C++ to the running module. tools/split.mjs makes the files.

import { assetUrl } from "./assets.js";

/** @import { Group, Module } from "./module.js" */

/** Each is named after the group of commands that it adds.
 * @typedef {Exclude<Group, "watch" | "canvas">} Part */

/** @param {string} file */
async function fetchBytes(file) {
  const response = await fetch(assetUrl(file));
  if (!response.ok) throw new Error(`${file} did not load`);
  return response.arrayBuffer();
}

export class Parts {
  #exports;
  #files;
  #read;
  /** @type {Map<string, Promise<unknown>>} */
  #linking = new Map();
  /** @type {Set<string>} */
  #added = new Set();

  /**
   * @param {Module} module
   * @param {(file: string) => Promise<BufferSource>} [read]
   */
  constructor(module, read = fetchBytes) {
    this.#exports = module.wasmExports;
    this.#files = module.partFiles;
    this.#read = read;
  }

  /** @param {string} part */
  has(part) {
    return this.#added.has(part);
  }

  /** If it fails, it can be tried again. @param {Part} part */
  async load(part) {
    await Promise.all(this.#files[part].map((file) => this.#link(file)));
    if (this.has(part)) return;
    /** @type {() => void} */ (this.#exports[`add_${part}`])();
    this.#added.add(part);
  }

  /** Puts a file's functions in the module's table, and its data in the module's memory.
   * @param {string} name */
  #link(name) {
    const linking =
      this.#linking.get(name) ??
      this.#read(name).then((bytes) => WebAssembly.instantiate(bytes, { "": this.#exports }));
    this.#linking.set(name, linking);
    linking.catch(() => this.#linking.delete(name));
    return linking;
  }
}
