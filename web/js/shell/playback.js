// Joins the transport and the timeline to whatever is being played: Watch's scene, or a crossword.

/** @import { PlaybackStatus } from "./types.js" */

/** @typedef {{ send: import("./module.js").Sender<"watch" | "crossword"> }} Source */

export class Playback {
  #source;
  /** @type {((status: PlaybackStatus) => void)[]} */
  #statusListeners = [];
  /** @type {(() => void)[]} */
  #runListeners = [];

  /**
   * @param {Source} source
   * @param {PlaybackStatus} status
   */
  constructor(source, status) {
    this.#source = source;
    this.status = status;
  }

  /** @type {Source["send"]} */
  send = (command, ...details) => this.#source.send(command, ...details);

  /** @param {(status: PlaybackStatus) => void} listener */
  onStatus(listener) {
    this.#statusListeners.push(listener);
  }

  /** @param {() => void} listener Called when what is played has changed. */
  onRun(listener) {
    this.#runListeners.push(listener);
  }

  /**
   * @param {Source} source
   * @param {PlaybackStatus} status
   */
  use(source, status) {
    this.#source = source;
    this.beginRun(source);
    this.report(source, status);
  }

  /** @param {Source} source */
  beginRun(source) {
    if (source === this.#source) for (const listener of this.#runListeners) listener();
  }

  /**
   * @param {Source} source
   * @param {PlaybackStatus} status
   */
  report(source, status) {
    if (source !== this.#source) return;
    this.status = status;
    for (const listener of this.#statusListeners) listener(status);
  }
}
