// The fields of one slide in the editor, and the answer that the engine finds for its question.

import { byId, fill, find, icon, input, make, setText } from "../shell/dom.js";
import { Refusal, untilAnswered } from "../shell/module.js";
import { nameOfPane } from "../shell/titles.js";
import { isSame } from "../shell/work/items.js";
import { isSameRun, showScene, stepOf } from "./showing.js";

/** @import { Kind, Question, Slide } from "../shell/lesson-types.js" */
/** @import { Store } from "../shell/store.js" */

const MOST_CHOICES = 6;
const MOST_POINTERS = 9;

/** @type {Partial<Record<Kind, Partial<Question>>>} */
const DEFAULTS = {
  order: { count: 3 },
  frontier: { count: 1 },
  number: { number: "expanded" },
  walls: { loses: "path" },
  choice: { choices: ["", ""], right: 1 },
};

/** @param {string} id */
const fieldOf = (id) => /** @type {HTMLInputElement} */ (byId(`slide-${id}`));

/** Writing to a field that is being typed in would move its caret. @type {(id: string, value: unknown) => void} */
function showValue(id, value) {
  if (fieldOf(id).value !== String(value ?? "")) fieldOf(id).value = String(value ?? "");
}

export class SlideForm {
  #store;
  #send;
  #cells;
  #onChange;
  /** @type {Slide | undefined} */
  #slide;
  /** The slide's scene, as it was last on screen. Pointers are shown only on that. */
  #scene;
  /** What the answer on show was worked out from. @type {unknown} */
  #answered;

  /**
   * @param {Store} store
   * @param {import("./cells.js").Cells} cells
   * @param {(slide: Slide, typedIn?: string) => void} onChange
   */
  constructor(store, cells, onChange) {
    this.#store = store;
    this.#cells = cells;
    this.#onChange = onChange;
    this.#scene = store.scene;
    this.#send = store.engine.to("lesson");
    /** @type {(id: string, type: string, act: (value: string) => void) => void} */
    const on = (id, type, act) => fieldOf(id).addEventListener(type, () => act(fieldOf(id).value));
    on("caption", "input", (caption) => this.#edit({ caption }, "caption"));
    on("after", "input", (after) => this.#edit({ after: after || undefined }, "after"));
    on("until", "change", (until) =>
      this.#edit({ until: until.replace(/[\s,]/g, "").toLowerCase() || undefined }),
    );
    on("until-here", "click", () => {
      const { step, steps } = store.status;
      this.#edit({ until: step === steps ? "end" : step });
    });
    on("explains", "change", () =>
      this.#edit({ explains: input("slide-explains").checked || undefined }),
    );
    on("retake", "click", () => {
      store.engine.send("pause");
      const { link, drawing, code, camera } = this.#send("moment");
      this.#scene = store.scene;
      this.#edit({ link, drawing, code, camera });
    });
    on("point", "click", () => this.#point(byId("slide-point").ariaPressed !== "true"));
    on("ask", "change", (value) => {
      const ask = /** @type {Kind} */ (value);
      this.#edit({
        question: ask ? { ask, pane: this.#slide?.question?.pane, ...DEFAULTS[ask] } : undefined,
      });
    });
    on("pane", "change", (pane) => this.#ask({ pane: Number(pane) }));
    on("count", "change", (count) => this.#ask({ count: Number(count) }));
    on("number", "change", (number) => this.#ask({ number }));
    on("loses", "change", (loses) => this.#ask({ loses }));
    on("more-choices", "click", () => this.#ask({ choices: [...this.#choices, ""] }));
    store.onScene(() => this.#showPointers());
  }

  get #choices() {
    const choices = this.#slide?.question?.choices;
    return Array.isArray(choices) ? choices : [];
  }

  get #pointers() {
    return Array.isArray(this.#slide?.pointers) ? this.#slide.pointers : [];
  }

  /** Why it could not be shown, if it could not. @param {Slide} slide */
  faultOf(slide) {
    try {
      this.#send("check", {
        slide: { link: slide.link, drawing: slide.drawing, code: slide.code, camera: slide.camera },
      });
      return "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return error.message;
    }
  }

  /** @param {Slide | undefined} slide */
  show(slide) {
    const isAnother = slide?.link !== this.#slide?.link;
    this.#slide = slide;
    if (isAnother) {
      this.#scene = this.#store.scene;
      this.#point(false);
    }
    this.#showPointers();
    if (!slide) {
      this.#answered = undefined;
      return;
    }
    const { question } = slide;
    for (const id of /** @type {const} */ (["caption", "after", "until"])) showValue(id, slide[id]);
    input("slide-explains").checked = Boolean(slide.explains);
    setText(byId("slide-step"), `Play from ${stepOf({ link: String(slide.link) })} to`);
    if (isAnother) {
      const names = this.#store.scene.solve.map((_, pane) => nameOfPane(this.#store, pane));
      fieldOf("pane").replaceChildren(
        ...names.map((name, pane) => make("option", { value: pane + 1 }, name)),
      );
      fieldOf("pane").hidden = names.length === 1;
    }
    byId("slide").dataset.ask = question?.ask ?? "";
    showValue("ask", question?.ask);
    showValue("pane", question?.pane ?? 1);
    for (const id of /** @type {const} */ (["count", "number", "loses"]))
      showValue(id, question?.[id]);
    this.#showChoices();
    this.#showAnswer(slide);
  }

  /** @type {(changes: Partial<Slide>, typedIn?: string) => void} */
  #edit(changes, typedIn) {
    if (this.#slide) this.#onChange({ ...this.#slide, ...changes, fault: undefined }, typedIn);
  }

  /** @type {(changes: Partial<Question>, typedIn?: string) => void} */
  #ask(changes, typedIn) {
    const question = this.#slide?.question;
    if (question) this.#edit({ question: { ...question, ...changes } }, typedIn);
  }

  #showPointers() {
    if (!this.#slide && this.#answered === undefined) return;
    const isThere = this.#slide && isSameRun(this.#scene, this.#store.scene);
    this.#cells.point(isThere ? this.#pointers : []);
    setText(byId("slide-pointers"), this.#pointers.map((place) => `(${place})`).join(" "));
  }

  /** @param {boolean} isOn */
  #point(isOn) {
    const button = byId("slide-point");
    if (!isOn && button.ariaPressed !== "true") return;
    button.ariaPressed = String(isOn);
    if (isOn && this.#slide && !isSameRun(this.#scene, this.#store.scene))
      showScene(this.#store, this.#slide);
    /** @param {string} place */
    const onPick = (place) => {
      const others = this.#pointers.filter((other) => other !== place);
      this.#edit({
        pointers:
          others.length < this.#pointers.length ? others : [...others, place].slice(-MOST_POINTERS),
      });
    };
    this.#cells.pick(isOn ? { pane: 0, tellsFigures: true, onPick } : null);
  }

  #makeChoice() {
    const right = make("input", { type: "radio", name: "slide-right" });
    const text = make("input", { maxlength: 400, autocomplete: "off" });
    const bin = make("button", { class: "square quiet" }, icon("close"));
    const row = make("div", { class: "row" }, right, text, bin);
    const index = () => [...byId("slide-choices").children].indexOf(row);
    right.addEventListener("change", () => this.#ask({ right: index() + 1 }));
    text.addEventListener("input", () =>
      this.#ask({ choices: this.#choices.with(index(), text.value) }, `choice ${index()}`),
    );
    bin.addEventListener("click", () => {
      const was = this.#slide?.question?.right ?? 1;
      this.#ask({
        choices: this.#choices.toSpliced(index(), 1),
        right: was > index() ? Math.max(was - 1, 1) : was,
      });
    });
    return row;
  }

  #showChoices() {
    fill(
      byId("slide-choices"),
      this.#choices,
      () => this.#makeChoice(),
      (row, choice, index) => {
        const [right, text] = row.querySelectorAll("input");
        Object.assign(right, {
          checked: index + 1 === this.#slide?.question?.right,
          ariaLabel: `Choice ${index + 1} is right`,
        });
        text.ariaLabel = text.placeholder = `Choice ${index + 1}`;
        if (text.value !== choice) text.value = choice;
        Object.assign(find("button", HTMLElement, row), {
          ariaLabel: `Remove choice ${index + 1}`,
          disabled: this.#choices.length <= 2,
        });
      },
    );
    byId("slide-more-choices").hidden = this.#choices.length >= MOST_CHOICES;
  }

  /** Shows what a student will be asked and must answer, or what is wrong with the slide. @param {Slide} slide */
  async #showAnswer(slide) {
    const basis = { ...slide, caption: undefined, after: undefined };
    if (isSame(basis, this.#answered)) return;
    this.#answered = basis;
    const [answer, fault] = [byId("slide-answer"), byId("slide-fault")];
    answer.textContent = fault.textContent = "";
    try {
      this.#send("check", { slide });
      if (!slide.question || slide.question.ask === "choice") return;
      this.#send("ask", { slide, variant: 0 });
      const posed = await untilAnswered(() =>
        basis === this.#answered ? this.#send("pose") : undefined,
      );
      if (posed)
        answer.replaceChildren(make("b", {}, posed.prompt), ` ${this.#send("solution").text}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault.textContent = error.message;
    }
  }
}
