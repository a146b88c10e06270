// Begins drawings, and keeps each one in Your work, so that beginning another loses nothing.

import { byId, find, input, make, setText } from "../shell/dom.js";
import { obstacleToDrawing } from "../shell/drawable.js";
import { isSameMaze } from "../shell/work/items.js";
import { OpenItem } from "../shell/work/open-item.js";
import { work } from "../shell/work/work.js";

/** @import { Store } from "../shell/store.js" */
/** @import { DrawStatus, Scene } from "../shell/types.js" */
/** @import { ItemOf } from "../shell/work/items.js" */

export class Drafts {
  #store;
  #send;
  #open = new OpenItem("drawing");
  /** The drawing on the board, and how much of it has been kept. */
  #board = { serial: -1, revision: 0 };
  /** The one that is being begun. @type {{ item?: ItemOf<"drawing">, after: number } | null} */
  #next = null;
  /** For the next new item. */
  #name = "";
  /** Whether the drawing on the board began as the maze in Watch. */
  isFromWatch = false;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#send = store.engine.to("draw");
    const shapes = find("#draw-shape", HTMLSelectElement);
    const size = input("draw-size");
    const shapeDetails = store.catalogue.shapeDetails.filter(({ isRegular }) => isRegular);
    shapes.append(...shapeDetails.map(({ id, name }) => make("option", { value: id }, name)));
    const suggestSize = () => void (size.value = shapeDetails[shapes.selectedIndex].defaultSize);
    suggestSize();
    shapes.addEventListener("change", suggestSize);

    size.addEventListener("keydown", ({ key }) => key === "Enter" && byId("draw-blank").click());
    byId("draw-blank").addEventListener("click", () => this.beginBlank(shapes.value, size.value));
    const fromWatch = find("#draw-from-watch", HTMLButtonElement);
    fromWatch.addEventListener("click", () => this.begin(store.sceneOfMaze()));
    store.onScene(() => {
      const obstacle = obstacleToDrawing(store, store.scene);
      fromWatch.disabled = Boolean(obstacle);
      Object.assign(byId("draw-from-note"), { textContent: obstacle, hidden: !obstacle });
    });
    work.onChange(() => this.#showName());
  }

  /** Whether all that has been drawn is in the browser's storage, or was refused by it. */
  get saved() {
    return work.isSettled && !this.#next;
  }

  /** On the first visit, puts the last drawing back on the board. */
  resume() {
    if (this.#board.serial >= 0 || this.#next) return;
    const last = this.#open.find();
    if (!last || !this.reopen(last))
      this.beginBlank("square", this.#store.catalogue.shapeDetails[0].defaultSize);
  }

  /**
   * @param {Partial<Scene>} scene
   * @param {string} [name]
   */
  begin(scene, name) {
    this.#keep();
    if (this.#next || this.#board.serial < 0 || !isSameMaze(scene, this.#send("scene").scene)) {
      const same = this.#open.find((kept) => isSameMaze(kept.scene, scene));
      this.reopen(same ?? work.add("drawing", { scene }, { name }));
    }
    this.isFromWatch = scene === this.#store.scene;
  }

  /** @param {ItemOf<"drawing">} item */
  reopen(item) {
    if (item === this.#open.item && !this.#next) return true;
    return this.#replace(
      () => this.#send("open", { scene: JSON.stringify(item.content.scene) }),
      item,
    );
  }

  /**
   * @param {string} shape
   * @param {string} size
   */
  beginBlank(shape, size) {
    return this.#replace(() => this.#send("blank", { shape, size }));
  }

  cancelOpening() {
    this.#send("cancelOpening");
    this.#next = null;
    if (this.#board.serial < 0)
      this.beginBlank("square", this.#store.catalogue.shapeDetails[0].defaultSize);
  }

  /**
   * Makes a change in a new drawing, and leaves the one on the board in Your work as it is.
   * @template T
   * @param {string} name
   * @param {() => T} change If it throws, there is no new drawing.
   */
  branch(name, change) {
    this.#keep();
    const result = change();
    this.#open.hold(undefined);
    this.#name = name;
    return result;
  }

  /** Call it before a change to the whole drawing. */
  keepCopy() {
    this.#keep();
    this.#open.keepCopy();
  }

  /** @param {DrawStatus} status */
  follow({ serial, revision, drawing, opening, canUndo, canRedo }) {
    if (this.#next && serial > this.#next.after) {
      this.#open.hold(this.#next.item);
      this.#board = { serial, revision: 0 };
      this.#next = null;
      this.#name = "";
      this.#showName();
    }
    const board = this.#board;
    if (drawing || opening || serial !== board.serial || revision === board.revision) return;
    board.revision = revision;
    if (!canUndo && !canRedo) return;
    this.#open.save({ scene: this.#send("scene").scene }, this.#name);
    this.#showName();
  }

  #keep() {
    this.follow(this.#send("state"));
  }

  /**
   * @param {() => void} begin
   * @param {ItemOf<"drawing">} [item]
   */
  #replace(begin, item) {
    this.#keep();
    const { serial } = this.#send("state");
    if (!this.#store.act(begin)) return false;
    this.#next = { item, after: serial };
    this.isFromWatch = false;
    return true;
  }

  #showName() {
    const { item } = this.#open;
    const kept = item ? `This one is kept as “${item.name}”.` : "It will be kept as you draw.";
    setText(byId("draw-kept"), work.problem || kept);
  }
}
