// The grid and clues of a puzzle that is being solved. Each square is a text field, which gives a
// phone its keyboard and a screen reader its clue.

import { byId, find, make, setAttribute, setText } from "../shell/dom.js";
import { belongsToControl } from "../shell/focus.js";
import { counted } from "../shell/numbers.js";

/** @import { Clue } from "../shell/crossword-types.js" */
/** @import { Attempt } from "./attempt.js" */

const COMPOSED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/** @type {(clue: Clue) => string} */
const nameOf = ({ number, down }) => `${number} ${down ? "Down" : "Across"}`;

export class Solving {
  /** @type {Attempt | undefined} */
  attempt;
  /** @type {Map<number, HTMLInputElement>} */
  #fields = new Map();
  /** @type {Map<Clue, HTMLElement>} */
  #buttons = new Map();
  #spell;
  #lastTyped = -1;

  /**
   * @param {(text: string) => string[]} spell The squares that some typing fills.
   * @param {() => void} beforeWiping Called before a change to every square.
   */
  constructor(spell, beforeWiping) {
    this.#spell = spell;
    const grid = byId("cw-grid");
    // Before the tab's shortcuts. Typing goes to the grid wherever the focus was left.
    document.addEventListener(
      "keydown",
      (event) => {
        const isInGrid = event.target instanceof Node && grid.contains(event.target);
        const isForGrid = /^(Arrow.*|Backspace|[\p{L}\p{N}])$/u.test(event.key);
        if (!isInGrid && (!isForGrid || !grid.offsetParent || belongsToControl(event))) return;
        if (!isInGrid && !event.ctrlKey && !event.metaKey) this.takeFocus();
        this.#press(event);
      },
      { capture: true },
    );
    for (const type of ["input", "compositionend"])
      grid.addEventListener(type, (event) => this.#type(event));

    /** @type {Record<string, (attempt: Attempt, squares: number[]) => string | void>} */
    const actions = {
      check: (attempt, squares) => {
        const wrong = attempt.check(squares);
        return wrong > 0
          ? `${counted(wrong, "letter is", "letters are")} wrong`
          : "Nothing there is wrong";
      },
      reveal: (attempt, squares) => attempt.reveal(squares),
      clear: (attempt, squares) => attempt.write(squares, () => ""),
      undo: (attempt) => attempt.undo(),
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(`cw-${id}`).addEventListener("click", () => {
        const { attempt } = this;
        if (!attempt) return;
        const scope = find("#cw-scope", HTMLSelectElement).value;
        const squares = { letter: [attempt.square], word: attempt.squaresOf(attempt.clue) }[
          scope
        ] ?? [...this.#fields.keys()];
        if (scope === "all" && (id === "clear" || id === "reveal")) beforeWiping();
        this.#show(true, action(attempt, squares) ?? "");
      });
    }
  }

  /** Puts the caret in the grid. On a phone, that brings up the keyboard. */
  takeFocus() {
    this.#show(true);
  }

  /** As takeFocus(), where there is a keyboard already and nothing else is using it. */
  offerFocus() {
    if (matchMedia("(hover: hover)").matches && !document.querySelector("dialog[open]"))
      this.takeFocus();
  }

  /** For as long as the next is being built. */
  close() {
    this.open(undefined);
    setText(byId("cw-clue"), "Building the puzzle…");
  }

  /** @param {Attempt | undefined} attempt None if the puzzle has no words. */
  open(attempt) {
    this.attempt = attempt;
    this.#lastTyped = -1;
    this.#fields.clear();
    this.#buttons.clear();
    const grid = byId("cw-grid");
    const lists = document.querySelectorAll("#cw-clues ol");
    for (const parent of [grid, ...lists]) parent.replaceChildren();
    setText(byId("cw-title"), attempt?.puzzle.title ?? "");
    if (!attempt) return setText(byId("cw-clue"), "The list has no word that can go in a grid.");

    const { width, height, letters, numbers, isRightToLeft } = attempt.puzzle;
    grid.dir = isRightToLeft ? "rtl" : "ltr";
    byId("cw-clues").dir = byId("cw-clue").dir = grid.dir;
    grid.style.setProperty("--across", String(width));
    grid.style.setProperty("--down", String(height));
    letters.forEach((letter, square) => {
      if (!letter) return;
      const field = make("input", {
        autocomplete: "off",
        autocapitalize: "characters",
        autocorrect: "off",
        spellcheck: "false",
      });
      const label = make(
        "label",
        {},
        make("span", { "aria-hidden": true }, String(numbers[square] || "")),
        field,
      );
      label.style.gridArea = `${Math.floor(square / width) + 1} / ${(square % width) + 1}`;
      field.addEventListener("pointerdown", () => {
        if (document.activeElement === field) attempt.turn();
      });
      for (const type of ["focus", "click"]) {
        field.addEventListener(type, () => {
          if (attempt.square !== square) attempt.goTo(square);
          this.#show(type === "click");
        });
      }
      this.#fields.set(square, field);
      grid.append(label);
    });
    for (const clue of attempt.clues) {
      const button = make(
        "button",
        { tabindex: -1 },
        make("b", {}, String(clue.number)),
        make("span", { dir: "auto" }, clue.text),
      );
      button.addEventListener("click", () => {
        attempt.goToClue(clue);
        this.#show(true);
      });
      this.#buttons.set(clue, button);
      lists[Number(clue.down)].append(make("li", {}, button));
      attempt.squaresOf(clue).forEach((square) => this.#name(square, clue));
    }
    this.#show(false);
  }

  /** @type {(square: number, clue: Clue) => void} */
  #name = (square, clue) => {
    const index = this.attempt?.squaresOf(clue).indexOf(square) ?? 0;
    this.#fields
      .get(square)
      ?.setAttribute(
        "aria-label",
        `${nameOf(clue)}, letter ${index + 1} of ${clue.length}. ${clue.text}`,
      );
  };

  /** @param {Event} event */
  #type(event) {
    const { attempt } = this;
    const field = event.target;
    if (
      !attempt ||
      !(field instanceof HTMLInputElement) ||
      field !== this.#fields.get(attempt.square)
    )
      return;

    const typed =
      event instanceof InputEvent || event instanceof CompositionEvent ? event.data : null;
    const text = typed ?? field.value;
    // A vowel sign is typed after its letter, by which time the pencil has moved on.
    const before = attempt.written[this.#lastTyped] ?? "";
    const joins = text && before && this.#spell(before + text)[0] !== before;
    const letters = this.#spell(joins ? before + text : text);
    // A dead key or an input method may still be putting a letter together. Phones say the same of
    // plain typing, so it is believed only for the scripts that need it.
    const mayBeUnfinished =
      letters.length === 0 || COMPOSED_SCRIPTS.test(attempt.puzzle.letters.join(""));
    if (event instanceof InputEvent && event.isComposing && mayBeUnfinished) return;
    if (!field.value) attempt.write([attempt.square], () => "");
    if (joins) attempt.goTo(this.#lastTyped);
    for (const letter of letters) {
      this.#lastTyped = attempt.square;
      attempt.write([attempt.square], () => letter);
      attempt.slide(1);
    }
    this.#show(true);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { attempt } = this;
    const isCommand = event.ctrlKey || event.metaKey;
    if (!attempt || event.isComposing || event.altKey || (isCommand && event.key !== "z")) return;
    const next = attempt.clues.indexOf(attempt.clue) + (event.shiftKey ? -1 : 1);
    const right = attempt.puzzle.isRightToLeft ? -1 : 1;
    const rubOut = () => attempt.write([attempt.square], () => "");
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ArrowLeft: () => attempt.move(-right, 0),
      ArrowRight: () => attempt.move(right, 0),
      ArrowUp: () => attempt.move(0, -1),
      ArrowDown: () => attempt.move(0, 1),
      Home: () => attempt.slide(-Infinity),
      End: () => attempt.slide(Infinity),
      " ": () => attempt.turn(),
      Enter: () => attempt.goToClue(attempt.clues.at(next) ?? attempt.clues[0]),
      // Past the first or last clue, Tab leaves the grid.
      Tab: attempt.clues[next] && (() => attempt.goToClue(attempt.clues[next])),
      Escape: () => byId("cw-scope").focus(),
      z: isCommand ? () => attempt.undo() : undefined,
      Delete: rubOut,
      Backspace: () => {
        if (!attempt.written[attempt.square]) attempt.slide(-1);
        rubOut();
      },
    };
    const action = keys[event.key];
    if (!action) return;
    event.preventDefault();
    action();
    this.#show(event.key !== "Escape");
  }

  /**
   * @param {boolean} takesFocus
   * @param {string} [news]
   */
  #show(takesFocus, news = "") {
    const { attempt } = this;
    if (!attempt) return;
    const { clue, written } = attempt;
    const inWord = attempt.squaresOf(clue);
    const crossing = attempt.cluesAt(attempt.square);
    for (const square of inWord) this.#name(square, clue);
    for (const [square, field] of this.#fields) {
      if (field.value !== written[square]) field.value = written[square];
      setAttribute(field, "tabindex", square === attempt.square ? 0 : -1);
      setAttribute(field, "aria-invalid", attempt.wrong.has(square));
      field.classList.toggle("revealed", attempt.revealed.has(square));
      field.parentElement?.classList.toggle("in-word", inWord.includes(square));
      field.parentElement?.classList.toggle("here", square === attempt.square);
    }
    for (const [one, button] of this.#buttons) {
      button.ariaCurrent = one === clue ? "true" : null;
      button.classList.toggle("crossing", crossing.includes(one));
      button.classList.toggle(
        "filled",
        attempt.squaresOf(one).every((square) => written[square]),
      );
      if (crossing.includes(one)) button.scrollIntoView({ block: "nearest" });
    }
    byId("cw-clue").replaceChildren(make("b", {}, nameOf(clue)), ` ${clue.text}`);
    if (takesFocus) {
      this.#fields.get(attempt.square)?.focus();
      this.#fields.get(attempt.square)?.select();
    }

    find("#cw-undo", HTMLButtonElement).disabled = !attempt.canUndo;
    const filled = written.filter(Boolean).length;
    const verdict = find("#cw-puzzle .verdict", HTMLElement);
    const helped =
      attempt.revealed.size > 0
        ? `, with ${counted(attempt.revealed.size, "letter")} revealed`
        : "!";
    const unsolved =
      news || (filled === this.#fields.size ? "The grid is full, but something is wrong" : "");
    setText(
      find("#cw-puzzle .counts", HTMLElement),
      `${filled} of ${counted(this.#fields.size, "square")}`,
    );
    setText(verdict, attempt.isSolved ? `Solved${helped}` : unsolved);
    verdict.classList.toggle("solved", attempt.isSolved);
  }
}
