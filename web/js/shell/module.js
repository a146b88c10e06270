// Loads the WebAssembly module, and sends it the commands in commands.d.ts.

import { assetUrl } from "./assets.js";
import { Parts } from "./parts.js";

/** @import { Commands } from "./commands.js" */
/** @import { Part } from "./parts.js" */
/** @import { Bytes, Problem } from "./types.js" */

/** @typedef {{ command(group: string, name: string, json: string, bytes: Bytes): string, bytes(): Uint8Array, start(listener: (json: string) => void): string, wasmExports: WebAssembly.Exports, partFiles: Record<Part, string[]> }} Module */
/** @typedef {keyof Commands} Group */

/**
 * @template C
 * @typedef {C extends (...details: infer D) => unknown ? D : never} Takes
 */
/**
 * @template C
 * @typedef {C extends (...details: never) => infer R ? R : never} Gives
 */
/**
 * Of several groups, it sends the commands that they all have.
 * @template {Group} G
 * @typedef {<N extends keyof Commands[G]>(name: N, ...details: Takes<Commands[G][N]>) => Gives<Commands[G][N]>} Sender
 */

/** A command was refused for what the user gave it, so the message is fit to show. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor({ field, message }) {
    super(message);
    this.field = field;
  }
}

/**
 * @param {object} [options] For Emscripten.
 * @returns {Promise<Module>}
 */
export async function loadModule(options) {
  const { default: createModule, partFiles } = await import(assetUrl("engine.js"));
  return Object.assign(await createModule(options), { partFiles });
}

/**
 * A module with no canvas, for one part's commands.
 * @template {Part} P
 * @param {P} part
 */
export async function loadForWorker(part) {
  const module = await loadModule();
  await new Parts(module).load(part);
  return sender(module, part);
}

/**
 * A command throws a Refusal for a user's mistake, and a plain Error for a programmer's.
 * @template {Group} G
 * @param {Module} module
 * @param {G} group
 * @returns {Sender<G>}
 */
export const sender =
  (module, group) =>
  (name, ...[given]) => {
    const { bytes = "", ...details } = /** @type {{ bytes?: Bytes }} */ (given ?? {});
    // Half of a surrogate pair would be written as an escape that no parser takes.
    const json = JSON.stringify(details, (_, value) =>
      typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value,
    );
    const answer = JSON.parse(module.command(group, String(name), json, bytes));
    if (answer.bug) throw new Error(answer.bug);
    if (answer.refusal) throw new Refusal(answer.refusal);
    return answer.hasBytes ? { ...answer.result, bytes: module.bytes().slice() } : answer.result;
  };

/**
 * Repeats a command that works in slices, until it answers.
 * @template T
 * @param {() => T | null} send
 */
export async function untilAnswered(send) {
  for (;;) {
    const answer = send();
    if (answer !== null) return answer;
    await new Promise((resume) => setTimeout(resume));
  }
}
