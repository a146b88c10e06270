// How far a student has got. It is kept for as long as the browser's tab, so it outlasts a reload
// and is gone before the next student comes.

/** `result` is that of the first try. `more` counts the right answers on other mazes, and all of them.
 * @typedef {{ prompt: string, result: string, text: string, more: [number, number] }} Outcome */

export class Progress {
  #key;
  slide = 0;
  /** By slide. @type {Record<number, Outcome>} */
  outcomes = {};

  /** @param {string} identity Any text that tells its lesson from others. */
  constructor(identity) {
    let digest = 0;
    for (let at = 0; at < identity.length; at += 1)
      digest = (Math.imul(digest, 31) + identity.charCodeAt(at)) | 0;
    this.#key = `clew.lesson.${identity.length}.${digest}`;
  }

  recall() {
    try {
      Object.assign(this, JSON.parse(sessionStorage.getItem(this.#key) ?? "{}"));
    } catch {
      // With no storage, the address still keeps the slide.
    }
  }

  keep() {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this));
    } catch {
      // As above.
    }
  }
}
