// The module that reads and writes mazes, and the libraries beside it. Only the Worker uses this.

import { assetUrl } from "../assets.js";
import { ask, Refusal } from "../engine.js";

/** @type {Promise<{ command(json: string, data: Uint8Array | Uint8ClampedArray): string, output(): Uint8Array }>} */
const loading = import(assetUrl("files.js")).then((module) => module.default());

/**
 * @param {string} command One of those in src/io/desk_json.cpp.
 * @param {object} details
 * @param {Uint8Array | Uint8ClampedArray} [data]
 * @returns {Promise<{ result: any, bytes: Uint8Array<ArrayBuffer> }>}
 */
export async function askFileModule(command, details, data = new Uint8Array()) {
  const module = await loading;
  const result = ask((json) => module.command(json, data), command, details);
  return { result, bytes: module.output().slice() };
}

/**
 * @param {"pdfkit" | "hucre" | "fflate" | "gifenc" | "uqr"} name As tools/libraries.mjs bundles it.
 * @returns {Promise<any>}
 */
export const library = (name) => import(assetUrl(`lib/${name}.js`));

/**
 * @param {string} message
 * @param {string} [field]
 */
export const refusal = (message, field = "file") => new Refusal({ field, message });
