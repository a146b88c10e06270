// Takes back changes to the scene.

import { isNewGrid } from "../shell/left-behind.js";
import { say, withdraw } from "../shell/messages.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Scene } from "../shell/types.js" */

const MOST_KEPT = 200;

export class Undo {
  #store;
  /** @type {Scene[]} */
  #past = [];
  /** @type {Scene[]} */
  #future = [];
  #present;
  #isMoving = false;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#present = store.scene;
    store.onScene((scene, cause) => {
      const before = this.#present;
      if (cause === "adjusting" || JSON.stringify(scene) === JSON.stringify(before)) return;
      // A drawing can be large, so scenes share one copy of it.
      this.#present =
        scene.drawing === before.drawing ? { ...scene, drawing: before.drawing } : scene;
      withdraw("edits");
      if (this.#isMoving) return;
      this.#future = [];
      this.#past = cause === "link" ? [] : [...this.#past.slice(1 - MOST_KEPT), before];
      // Edits that come back from Draw have become part of a drawing.
      const lostEdits = before.edits && !scene.edits && scene.drawing === before.drawing;
      const lostGoals =
        (scene.goals?.length ?? 0) < (before.goals?.length ?? 0) && isNewGrid(before, scene);
      if (cause === "edit" && (lostEdits || lostGoals)) {
        const action = { label: "Undo", run: () => this.back() };
        say("edits", {
          text: lostEdits
            ? "What you drew has been taken away."
            : "Some goals have been taken away.",
          action,
        });
      }
    });
  }

  get canGoBack() {
    return this.#past.length > 0;
  }

  get canGoForward() {
    return this.#future.length > 0;
  }

  back() {
    this.#move(this.#past, this.#future);
  }

  forward() {
    this.#move(this.#future, this.#past);
  }

  /**
   * @param {Scene[]} from
   * @param {Scene[]} to
   */
  #move(from, to) {
    const scene = from.pop();
    if (!scene) return;
    to.push(this.#present);
    this.#isMoving = true;
    this.#store.restore(scene);
    this.#isMoving = false;
  }
}
