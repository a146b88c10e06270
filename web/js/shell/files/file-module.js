// The module that reads and writes mazes, and the libraries beside it. Only the Worker uses this.

import { assetUrl } from "../assets.js";
import { loadForWorker, Refusal } from "../module.js";

const loading = loadForWorker("files");

export const fileModule = () => loading;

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
