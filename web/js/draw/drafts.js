// Begins drawings, and keeps each one, so that beginning another loses nothing.

import { byId, find, input, make, setText } from "../dom.js";
import { Shelf } from "./shelf.js";

/** @import { Store } from "../store.js" */
/** @import { DrawStatus, Scene } from "../types.js" */
/** @import { Send } from "./draw.js" */

const dates = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

export class Drafts {
  #store;
  #send;
  #shelf = new Shelf();
  #menu = find("#draw-kept", HTMLSelectElement);
  /** The drawing on the board, and how much of it is on the shelf. */
  #current = { id: 0, edited: false, serial: -1, revision: -1 };
  /** The one that is being begun. @type {{ id: number, edited: boolean, after: number } | null} */
  #next = null;

  /**
   * @param {Store} store
   * @param {Send} send
   */
  constructor(store, send) {
    this.#store = store;
    this.#send = send;
    const shapes = find("#draw-shape", HTMLSelectElement);
    const size = input("draw-size");
    const { shapeDetails } = store.catalogue;
    shapes.append(...shapeDetails.map(({ id, name }) => make("option", { value: id }, name)));
    const suggestSize = () => void (size.value = shapeDetails[shapes.selectedIndex].defaultSize);
    suggestSize();
    shapes.addEventListener("change", suggestSize);

    byId("draw-blank").addEventListener("click", () =>
      this.beginBlank(shapes.value, size.value.replace("×", "x")),
    );
    byId("draw-from-watch").addEventListener("click", () => this.begin(store.scene));
    this.#menu.addEventListener("change", () => this.#reopen(Number(this.#menu.value)));
    byId("draw-delete").addEventListener("click", () => {
      if (!confirm("Delete this drawing from the browser? That cannot be undone.")) return;
      this.#shelf.remove(this.#current.id);
      this.#current.id = 0;
      this.#resume();
    });
  }

  /** Whether all that has been drawn is in the browser's storage, or was refused by it. */
  get saved() {
    return this.#shelf.writing === 0 && !this.#next;
  }

  async load() {
    await this.#shelf.load();
    this.#resume();
  }

  /** @param {Partial<Scene>} scene */
  begin(scene) {
    const same = this.#shelf.drawings.find((kept) => kept.scene.drawing === scene.drawing);
    const isAsDrawn =
      scene.gen?.[0].id === this.#store.catalogue.drawn.id && !scene.loops && !scene.tiles;
    this.#replace("open", { scene: JSON.stringify(scene) }, isAsDrawn ? same : undefined);
  }

  /**
   * @param {string} shape
   * @param {string} size
   */
  beginBlank(shape, size) {
    return this.#replace("blank", { shape, size });
  }

  /** @param {DrawStatus} status */
  follow({ serial, revision, drawing, opening, canUndo }) {
    if (this.#next && serial > this.#next.after) {
      this.#current = { ...this.#next, serial, revision: -1 };
      this.#next = null;
    }
    const current = this.#current;
    if (
      drawing ||
      opening ||
      serial !== current.serial ||
      revision === current.revision ||
      !current.id
    )
      return;
    Object.assign(current, { revision, edited: current.edited || canUndo });
    const kept = {
      id: current.id,
      time: Date.now(),
      edited: current.edited,
      scene: this.#send("scene").scene,
    };
    this.#shelf.put(kept).then(() => this.#list());
  }

  #resume() {
    const opened = this.#shelf.drawings.some(({ id }) => this.#reopen(id));
    if (!opened) this.beginBlank("square", this.#store.catalogue.shapeDetails[0].defaultSize);
  }

  /** @param {number} id */
  #reopen(id) {
    const kept = this.#shelf.drawings.find((one) => one.id === id);
    return kept !== undefined && this.#replace("open", { scene: JSON.stringify(kept.scene) }, kept);
  }

  /**
   * @param {string} command
   * @param {object} details
   * @param {{ id: number, edited: boolean }} [kept] Its place on the shelf, if it has one.
   */
  #replace(command, details, kept) {
    /** @type {DrawStatus} */
    const before = this.#send("state");
    this.follow(before);
    if (this.#send(command, details) === undefined) return false;
    const spare = this.#current.edited ? 0 : this.#current.id;
    this.#next = {
      id: kept?.id ?? (spare || Date.now() + Math.random()),
      edited: kept?.edited ?? false,
      after: before.serial,
    };
    return true;
  }

  #list() {
    const { drawings, lasts } = this.#shelf;
    const nameOf = (/** @type {string} */ shape) =>
      this.#store.catalogue.shapeDetails.find(({ id }) => id === shape)?.name;
    this.#menu.replaceChildren(
      ...drawings.map(({ id, time, scene }) =>
        make(
          "option",
          { value: id },
          `${nameOf(scene.shape)} ${scene.size} · ${dates.format(time)}`,
        ),
      ),
    );
    this.#menu.value = String(this.#current.id);
    setText(
      byId("draw-kept-note"),
      lasts
        ? "Each is kept in this browser."
        : "This browser is not keeping drawings. Export the scene file before you leave.",
    );
  }
}
