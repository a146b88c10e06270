// A Worker that runs users' code, and that can reach nothing of the page's.

import { assetUrl } from "../assets.js";
import { limitsFor, messageAt, SECONDS } from "./limits.js";

/** @import { Job, Language, Result } from "./types.js" */

/** @typedef {{ result: Result, bytes: Uint8Array }} Recording */

/** The first is the script. tools/libraries.mjs makes them. */
const FILES = {
  js: ["javascript.js", "quickjs.wasm"],
  python: ["python.js", "pyodide.asm.wasm", "python_stdlib.zip"],
};
/** Roughly, and only for showing progress, since a host that compresses them does not tell. */
const BYTES = { js: 0.7e6, python: 13.8e6 };

const FORBIDDEN =
  "This site's host forbids the Worker that runs code. Its Content-Security-Policy must have worker-src 'self' data: in it.";

/** The code could not be run, through no fault of its own. The message is fit to show. */
export class CannotRun extends Error {}
export class Stopped extends Error {}

/** @type {Map<Language, ArrayBuffer[]>} */
const fetched = new Map();

/**
 * @param {Language} language
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 */
async function filesFor(language, onProgress, signal) {
  let received = 0;
  /** @param {string} name */
  const fetchOne = async (name) => {
    const response = await fetch(assetUrl(`heavy/${name}`), { signal });
    if (!response.ok || !response.body) throw new Error(`${name} did not load`);
    const counter = new TransformStream({
      transform(chunk, controller) {
        onProgress(Math.min((received += chunk.length) / BYTES[language], 1));
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
  };
  const files =
    fetched.get(language) ??
    (await Promise.all(FILES[language].map(fetchOne)).catch((cause) => {
      if (signal.aborted) throw new Stopped();
      const name = language === "js" ? "JavaScript" : "Python";
      throw new CannotRun(`${name} failed to load. Check your connection and try again.`, {
        cause,
      });
    }));
  fetched.set(language, files);
  return files;
}

export class Sandbox {
  #language;
  /** @type {Worker | undefined} */
  #worker;
  #stopping = new AbortController();

  /** Called while its language loads, and with null once it has. @type {(share: number | null) => void} */
  onProgress = () => {};

  /** @param {Language} language */
  constructor(language) {
    this.#language = language;
  }

  /**
   * One at a time. It rejects with Stopped or CannotRun, but never for what the code does.
   * @param {Job & { bytes: Uint8Array }} job
   * @param {boolean} isWatched
   * @returns {Promise<Recording>}
   */
  async run({ bytes, ...job }, isWatched) {
    const worker = this.#worker ?? (await this.#start());
    const limits = limitsFor(job, isWatched);
    const answer = await this.#ask(worker, { job, limits, numbers: bytes.buffer }, SECONDS.hard);
    // The code may have left its interpreter in any state.
    if (answer?.isSpoilt !== false) this.#end();
    if (answer?.events instanceof ArrayBuffer && typeof answer.result === "string")
      return { result: parsedOr(answer.result), bytes: new Uint8Array(answer.events) };
    const failure = { message: messageAt(answer ? "memory" : "time", limits), isLimit: true };
    return { result: { failure }, bytes: new Uint8Array() };
  }

  /** Ends any run at once. It can be used again afterwards. */
  stop() {
    this.#stopping.abort();
    this.#stopping = new AbortController();
    this.#end();
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #start() {
    const { signal } = this.#stopping;
    this.onProgress(0);
    const [script, ...files] = await filesFor(this.#language, this.onProgress, signal);
    if (signal.aborted) throw new Stopped();
    this.onProgress(1);
    let worker;
    try {
      // A Worker from a data: URL has an origin of its own, and the page's policy.
      // It holds the whole script, since WebKit lets such a Worker import nothing.
      const text = new TextDecoder().decode(script).replace(/[%#?\t\n\r]/g, encodeURIComponent);
      worker = this.#worker = new Worker(
        `data:text/javascript;charset=utf-8,${text}//%23 sourceURL=sandbox.js`,
        { type: "module" },
      );
    } catch (cause) {
      throw new CannotRun(FORBIDDEN, { cause });
    }
    const answer = await this.#ask(worker, files, 120);
    this.onProgress(null);
    if (answer?.isReady) return worker;
    this.#end();
    throw new CannotRun(answer?.cause ?? FORBIDDEN);
  }

  /**
   * @param {Worker} worker
   * @param {unknown} message
   * @param {number} seconds
   * @returns {Promise<Record<string, any> | null>} Null if it is too slow, and empty if it breaks down.
   */
  #ask(worker, message, seconds) {
    const { signal } = this.#stopping;
    /** @type {() => void} */
    let onStop;
    let timer = 0;
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", (onStop = () => reject(new Stopped())));
      timer = setTimeout(resolve, 1000 * seconds, null);
      worker.onmessage = ({ data }) => resolve(Object(data));
      worker.onerror = (event) => {
        event.preventDefault();
        resolve({});
      };
      worker.postMessage(message);
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", onStop);
    });
  }
}

/** The engine takes anything that is not a result for a spoilt one. @param {string} json */
function parsedOr(json) {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}
