// The module that reads and writes mazes. Only the Worker uses this.

import { loadForWorker, Refusal } from "../module.js";

const loading = loadForWorker("files");

export const fileModule = () => loading;

/**
 * @param {string} message
 * @param {string} [field]
 */
export const refusal = (message, field = "file") => new Refusal({ field, message });
