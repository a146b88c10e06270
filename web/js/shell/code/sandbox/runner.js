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

/** Each interpreter reads the time from the Worker, so a run is the same whenever it happens. */
export function stopClocks() {
  Date.now = performance.now = Date.prototype.getTimezoneOffset = () => 0;
}

/** The policy refuses other hosts. Without these, code cannot ask the site's own for anything either. */
export function removeNetwork() {
  const names =
    /^(fetch|XMLHttpRequest|EventSource|importScripts|FontFace|fonts|Web(Socket|Transport).*|.*Worker)$/;
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope))
      if (names.test(name)) Reflect.deleteProperty(scope, name);
  }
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
