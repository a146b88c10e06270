// Checks what callers give, and words each error with the name that they used.

import { Refusal } from "../../web/js/shell/module.js";

/** A scene's fields that have other names here. @type {Record<string, string>} */
const NAMES = { gen: "generator", solve: "solver", build: "builder", file: "data" };

export class ClewError extends Error {
  name = "ClewError";

  /**
   * @param {string} field
   * @param {string} message
   */
  constructor(field, message) {
    const name = NAMES[field] ?? field;
    super(!name || message.includes(name) ? message : `${name}: ${message}`);
    this.field = name;
  }
}

/** @param {unknown} error */
export const asClewError = (error) =>
  error instanceof Refusal ? new ClewError(error.field, error.message) : error;

/**
 * @template {(...parameters: any[]) => Promise<any>} F
 * @param {F} work
 */
export const guarded = (work) =>
  /** @type {F} */ (
    (...parameters) => work(...parameters).catch((error) => Promise.reject(asClewError(error)))
  );

/**
 * A misspelt option would otherwise give another maze in silence.
 * @param {unknown} options
 * @param {string[]} names
 * @returns {Record<string, any>} Without those that are undefined.
 */
export function optionsOf(options, names) {
  if (typeof options !== "object" || options === null || Array.isArray(options))
    throw new ClewError("options", "The options must be an object.");
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!names.includes(name))
      throw new ClewError(name, `There is no option "${name}". Choose from ${names.join(", ")}.`);
    // JSON would turn these into null, which stands for the default.
    if (
      ["function", "symbol", "bigint"].includes(typeof value) ||
      (typeof value === "number" && !Number.isFinite(value))
    )
      throw new ClewError(
        name,
        `The ${name} cannot be ${typeof value === "number" ? value : `a ${typeof value}`}.`,
      );
  }
  return Object.fromEntries(given);
}

/** @param {any} maze */
export function sceneOf(maze) {
  if (typeof maze?.scene?.size === "string") return maze.scene;
  const hint = maze instanceof Promise ? " Await it first." : "";
  throw new ClewError("maze", `The maze must be one that generate() or read() gave.${hint}`);
}

/** @param {unknown} data */
export async function bytesOfData(data) {
  if (typeof data === "string") return new TextEncoder().encode(data);
  if (data instanceof Blob) return new Uint8Array(await data.arrayBuffer());
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (Array.isArray(data)) return new TextEncoder().encode(JSON.stringify(data));
  throw new ClewError("data", "The data must be text, bytes, a Blob or an array of rows.");
}
