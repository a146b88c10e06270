// Runs the code of Watch's scene whenever a pane lacks its trace, and shows that it is doing so.

import { consentCard, needsConsent, trust } from "../shell/code/consent.js";
import { codeOf } from "../shell/code/picks.js";
import { CannotRun, Stopped } from "../shell/code/sandbox.js";
import { Sandboxes } from "../shell/code/sandboxes.js";
import { byId, find, setText } from "../shell/dom.js";
import { say, withdraw } from "../shell/messages.js";

/** @import { Job, Report } from "../shell/code/types.js" */
/** @import { Store } from "../shell/store.js" */
/** @import { Role } from "../shell/types.js" */

/** Work that is over sooner than this shows no progress. */
const PATIENCE_MS = 300;

export class Runs {
  #store;
  #send;
  #sandboxes = new Sandboxes();
  /** The engine has one job out at a time, so each piece of work waits for the last. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #isDue = false;
  #isChecking = false;
  #isRestating = false;
  /** The source that is being run. */
  #running = "";
  /** Sources that were stopped or not allowed, and wait to be asked for. @type {Set<string>} */
  #declined = new Set();
  /** @type {HTMLElement | undefined} */
  #card;
  #sources = "";

  /** Called when the scene's code has all been run. */
  onDone = () => {};

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#send = store.engine.to("own");
    this.#sandboxes.onProgress = ({ language }, share) =>
      this.#show(
        share === null
          ? "Running your code…"
          : `${share < 1 ? "Loading" : "Starting"} ${language === "js" ? "JavaScript" : "Python"}…`,
        share === 1 ? null : share,
      );
    find("#own-progress button", HTMLElement).addEventListener("click", () => this.stop());
    store.onScene(({ code = [] }, cause) => {
      if (this.#isRestating) return;
      const sources = code.map(({ source }) => source);
      const joined = sources.map((source) => source.slice(0, 100_000)).join();
      // What one link's code has left in a sandbox must not meet the next link's.
      const isForeign =
        joined !== this.#sources &&
        (cause === "link" || code.some((one) => needsConsent(store, one)));
      if (isForeign || this.#isChecking || (this.#running && !sources.includes(this.#running)))
        this.#sandboxes.stop();
      this.#sources = joined;
      this.runAll();
    });
  }

  /** It will not be run until allow() is called. @param {string} source */
  decline(source) {
    this.#declined.add(source);
  }

  /** The viewer has asked for this code to be run. @param {string} source */
  allow(source) {
    trust(this.#store, source);
    this.#declined.delete(source);
  }

  stop() {
    const source = this.#running;
    this.#sandboxes.stop();
    if (this.#isChecking) return;
    this.#declined.add(source);
    this.#offerAgain("The code was stopped.", source);
  }

  runAll() {
    this.#card?.remove();
    withdraw("own");
    if (this.#isDue) return;
    this.#isDue = true;
    this.#store.engine.send("hold", { held: Boolean(this.#store.scene.code) });
    this.#work("Running your code…", async () => {
      this.#isDue = false;
      try {
        await this.#runPanes();
      } finally {
        if (!this.#isDue) this.#store.engine.send("hold", { held: false });
        this.#isRestating = true;
        this.#store.takeNewTraces();
        this.#isRestating = false;
        if (!this.#isDue) this.onDone();
      }
    });
  }

  /**
   * @param {Role} role
   * @param {number} pane
   * @returns {Promise<Report | undefined>} Nothing, if it was stopped.
   */
  check(role, pane) {
    return this.#work("Checking…", async () => {
      if (!codeOf(this.#store.scene, role, pane)) return undefined;
      this.#isChecking = true;
      try {
        this.#send("beginCheck", { role, pane });
        for (let job; (job = this.#send("checkJob"));) {
          await this.#run(job, job.task === "heuristic");
          this.#show("Checking…", job.progress);
        }
        return this.#send("checkReport");
      } finally {
        this.#isChecking = false;
      }
    });
  }

  async #runPanes() {
    const store = this.#store;
    const { scene } = store;
    /** @type {Set<import("../../clew.d.ts").Code>} */
    const unseen = new Set();
    for (const pane of scene.code ? scene.solve.keys() : []) {
      const codes = [codeOf(scene, "gen", pane) ?? [], codeOf(scene, "solve", pane) ?? []].flat();
      if (codes.some(({ source }) => this.#declined.has(source))) continue;
      const foreign = codes.filter((code) => needsConsent(store, code));
      for (const code of foreign) unseen.add(code);
      for (let job; foreign.length === 0 && !this.#isDue && (job = this.#send("job", { pane }));)
        await this.#run(job, true);
    }
    if (unseen.size === 0 || this.#isDue) return;
    store.engine.send("pause");
    this.#card = consentCard(store, [...unseen], (isAllowed) => {
      if (!isAllowed) return [...unseen].forEach(({ source }) => this.#declined.add(source));
      this.runAll();
      if (!store.report.linkToStep) store.engine.send("play");
    });
    byId("watch").append(this.#card);
  }

  /**
   * @param {Job & { bytes: Uint8Array }} job
   * @param {boolean} isWatched
   */
  async #run(job, isWatched) {
    this.#running = job.source;
    try {
      this.#send("finishJob", await this.#sandboxes.run(job, isWatched));
    } catch (error) {
      if (error instanceof CannotRun) this.#offerAgain(error.message, job.source);
      throw error;
    } finally {
      this.#running = "";
    }
  }

  /** @type {(text: string, source: string) => void} */
  #offerAgain(text, source) {
    const run = () => {
      this.allow(source);
      this.runAll();
    };
    say("own", { text, action: { label: "Run it again", run }, isWarning: true });
  }

  /**
   * @template T
   * @param {string} label
   * @param {() => Promise<T>} work
   * @returns {Promise<T | undefined>}
   */
  #work(label, work) {
    this.#store.loading += 1;
    const done = this.#queue.then(async () => {
      this.#show(label);
      const timer = setTimeout(() => (byId("own-progress").hidden = false), PATIENCE_MS);
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Stopped || error instanceof CannotRun)) reportError(error);
      } finally {
        clearTimeout(timer);
        byId("own-progress").hidden = true;
        this.#store.loading -= 1;
      }
    });
    this.#queue = done;
    return done;
  }

  /** @type {(label: string, share?: number | null) => void} */
  #show(label, share) {
    setText(byId("own-progress-label"), label);
    const meter = find("#own-progress progress", HTMLProgressElement);
    if (typeof share === "number") meter.value = share;
    else meter.removeAttribute("value");
  }
}
