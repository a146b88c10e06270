// Rings round cells, and choosing a cell by a click or with the arrow keys.

import { onCanvasClick } from "../shell/canvas.js";
import { byId, shownTab } from "../shell/dom.js";
import { setToolKeys } from "../shell/keys.js";
import { colourOf, updateOverlay, within } from "../shell/overlay.js";

/** @import { Location } from "../shell/lesson-types.js" */
/** @import { Store } from "../shell/store.js" */

/** `ink` is one of the theme's --maze-* colours. @typedef {{ place: string, ink: string, label?: string }} Ring */
/** @typedef {{ pane: number, tellsFigures: boolean, onPick(place: string): void }} Picking */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Ring} ring
 * @param {number[]} centre
 * @param {number} cellSize
 */
function drawRing(pen, { ink, label }, [x, y], cellSize) {
  const pixel = devicePixelRatio;
  const radius = Math.min(Math.max(0.44 * cellSize, 7 * pixel), 34 * pixel);
  pen.beginPath();
  if (ink === "head") pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, 0.3 * radius);
  else pen.arc(x, y, radius, 0, 2 * Math.PI);
  for (const [index, stroke] of ["ground", ink].entries()) {
    Object.assign(pen, { lineWidth: (6 - 3 * index) * pixel, strokeStyle: colourOf(stroke) });
    pen.stroke();
  }
  if (!label) return;
  const [left, top] = [x + 0.75 * radius, y - 0.75 * radius];
  pen.beginPath();
  pen.arc(left, top, 9 * pixel, 0, 2 * Math.PI);
  pen.fillStyle = colourOf(ink);
  pen.fill();
  Object.assign(pen, { font: `700 ${12 * pixel}px Inter, sans-serif`, textBaseline: "middle" });
  pen.fillStyle = "#12141a";
  pen.fillText(label, left, top + 0.5 * pixel);
}

export class Cells {
  #store;
  #send;
  #canvas;
  /** A slide's pointers are on every pane, and an answer's rings on one. @type {{ pointers: Ring[], answer: Ring[] }} */
  #rings = { pointers: [], answer: [] };
  #answerPane = 0;
  /** @type {Picking | null} */
  #picking = null;
  /** @type {string | null} */
  #cursor = null;

  /**
   * @param {Store} store
   * @param {HTMLCanvasElement} canvas
   */
  constructor(store, canvas) {
    this.#store = store;
    this.#send = store.engine.to("lesson");
    this.#canvas = canvas;
    store.onRedraw = () => this.#draw();
    const onClick = (/** @type {number[]} */ [x, y]) => {
      const place = shownTab() === "watch" && this.#send("placeAt", { x, y });
      this.#cursor = null;
      if (place) this.#picking?.onPick(place);
    };
    onCanvasClick(canvas, onClick, true);
  }

  /** Several are lettered, so that a caption can tell them apart. @param {string[]} places */
  point(places) {
    this.#rings.pointers = places.map((place, index) => ({
      place,
      ink: "path",
      label: places.length > 1 ? String.fromCharCode(65 + index) : "",
    }));
    this.#draw();
  }

  /** @type {(pane: number, rings: Ring[]) => void} */
  ringAnswer(pane, rings) {
    [this.#answerPane, this.#rings.answer] = [pane, rings];
    this.#draw();
  }

  /** @param {Picking | null} picking None to stop. */
  pick(picking) {
    this.#picking = picking;
    if (!picking) this.#cursor = null;
    this.#canvas.toggleAttribute("data-picking", Boolean(picking));
    const ways = ["Up", "Right", "Down", "Left"].map((name, way) => [
      `Arrow${name}`,
      () => this.#move(way),
    ]);
    const choose = () => (this.#cursor ? picking?.onPick(this.#cursor) : this.#move(null));
    const shortcuts = [
      { caps: ["←", "↑", "↓", "→"], does: "Move among the cells", keys: Object.fromEntries(ways) },
      { caps: ["Enter"], does: "Choose that cell", keys: { Enter: choose } },
    ];
    setToolKeys("cells", picking ? shortcuts : []);
    this.#draw();
  }

  /** The next key begins from where the algorithm is. */
  dropCursor() {
    this.#cursor = null;
    this.#draw();
  }

  /** @param {number | null} way */
  #move(way) {
    if (!this.#picking) return;
    // Enter would otherwise work whichever button has the focus.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    const { pane, tellsFigures } = this.#picking;
    const details = { pane, place: this.#cursor, way, tellsFigures };
    const cursor = this.#store.attempt("edit", () => this.#send("cursor", details), "");
    this.#cursor = cursor?.place ?? null;
    byId("lesson-spoken").textContent = cursor?.words ?? "";
    this.#draw();
  }

  #draw() {
    const { pointers, answer } = this.#rings;
    const cursor = this.#cursor ? [{ place: this.#cursor, ink: "head" }] : [];
    /** @type {[Ring[], Location][]} */
    const panes = this.#store.scene.solve.flatMap((_, pane) => {
      const rings = [
        ...pointers,
        ...(pane === this.#answerPane ? answer : []),
        ...(pane === this.#picking?.pane ? cursor : []),
      ];
      const places = rings.map(({ place }) => place);
      const location = rings.length > 0 && this.#send("locate", { pane, places });
      return location ? [/** @type {[Ring[], Location]} */ ([rings, location])] : [];
    });
    /** @param {CanvasRenderingContext2D} pen */
    const paint = (pen) => {
      for (const [rings, { clip, cellSize, centres }] of panes) {
        within(pen, clip, () =>
          centres.forEach(
            (centre, index) => centre && drawRing(pen, rings[index], centre, cellSize),
          ),
        );
      }
    };
    updateOverlay({ paint: panes.length > 0 ? paint : null });
  }
}
