// The scene that is showing, and the one way to change it. Views listen here.

import { reducedMotion } from "./dom.js";
import { leftBehind } from "./left-behind.js";
import { Refusal } from "./module.js";
import { Playback } from "./playback.js";

/** @import { Engine } from "./engine.js" */
/** @import { Lessons } from "./lesson-types.js" */
/** @import { Inspection, Labels, Lettering, OwnCode, Problem, Role, Scene, SceneReport, Status } from "./types.js" */

/**
 * Where a changed scene picks up: playing from the start, playing from the start of the solving if
 * it had got that far, or just where it was.
 * @typedef {"start" | "solving" | "here"} From
 */

/**
 * Why the scene changed. An `adjusting` edit is one of many in a drag, which together count as one.
 * @typedef {"link" | "edit" | "adjusting"} Cause
 */

export class Store {
  /** @type {SceneReport} */
  #report;
  /** Of the last change. @type {Cause} */
  #cause = "link";
  /** @type {((scene: Scene, cause: Cause) => void)[]} */
  #sceneListeners = [];
  /** @type {((status: Status) => void)[]} */
  #statusListeners = [];
  /** @type {((problem: Problem | null, cause: Cause) => void)[]} */
  #problemListeners = [];

  #loads = 0;

  /** Settles once the scene that was last accepted has become `scene`. @type {Promise<unknown>} */
  shown = Promise.resolve();
  /** @type {Problem | null} */
  problem = null;
  /** How many things that are wanted on screen are still being loaded. */
  loading = 0;
  /** The sources that the viewer or the host has asked to run. @type {Set<string>} */
  trusted = new Set();
  /** Loads what is for users' own code. @type {() => Promise<OwnCode | undefined>} */
  own = async () => undefined;
  /** Loads what is for lessons. @type {() => Promise<Lessons | undefined>} */
  lessons = async () => undefined;
  /** Loads the dialog for books. @type {() => Promise<((beginning: import("./files/book/dialog.js").Beginning) => Promise<void>) | undefined>} */
  books = async () => undefined;
  /** What Share gives in place of the scene, with no link if it is too large. @type {{ link: string, save(): void } | null} */
  sharedLesson = null;
  /** @type {(report: import("./code/types.js").Report) => void} */
  onCheck = () => {};
  onRedraw = () => {};
  /** Loads what is for 3D and the irregular shapes. @type {() => Promise<unknown>} */
  loadMeshes = async () => {};
  /** @type {(labels: Labels[]) => void} */
  onLabels = () => {};
  /** A stroke or a drag could not be carried out. @type {(message: string) => void} */
  onRefusal = () => {};
  /** @type {(inspection: Inspection) => void} */
  onInspection = () => {};
  /** @type {(lettering: Lettering[]) => void} */
  onLettering = () => {};
  /** The other tabs that draw on the canvas. @type {Map<string, { onStatus(status: unknown): void, state(): { busy: boolean } }>} */
  viewers = new Map();

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.catalogue = engine.send("catalogue");
    const sendStillness = () => engine.send("stillness", { still: reducedMotion.matches });
    sendStillness();
    reducedMotion.addEventListener("change", sendStillness);
    this.#report = engine.send("load", { link: "", from: reducedMotion.matches ? "end" : "start" });
    /** The scene of the bare address. */
    this.firstLink = this.#report.link;
    /** @type {Status} */
    this.status = engine.send("state");
    this.playback = new Playback(engine, this.status);

    engine.onEvent = ({
      viewer = "",
      status,
      inspection,
      lettering,
      labels,
      redrawn,
      refusal,
      dragged,
      recovered,
      error,
    }) => {
      if (inspection) this.onInspection(inspection);
      if (lettering) this.onLettering(lettering);
      if (labels) this.onLabels(labels);
      if (redrawn) this.onRedraw();
      if (refusal) this.onRefusal(refusal);
      if (dragged) this.#accept(dragged, dragged.dragging ? "adjusting" : "edit");
      if (recovered) this.#accept(recovered, "link");
      if (error) this.setProblem(error, "link");
      this.viewers.get(viewer)?.onStatus(status);
      if (status && viewer === "watch") {
        this.status = status;
        this.playback.report(engine, status);
        for (const listener of this.#statusListeners) listener(status);
      }
    };
  }

  get scene() {
    return this.#report.scene;
  }

  get report() {
    return this.#report;
  }

  /** @param {Role} role */
  algorithms(role) {
    const { generators, solvers, drawn, none, own } = this.catalogue;
    if (role === "solve") return [...solvers, own.solve, none];
    return [
      ...(this.scene.drawing || this.scene.shape === "graph" ? [drawn] : []),
      ...generators,
      own.gen,
    ];
  }

  /**
   * @param {Role} role
   * @param {string} id
   */
  algorithm(role, id) {
    return this.algorithms(role).find((entry) => entry.id === id) ?? this.catalogue.drawn;
  }

  /**
   * Whether an algorithm, or one of its choices, can be used in the present scene.
   * @param {Role} role
   * @param {{ shapes: string[], needsWholeGrid?: boolean }} entry
   */
  suits(role, entry) {
    return (
      entry.shapes.includes(this.#report.shapes[role]) &&
      !(entry.needsWholeGrid && this.#report.outlined)
    );
  }

  /** @param {(scene: Scene, cause: Cause) => void} listener Called at once, too. */
  onScene(listener) {
    this.#sceneListeners.push(listener);
    listener(this.scene, "link");
  }

  /** @param {(status: Status) => void} listener */
  onStatus(listener) {
    this.#statusListeners.push(listener);
  }

  /** @param {(problem: Problem | null, cause: Cause) => void} listener */
  onProblem(listener) {
    this.#problemListeners.push(listener);
  }

  /**
   * @param {Problem | null} problem
   * @param {Cause} cause
   */
  setProblem(problem, cause) {
    this.problem = problem;
    for (const listener of this.#problemListeners) listener(problem, cause);
  }

  /**
   * Does some work, and shows its refusal if there is one.
   * @template T
   * @param {Cause} cause
   * @param {() => T} work
   * @param {string} [field] Where to show it, if not by the field that it names.
   * @returns {T | undefined}
   */
  attempt(cause, work, field) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.setProblem({ field: field ?? error.field, message: error.message }, cause);
    }
  }

  /**
   * As attempt(), for something that the viewer has done. If it works, the last refusal is put away.
   * @param {() => unknown} work
   * @returns {boolean} False if it was refused.
   */
  act(work) {
    const done = this.attempt("edit", () => {
      work();
      if (this.problem) this.setProblem(null, "edit");
      return true;
    });
    return done ?? false;
  }

  /** Tells the listeners of the scene again, on coming back from another tab. */
  restate() {
    this.#accept({ ...this.#report, linkToStep: undefined }, "link");
  }

  /**
   * @param {string} link
   * @param {Partial<Scene> | null} [kept] The link's drawing and code, if it had no room for them.
   */
  openLink(link, kept) {
    return this.#load({ link, drawing: kept?.drawing, code: kept?.code }, "start", "link");
  }

  /** Shows the traces that users' code has just left. To the listeners, the runs are new. */
  takeNewTraces() {
    if (this.engine.send("takeNewTraces"))
      this.#accept(this.#report, this.#cause === "adjusting" ? "adjusting" : "link");
  }

  /** For all that runs no code: the scene, or if code carves a pane's maze, a drawing of that. */
  sceneOfMaze(pane = 0) {
    if (this.scene.gen[pane].id !== "own" || !this.engine.parts.has("own")) return this.scene;
    return this.attempt("edit", () => this.engine.to("own")("drawn", { pane })) ?? this.scene;
  }

  /** @param {string} json */
  openJson(json) {
    return this.#load({ scene: json }, "start", "edit", "link");
  }

  /**
   * Changes some fields. One set to undefined goes back to its default.
   * @param {Record<string, unknown>} changes
   * @param {From} from
   * @param {Cause} [cause]
   */
  edit(changes, from, cause = "edit") {
    // A rule that was only the default gives way to the default of a new generator.
    const ends = this.scene.ends === this.#report.defaultEnds ? undefined : this.scene.ends;
    const fields = { ...this.scene, ends, ...leftBehind(this.scene, changes), ...changes };
    return this.#load({ scene: JSON.stringify(fields) }, from, cause);
  }

  /** Goes back to an earlier scene, at the present step. @param {Scene} scene */
  restore(scene) {
    return this.#load({ scene: JSON.stringify(scene) }, "here", "edit");
  }

  /** The numbers that the inspector writes on its pane become a layer, so that they can be shared. */
  keepNumbers() {
    const { numbered } = this.status;
    const layers = this.scene.solve.map((_, pane) => this.scene.layers?.[pane] ?? []);
    if (numbered === null || layers[numbered].includes("numbers")) return;
    this.edit({ layers: layers.with(numbered, [...layers[numbered], "numbers"]) }, "here");
  }

  /** The conventions that the scene follows, if any. */
  get conventions() {
    return this.catalogue.conventions.find(({ id }) => id === this.scene.conventions);
  }

  /**
   * @param {import("./types.js").SceneSource} source
   * @param {From} from
   * @param {Cause} cause
   * @param {Cause} [blame] The cause to give if it is refused.
   * @returns {boolean} Whether it was accepted.
   */
  #load(source, from, cause, blame = cause) {
    const still = reducedMotion.matches && from !== "here";
    const turn = (this.#loads += 1);
    const send = () => this.engine.send("load", { ...source, from: still ? "end" : from });
    // A shape whose code has yet to load is accepted, and shown when it has.
    const report = this.attempt(blame, () => {
      try {
        return send();
      } catch (error) {
        if (!(error instanceof Refusal) || error.field !== "unloaded") throw error;
        this.shown = this.loadMeshes().then(
          (isLoaded) => isLoaded && turn === this.#loads && this.#load(source, from, cause, blame),
        );
        return "later";
      }
    });
    if (report && report !== "later") this.#accept(report, cause);
    return Boolean(report);
  }

  /**
   * @param {SceneReport} report
   * @param {Cause} cause
   */
  #accept(report, cause) {
    this.#report = report;
    this.#cause = cause;
    this.playback.beginRun(this.engine);

    for (const listener of this.#sceneListeners) listener(report.scene, cause);
    this.setProblem(null, cause);
  }

  /** @returns {string} */
  suggestSeed() {
    const [entropy] = crypto.getRandomValues(new Uint32Array(1));
    return this.engine.send("suggestSeed", { entropy });
  }
}
