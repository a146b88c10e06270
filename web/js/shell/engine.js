// The WebAssembly module that draws on the canvas.

import { loadModule, sender } from "./module.js";
import { Parts } from "./parts.js";

/** @import { Group, Module } from "./module.js" */
/** @import { Inspection, Labels, Lettering, Problem, SceneReport, Status } from "./types.js" */

/** @typedef {{ viewer?: string, status?: Status, inspection?: Inspection, lettering?: Lettering[], labels?: Labels[], redrawn?: boolean, refusal?: string, dragged?: SceneReport, recovered?: SceneReport, error?: Problem }} EngineEvent */

export class Engine {
  #module;

  /** @type {(event: EngineEvent) => void} */
  onEvent = () => {};
  onShaderRefused = () => {};

  /** @param {Module} module */
  constructor(module) {
    this.#module = module;
    this.parts = new Parts(module);
    /** Sends to Watch, as most of the page does. */
    this.send = this.to("watch");
  }

  /**
   * @template {Group} G
   * @param {G} group
   */
  to(group) {
    return sender(this.#module, group);
  }

  /**
   * Rejects with a message fit to show.
   * @param {HTMLCanvasElement} canvas
   */
  static async start(canvas) {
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
}
