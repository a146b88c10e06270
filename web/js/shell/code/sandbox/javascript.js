// Runs a user's JavaScript in QuickJS.

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, Scope } from "quickjs-emscripten-core";
import { MOST_MEMORY } from "../limits.js";
import { withLineMarks } from "./line-marks.js";
import { setUpMaze } from "./maze.js";
import { limitBehind, resultOf, startTimer } from "./runner.js";
import { serve } from "./worker.js";

/** @import { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core" */
/** @import { Ending, Order, Runner } from "./runner.js" */

const FILE = "own.js";
const PAGE = 65536;
const STACK_BYTES = 400_000;

/** @type {(error: { name?: string, message?: string, stack?: string } | null, line: number) => Ending} */
function endingIn(error, line) {
  const message = error?.name
    ? `${error.name}: ${error.message}`
    : `It threw ${JSON.stringify(error)}.`;
  const at = Number(error?.stack?.match?.(/own\.js:(\d+)/)?.[1] ?? line);
  // With no memory left, it cannot even make an error.
  if (error === null || message === "InternalError: out of memory")
    return { limit: "memory", line: at };
  if (message === "InternalError: stack overflow") return { limit: "depth", line: at };
  return { failure: { message, line: at } };
}

/**
 * @param {QuickJSContext} context
 * @param {Order} order
 * @param {string} script
 * @param {{ batches: Uint8Array[], texts: string[] }} kept
 * @returns {Ending}
 */
const runIn = (context, { job, limits, numbers }, script, { batches, texts }) =>
  Scope.withScope((scope) => {
    /** @type {Ending | undefined} */
    let stopped;
    const isLate = startTimer();
    /** @type {(body: (...values: QuickJSHandle[]) => void) => QuickJSHandle} */
    const hostFunction = (body) =>
      scope.manage(context.newFunction("", (...values) => void body(...values)));
    const setUp = scope.manage(context.unwrapResult(context.evalCode(`(${setUpMaze})`)));
    const given = [
      scope.manage(context.newString(JSON.stringify({ job: { ...job, source: "" }, limits }))),
      scope.manage(context.newArrayBuffer(numbers)),
      hostFunction((events, words, json) => {
        const length = 4 * context.getNumber(words);
        context.getArrayBuffer(events).consume(({ value }) => batches.push(value.slice(0, length)));
        texts.push(...JSON.parse(context.getString(json)));
      }),
      hostFunction(
        (limit, line) => (stopped = { limit: context.dump(limit), line: context.getNumber(line) }),
      ),
    ];
    const maze = scope.manage(
      context.unwrapResult(context.callFunction(setUp, context.undefined, given)),
    );

    context.runtime.setInterruptHandler(() =>
      Boolean((stopped ??= isLate() ? { limit: "time" } : undefined)),
    );
    const finish = () => {
      context.runtime.removeInterruptHandler();
      return JSON.parse(
        context.unwrapResult(context.callMethod(maze, "finish")).consume(context.getString),
      );
    };
    const whole = `${script}\n;typeof ${job.task} === "function" ? ${job.task} : 0`;
    let ran;
    try {
      const found = scope.manage(context.evalCode(whole, FILE, { type: "global" }));
      ran = found.error ? found : scope.manage(context.callMethod(maze, "run", [found.value]));
    } catch (error) {
      // The browser's stack may run out before QuickJS's. The trace so far is still whole.
      return { line: finish().line, limit: limitBehind(error) };
    }

    const { line, usesCosts } = finish();
    if (stopped) return { line, ...stopped };
    return {
      usesCosts,
      ...(ran.error
        ? endingIn(context.dump(ran.error), line)
        : JSON.parse(context.getString(ran.value))),
    };
  });

/**
 * @param {ArrayBuffer[]} files
 * @returns {Promise<Runner>}
 */
async function load([wasmBinary]) {
  // QuickJS's own limit does not hold, so its memory is given no room to grow past ours.
  const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: MOST_MEMORY / PAGE });
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmBinary, wasmMemory, wasmLocation: FILE }),
  );
  let last = { source: "", script: "" };

  return (order) => {
    /** @type {{ batches: Uint8Array[], texts: string[] }} */
    const kept = { batches: [], texts: [] };
    /** @type {Ending} */
    let ending;
    try {
      const { source } = order.job;
      if (source !== last.source) last = { source, script: withLineMarks(source) };
      const context = quickJs.newContext();
      context.runtime.setMaxStackSize(STACK_BYTES);
      ending = runIn(context, order, last.script, kept);
      if (!ending.limit) context.dispose();
    } catch (error) {
      const { name, message, loc } = /** @type {Error & { loc?: { line: number } }} */ (error);
      const failure = {
        message: `${name}: ${message.replace(/ \(\d+:\d+\)$/, "")}`,
        line: loc?.line,
      };
      ending = loc ? { failure } : { limit: limitBehind(error) };
    }
    const events = new Uint8Array(kept.batches.reduce((sum, { length }) => sum + length, 0));
    kept.batches.reduce((at, batch) => (events.set(batch, at), at + batch.length), 0);
    return {
      result: resultOf({ ...ending, texts: kept.texts }, order.limits),
      events: events.buffer,
      isSpoilt: Boolean(ending.limit),
    };
  };
}

serve(load);
