// Loads the WebAssembly module, and speaks JSON to it.

import { assetUrl } from "./assets.js";

/** @import { Inspection, Problem, Projection, SceneReport, Status } from "./types.js" */

/** @typedef {{ viewer?: string, status?: Status, inspection?: Inspection, projections?: Projection[], dragged?: SceneReport, recovered?: SceneReport, error?: Problem }} EngineEvent */
/** @typedef {{ start(listener: (json: string) => void): string, command(json: string): string, lab(json: string): string, outline(width: number, height: number, rgba: Uint8ClampedArray): string, plates(pane: number, width: number, height: number, bytes: ArrayBuffer): void, preview(generator: string, share: number): Uint8Array }} Module */

/** The engine refused a command. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor({ field, message }) {
    super(message);
    this.field = field;
  }
}

/**
 * @param {(json: string) => string} entry A function of the module.
 * @param {string} command
 * @param {object} [details]
 * @returns {any} Whatever that command answers.
 */
export function ask(entry, command, details) {
  // Half of a surrogate pair would be written as an escape that no parser takes.
  const json = JSON.stringify({ do: command, ...details }, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value,
  );
  const answer = JSON.parse(entry(json));
  if (answer.error) throw new Refusal(answer.error);
  return answer.result;
}

/**
 * @param {object} [options]
 * @returns {Promise<Module>}
 */
export async function loadModule(options) {
  const { default: createModule } = await import(assetUrl("engine.js"));
  return createModule(options);
}

export class Engine {
  #module;

  /** @type {(event: EngineEvent) => void} */
  onEvent = () => {};
  onShaderRefused = () => {};

  /** @param {Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Rejects with a message fit to show.
   * @param {HTMLCanvasElement} canvas
   */
  static async start(canvas) {
    /** @type {Module} */
    let module;
    try {
      module = await loadModule({ canvas });
    } catch (cause) {
      throw new Error(
        "Clew's WebAssembly module failed to load. Check your connection and reload. If it happens again, this browser may be too old.",
        { cause },
      );
    }
    const engine = new Engine(module);
    const cause = module.start((json) => {
      const event = JSON.parse(json);
      if (event.shaderRefused) engine.onShaderRefused();
      else engine.onEvent(event);
    });
    if (cause) {
      throw new Error(
        "Clew draws with WebGL2, which this browser does not offer. Turn on hardware acceleration in its settings, or try another browser.",
        { cause },
      );
    }
    return engine;
  }

  /**
   * @param {string} command
   * @param {object} [details]
   */
  send(command, details) {
    return ask(this.#module.command, command, details);
  }

  /**
   * As send(), to the lab.
   * @param {string} command
   * @param {object} [details]
   */
  sendToLab(command, details) {
    return ask(this.#module.lab, command, details);
  }

  /**
   * Gives the Draw tab's drawing the outline of a picture.
   * @param {ImageData} image
   * @returns {number} How many pieces it was in.
   */
  outline({ width, height, data }) {
    return ask(() => this.#module.outline(width, height, data), "outline");
  }

  /**
   * Gives one of the crossword's panes its plates, as src/view/picture.hpp describes them.
   * @param {number} pane
   * @param {number[]} extent
   * @param {Float32Array<ArrayBuffer>} plates
   */
  showPlates(pane, [width, height], plates) {
    this.#module.plates(pane, width, height, plates.buffer);
  }

  /**
   * Repeats a command that works in slices, until it answers.
   * @param {string} command
   */
  async persist(command) {
    for (;;) {
      const answer = this.send(command);
      if (answer !== null) return answer;
      await new Promise((resume) => setTimeout(resume));
    }
  }

  /**
   * The RGBA pixels of a generator's preview, part of the way through its run.
   * @param {string} generator
   * @param {number} share
   */
  preview(generator, share) {
    return new Uint8ClampedArray(this.#module.preview(generator, share));
  }
}
