// One question in the lesson's panel: its prompt, the student's answer and the verdict.

import { byId, find, input, make, setText } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { markdownNodes } from "../shell/markdown.js";
import { Refusal, untilAnswered } from "../shell/module.js";

/** @import { Kind, Posed, Slide, Verdict } from "../shell/lesson-types.js" */
/** @import { Store } from "../shell/store.js" */
/** @import { Cells } from "./cells.js" */

const HEADLINES = {
  right: "Right.",
  wrong: "Not quite.",
  unfinished: "So far, so good.",
  shown: "",
};
/** These may be tried until they are right. @type {Kind[]} */
const OPEN_ENDED = ["walls", "code"];
/** @type {Kind[]} */
const OF_CELLS = ["next", "order", "frontier"];

/** Keeps each cell's name on one line. @param {string} text */
const unbroken = (text) => text.replace(/(\d), (?=\d+[,)])/g, "$1,\u00a0");

/** @param {boolean} isUp */
function holdPen(isUp) {
  if (isUp !== (byId("show-pen").ariaPressed === "true")) byId("show-pen").click();
}

export class Asker {
  #store;
  #send;
  #cells;
  #lexer;
  #form = find("#question", HTMLFormElement);
  #field = input("question-answer");
  /** Counts the questions, so that a slow one can tell that it is too late. */
  #asked = 0;
  /** @type {Posed | null} */
  #posed = null;
  /** @type {string[]} */
  #picked = [];
  #cellsWanted = 0;
  #isOpen = false;
  #isSuspended = false;

  /** @type {(verdict: Verdict, posed: Posed) => void} */
  onVerdict = () => {};

  /**
   * @param {Store} store
   * @param {Cells} cells
   * @param {import("../shell/markdown.js").Lexer} lexer
   */
  constructor(store, cells, lexer) {
    this.#store = store;
    this.#send = store.engine.to("lesson");
    this.#cells = cells;
    this.#lexer = lexer;
    this.#form.addEventListener("submit", () => this.#submit());
    byId("question-reveal").addEventListener("click", () => this.reveal());
    byId("question-code").addEventListener("click", async () =>
      (await store.own())?.beginExercise(this.#pane),
    );
    byId("question-words").addEventListener("toggle", () => this.describe());
    store.onCheck = ({ task, failure }) => {
      if (!this.#isOpen || this.#kind !== "code" || task !== "solve") return;
      const text = failure ? "The editor says where it goes wrong." : "It passes on every maze.";
      this.#take({
        result: failure ? "wrong" : "right",
        text,
        step: null,
        places: [],
        cellsWanted: 0,
      });
    };
  }

  /** Whether there is a question that still wants its answer. */
  get isOpen() {
    return this.#isOpen;
  }

  /** Whether its answer is read off the maze, which must then stay at its step. */
  get needsItsStep() {
    return this.#isOpen && OF_CELLS.includes(this.#kind);
  }

  /** Whether it is answered by changing the scene. */
  get changesScene() {
    return this.#posed !== null && OPEN_ENDED.includes(this.#kind);
  }

  get #kind() {
    return this.#posed?.slide.question?.ask ?? "choice";
  }

  get #pane() {
    return (this.#posed?.slide.question?.pane ?? 1) - 1;
  }

  /**
   * Works out a slide's question. It rejects with a Refusal if there is nothing to ask.
   * @param {Slide} slide
   * @param {number} [variant]
   * @returns {Promise<Posed | undefined>} Nothing, if another has been asked for meanwhile.
   */
  async prepare(slide, variant = 0) {
    const turn = (this.#asked += 1);
    this.#isOpen = false;
    this.#store.loading += 1;
    this.#form.ariaBusy = "true";
    try {
      this.#send("ask", { slide, variant });
      return await untilAnswered(() => (turn === this.#asked ? this.#send("pose") : undefined));
    } finally {
      this.#store.loading -= 1;
      if (turn === this.#asked) this.#form.ariaBusy = "false";
    }
  }

  /** Its scene must be on screen. @param {Posed} posed */
  show(posed) {
    this.#posed = posed;
    [this.#picked, this.#cellsWanted, this.#isSuspended] = [[], posed.cellsWanted, false];
    const isGraph = this.#store.scene.shape === "graph";
    const [hint, label] =
      this.#kind === "number"
        ? ["A number", "Your answer"]
        : [isGraph ? "or type a name" : "or type x,y", "A cell"];
    Object.assign(this.#field, { value: "", placeholder: hint, ariaLabel: label });
    this.#field.inputMode = this.#kind === "number" ? "decimal" : "text";
    this.#form.dataset.ask = this.#kind;
    this.#form.hidden = false;
    setText(byId("question-prompt"), unbroken(posed.prompt));
    setText(byId("question-error"), "");
    byId("question-choices").replaceChildren(
      ...(posed.slide.question?.choices ?? []).map((choice, index) => {
        const button = make("button", { type: "button" }, ...markdownNodes(this.#lexer, choice));
        button.addEventListener("click", () => {
          button.ariaPressed = "true";
          this.#mark(String(index + 1));
        });
        return button;
      }),
    );
    byId("question-code").hidden = isEmbedded;
    byId("question-elsewhere").hidden = !isEmbedded;
    find("#question-elsewhere a", HTMLAnchorElement).href =
      `./${this.#store.sharedLesson?.link ?? ""}`;
    this.#cells.dropCursor();
    this.#setOpen(true);
  }

  clear() {
    this.#asked += 1;
    this.#setOpen(false);
    this.#posed = null;
    this.#form.hidden = true;
    this.#cells.ringAnswer(0, []);
    this.tell(null);
  }

  /** While the screen is not at the question, it takes no answer. @param {boolean} isSuspended */
  suspend(isSuspended) {
    if (isSuspended === this.#isSuspended || !this.#posed) return;
    this.#isSuspended = this.#form.hidden = isSuspended;
    this.#setOpen(this.#isOpen);
    if (isSuspended) this.#cells.ringAnswer(0, []);
  }

  reveal() {
    if (this.#isOpen) this.#take(this.#send("solution"));
  }

  /** @param {Pick<Verdict, "result" | "text"> | null} verdict */
  tell(verdict) {
    const line = byId("lesson-verdict");
    line.dataset.result = verdict?.result ?? "";
    line.replaceChildren(
      ...(verdict
        ? [make("b", {}, HEADLINES[verdict.result]), ` ${unbroken(verdict.text.trim())}`]
        : []),
    );
  }

  /** Fills in the words for whoever cannot see the maze, if they are on show. */
  describe() {
    if (!find("#question-words", HTMLDetailsElement).open) return;
    const sentences = this.#send("describe", {
      pane: this.#pane,
      tellsFigures: this.#kind !== "number",
    });
    const pointed = (this.#posed?.slide.pointers ?? []).map((place) => `It points at ${place}.`);
    find("#question-words p", HTMLElement).textContent = [...sentences, ...pointed].join(" ");
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    const wasDrawing = this.#isOpen && this.#kind === "walls";
    this.#isOpen = isOpen;
    this.#form.toggleAttribute("data-open", isOpen);
    for (const choice of byId("question-choices").querySelectorAll("button"))
      choice.disabled = !isOpen;
    const picks = this.needsItsStep && !this.#isSuspended;
    const onPick = (/** @type {string} */ place) => this.#pick(place);
    this.#cells.pick(picks ? { pane: this.#pane, tellsFigures: true, onPick } : null);
    if (isOpen || wasDrawing) holdPen(isOpen && this.#kind === "walls");
    if (picks) this.#showPicked();
  }

  #showPicked() {
    const isOrder = this.#kind === "order";
    const rings = this.#picked.map((place, index) => ({
      place,
      ink: "water-end",
      label: isOrder ? String(index + 1) : "",
    }));
    if (this.#kind !== "next") this.#cells.ringAnswer(this.#pane, rings);
    const chosen = this.#picked
      .map((place) => (/^\d+,/.test(place) ? `(${place})` : place))
      .join(" ");
    const more = this.#cellsWanted - this.#picked.length;
    const what = this.#kind === "next" ? "it" : "the cells";
    const hint = matchMedia("(pointer: coarse)").matches
      ? `Tap ${what}.`
      : `Click ${what}, or use the arrow keys and Enter.`;
    setText(
      byId("question-picked"),
      chosen ? `${chosen}${more > 0 ? `, and ${more} more` : ""}` : hint,
    );
  }

  /** A second click takes a cell back. In an order a cell may come twice, but not twice running. @param {string} place */
  #pick(place) {
    setText(byId("question-error"), "");
    if (this.#kind === "next") {
      this.#picked = [place];
      return this.#mark();
    }
    const at = this.#picked.lastIndexOf(place);
    if (at >= 0 && (this.#kind === "frontier" || at === this.#picked.length - 1))
      this.#picked.splice(at, 1);
    else if (this.#kind === "frontier" || this.#picked.length < this.#cellsWanted)
      this.#picked.push(place);
    this.#showPicked();
  }

  #submit() {
    const typed = this.#field.value.trim();
    if (!this.needsItsStep || !typed) return this.#mark(typed);
    this.#attempt(() => {
      const cursor = this.#send("cursor", {
        pane: this.#pane,
        place: typed,
        way: null,
        tellsFigures: false,
      });
      this.#field.value = "";
      if (cursor) this.#pick(cursor.place);
    });
  }

  /** @param {() => void} work */
  #attempt(work) {
    setText(byId("question-error"), "");
    try {
      work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setText(byId("question-error"), error.message);
    }
  }

  #mark(text = "") {
    if (this.#isOpen)
      this.#attempt(() => this.#take(this.#send("mark", { places: this.#picked, text })));
  }

  /** @param {Verdict} verdict */
  #take(verdict) {
    if (!this.#posed) return;
    const { result, places, cellsWanted } = verdict;
    const strays =
      result === "wrong" ? this.#picked.filter((place) => !places.includes(place)) : [];
    [this.#picked, this.#cellsWanted] = [[], cellsWanted];
    const hadFocus = this.#form.contains(document.activeElement);
    this.tell(verdict);
    this.#setOpen(result === "unfinished" || (result === "wrong" && this.changesScene));
    this.#cells.ringAnswer(this.#pane, [
      ...strays.map((place) => ({ place, ink: "frontier", label: "×" })),
      ...places.map((place, index) => ({
        place,
        ink: "early",
        label: this.#kind === "order" ? String(index + 1) : "",
      })),
    ]);
    if (hadFocus && !this.#isOpen && this.#kind !== "next") byId("lesson-verdict").focus();
    this.onVerdict(verdict, this.#posed);
    byId("lesson-verdict").scrollIntoView({ block: "nearest" });
  }
}
