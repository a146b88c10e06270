// What both languages share in the sandbox.

import { messageAt, SECONDS } from "../limits.js";

/** @import { Limit, Limits } from "../limits.js" */
/** @import { Job, Result } from "../types.js" */

/** @typedef {{ job: Job, limits: Limits, numbers: ArrayBuffer }} Order */
/** `result` is JSON. @typedef {(order: Order) => { result: string, events: ArrayBuffer, isSpoilt: boolean }} Runner */

/** How a run ended, as the code's side tells it. @typedef {Result & { limit?: Limit, line?: number }} Ending */

const trueTime = performance.now.bind(performance);

/** @returns {() => boolean} Whether a run that begins now has had its time. */
export function startTimer() {
  const end = trueTime() + 1000 * SECONDS.soft;
  return () => trueTime() > end;
}

/**
 * @param {Ending} ending
 * @param {Limits} limits
 */
export const resultOf = ({ limit, line, ...result }, limits) =>
  JSON.stringify(
    limit
      ? { ...result, failure: { message: messageAt(limit, limits), line, isLimit: true } }
      : result,
  );

/** Why an interpreter has itself broken down. @type {(error: unknown) => Limit} */
export const limitBehind = (error) => (/stack|recursion/i.test(String(error)) ? "depth" : "memory");
