import { Refusal } from "../module.js";

/**
 * @param {string} message
 * @param {string} [field]
 */
export const refusal = (message, field = "file") => new Refusal({ field, message });
