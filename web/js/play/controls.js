// Keys, swipes, drags and the arrows on the screen, as the game's inputs.

import { byId, fill, find, icon, make, shownTab } from "../shell/dom.js";
import { belongsToControl, claim } from "../shell/focus.js";

/** @import { PlayStatus } from "../shell/types.js" */

/** @typedef {[x: number, y: number]} Way */

/** By KeyboardEvent.code, so that they keep their places on any layout. @type {Record<string, Way>} */
const WAYS = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
};
/** For the shapes that have slanting sides. @type {Record<string, Way>} */
const SLANTS = { KeyQ: [-0.6, -0.8], KeyE: [0.6, -0.8], KeyZ: [-0.6, 0.8], KeyC: [0.6, 0.8] };
const SIDESTEPS = ["KeyA", "KeyD"];

// In CSS pixels.
const SWIPE = 26;
const FULL_STRIDE = 70;
const DEAD_ZONE = 14;
const DEGREES_TO_A_PIXEL = 0.3;

/** @param {number} degrees @returns {Way} */
const wayAt = (degrees) => [
  Math.sin((degrees * Math.PI) / 180),
  -Math.cos((degrees * Math.PI) / 180),
];

export class Controls {
  #send;
  #zoom;
  /** What is held, oldest first, by key or pointer. @type {Map<string, Way>} */
  #held = new Map();
  #onFoot = false;
  #slanting = false;
  #stairs = [...byId("play-stairs").querySelectorAll("button")];

  /**
   * @param {(input: import("../shell/types.js").GameInput) => void} send
   * @param {(factor: number) => void} zoom
   */
  constructor(send, zoom) {
    this.#send = send;
    this.#zoom = zoom;
    document.addEventListener("keydown", (event) => {
      const way =
        WAYS[event.code] ?? (this.#slanting && !this.#onFoot ? SLANTS[event.code] : undefined);
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!way || modified || shownTab() !== "play" || belongsToControl(event)) return;
      claim(event);
      if (!event.repeat) this.#down(event.code, way);
    });
    for (const button of this.#stairs)
      button.addEventListener("click", () => send({ climb: button.value }));
    document.addEventListener("keyup", ({ code }) => this.#up(code));
    addEventListener("blur", () => this.releaseAll());
    this.#followPointers(find("#play-board .viewport", HTMLElement));
  }

  releaseAll() {
    for (const id of [...this.#held.keys()]) this.#up(id);
  }

  /**
   * @param {PlayStatus} status
   * @param {string} shape
   */
  follow({ firstPerson, ways = [], stairs = [] }, shape) {
    byId("play-stairs").hidden = !shape.endsWith("floors");
    for (const button of this.#stairs) button.ariaDisabled = String(!stairs.includes(button.value));
    if (firstPerson !== this.#onFoot) this.releaseAll();
    this.#onFoot = firstPerson;
    this.#slanting = /hex|triangle|polar|octagon|voronoi|sphere/.test(shape);
    const names = [
      "up",
      "up and right",
      "right",
      "down and right",
      "down",
      "down and left",
      "left",
      "up and left",
    ];
    const walking = ["Walk forwards", "Turn right", "Walk backwards", "Turn left"];
    fill(
      byId("play-pad"),
      firstPerson ? [0, 90, 180, 270] : ways,
      () => this.#makeArrow(),
      (button, degrees) => {
        button.ariaLabel = firstPerson
          ? walking[degrees / 90]
          : `Go ${names[Math.round(degrees / 45) % 8]}`;
        button.dataset.degrees = String(degrees);
        button.style.setProperty("--angle", `${degrees}deg`);
      },
    );
  }

  #makeArrow() {
    const button = make("button", {}, icon("up"));
    const way = () => wayAt(Number(button.dataset.degrees));
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      this.#down(`pointer ${event.pointerId}`, way());
    });
    // A key or a screen reader clicks it with no pointer.
    button.addEventListener("click", ({ detail }) => {
      if (detail > 0) return;
      this.#down("click", way());
      setTimeout(() => this.#up("click"), this.#onFoot ? 250 : 0);
    });
    // The move is made on the press, so the click that follows a touch could land on whatever has
    // taken the arrow's place.
    for (const type of ["touchend", "contextmenu"])
      button.addEventListener(type, (event) => event.preventDefault());
    return button;
  }

  /** @param {HTMLElement} surface */
  #followPointers(surface) {
    /** @type {{ id: number, x: number, y: number } | null} */
    let anchor = null;
    /** @type {Map<number, Way>} */
    const fingers = new Map();
    const spread = () => {
      const [[x, y], [otherX, otherY]] = fingers.values();
      return Math.max(Math.hypot(x - otherX, y - otherY), 1);
    };
    surface.addEventListener("pointerdown", ({ pointerId: id, clientX: x, clientY: y }) => {
      surface.setPointerCapture(id);
      fingers.set(id, [x, y]);
      // A second finger makes it a pinch, until both are lifted.
      if (anchor) this.#up(`pointer ${anchor.id}`);
      anchor = fingers.size === 1 ? { id, x, y } : null;
    });
    surface.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (fingers.has(pointerId)) {
        const before = fingers.size > 1 ? spread() : 0;
        fingers.set(pointerId, [clientX, clientY]);
        if (before) this.#zoom(spread() / before);
      }
      if (anchor?.id !== pointerId) return;
      const [id, dx, dy] = [`pointer ${pointerId}`, clientX - anchor.x, clientY - anchor.y];
      if (this.#onFoot) {
        // Sideways it turns by as much as it is dragged, and up or down it walks until it is let go.
        anchor.x = clientX;
        this.#held.set(id, [0, Math.abs(dy) < DEAD_ZONE ? 0 : dy / FULL_STRIDE]);
        return this.#update({ look: dx * DEGREES_TO_A_PIXEL });
      }
      const length = Math.hypot(dx, dy);
      if (length < SWIPE) return;
      Object.assign(anchor, { x: clientX, y: clientY });
      /** @type {Way} */
      const snapped = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
      const way = this.#slanting ? /** @type {Way} */ ([dx / length, dy / length]) : snapped;
      // One swipe is one press, however long it is. Bending it makes another.
      const before = this.#held.get(id);
      if (!before || before[0] * way[0] + before[1] * way[1] < 0.8) this.#down(id, way);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      document.addEventListener(type, ({ pointerId }) => {
        if (anchor?.id === pointerId) anchor = null;
        fingers.delete(pointerId);
        this.#up(`pointer ${pointerId}`);
      });
    }
  }

  /**
   * @param {string} id
   * @param {Way} way
   */
  #down(id, way) {
    this.#held.delete(id);
    this.#held.set(id, way);
    this.#update(this.#onFoot ? {} : { press: way });
  }

  /** @param {string} id */
  #up(id) {
    if (this.#held.delete(id)) this.#update({});
  }

  /** @param {object} more */
  #update(more) {
    const held = [...this.#held];
    if (!this.#onFoot) return this.#send({ ...more, hold: held.at(-1)?.[1] ?? [0, 0] });
    /** @type {(part: (id: string, way: Way) => number) => number} */
    const sum = (part) =>
      Math.round(100 * held.reduce((total, [id, way]) => total + part(id, way), 0)) / 100;
    this.#send({
      ...more,
      walk: [sum((id, [x]) => (SIDESTEPS.includes(id) ? x : 0)), sum((_, [, y]) => -y)],
      turn: sum((id, [x]) => (SIDESTEPS.includes(id) ? 0 : x)),
    });
  }
}
