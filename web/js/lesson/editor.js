// The panel in which a lesson is written: its list of slides, undo, and its place in Your work.

import { byId, find, icon, input, make, setText } from "../shell/dom.js";
import { onDrawers } from "../shell/drawers.js";
import { OpenItem } from "../shell/work/open-item.js";
import { isSame } from "../shell/work/items.js";
import { work } from "../shell/work/work.js";
import { showScene } from "./showing.js";
import { SlideForm } from "./slide-form.js";

/** @import { Lesson } from "../shell/lesson-types.js" */
/** @import { Store } from "../shell/store.js" */
/** @import { ItemOf } from "../shell/work/items.js" */

/**
 * @typedef {object} Actions
 * @property {(markdown: string) => string} plainText
 * @property {(lesson: Lesson, slide: string) => boolean} take False if it was refused.
 * @property {(lesson: Lesson, anchor: HTMLElement) => void} offerSaving
 */
/** @typedef {{ lesson: Lesson, chosen: number }} Draft */

const MOST_SLIDES = 100;
const MOST_UNDONE = 300;

/** @type {Lesson} */
const BLANK = { format: "clew-lesson", v: 1, title: "", slides: [] };

export class Editor {
  #store;
  #form;
  #plainText;
  #panel = byId("writing");
  #kept = new OpenItem(
    "lesson",
    (before, after) => 2 * after.lesson.slides.length < before.lesson.slides.length,
  );
  /** @type {Draft} */
  #draft = { lesson: BLANK, chosen: -1 };
  /** @type {Draft[]} */
  #past = [];
  /** @type {Draft[]} */
  #future = [];
  /** The field that was last typed in. A run of typing is undone as one. */
  #typedIn = "";
  #isOpen = false;

  /** @type {(store: Store, cells: import("./cells.js").Cells, actions: Actions) => Promise<Editor>} */
  static async load(store, cells, actions) {
    await work.refresh();
    return new Editor(store, cells, actions);
  }

  /**
   * @param {Store} store
   * @param {import("./cells.js").Cells} cells
   * @param {Actions} actions
   */
  constructor(store, cells, { plainText, take, offerSaving }) {
    this.#plainText = plainText;
    this.#store = store;
    this.#form = new SlideForm(store, cells, (slide, field) => {
      const { lesson, chosen } = this.#draft;
      this.#change(
        { slides: lesson.slides.with(chosen, slide) },
        chosen,
        field && `${chosen} ${field}`,
      );
    });
    /** @type {Record<string, () => unknown>} */
    const buttons = {
      add: () => this.#add(),
      undo: () => this.#travel(this.#past, this.#future),
      redo: () => this.#travel(this.#future, this.#past),
      up: () => this.#move(-1),
      down: () => this.#move(1),
      delete: () => this.#delete(),
      new: () => this.open({ lesson: BLANK }),
      try: () => take(this.#draft.lesson, String(this.#draft.chosen + 1)),
      share: () => take(this.#draft.lesson, "1") && byId("share").click(),
      save: () => offerSaving(this.#draft.lesson, byId("writing-save")),
      close: () => {
        this.close();
        byId("show-lessons").focus();
      },
    };
    for (const [name, act] of Object.entries(buttons))
      byId(`writing-${name}`).addEventListener("click", act);
    const title = input("writing-title");
    title.addEventListener("input", () =>
      this.#change({ title: title.value }, this.#draft.chosen, "title"),
    );
    title.addEventListener("change", () => {
      if (this.#kept.item && title.value.trim())
        work.change(this.#kept.item, { name: title.value.trim() });
    });
    onDrawers(() => this.#place());
  }

  /** With neither, it goes on with the last draft. @param {{ lesson?: Lesson, item?: ItemOf<"lesson"> }} [what] */
  open({ lesson, item } = {}) {
    const held = lesson ? undefined : (item ?? this.#kept.find());
    if (lesson || held !== this.#kept.item || held?.content.lesson !== this.#draft.lesson) {
      this.#kept.hold(held);
      this.#draft = { lesson: lesson ?? held?.content.lesson ?? BLANK, chosen: -1 };
      [this.#past, this.#future] = [[], []];
    }
    this.#isOpen = true;
    document.querySelector(".drawer-toggle[aria-expanded=true]")?.closest("button")?.click();
    this.#place();
    this.#render();
    byId("writing-add").focus();
  }

  close() {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#place();
    this.#form.show(undefined);
  }

  /** It gives way to a drawer, and comes back when that closes. */
  #place() {
    const isCovered = Boolean(document.querySelector(".drawer-toggle[aria-expanded=true]"));
    this.#panel.classList.toggle("open", this.#isOpen && !isCovered);
  }

  /**
   * @param {Partial<Lesson>} changes
   * @param {number} chosen
   * @param {string} [typedIn]
   */
  #change(changes, chosen, typedIn = "") {
    const lesson = { ...this.#draft.lesson, ...changes };
    if (isSame(lesson, this.#draft.lesson)) return;
    if (!typedIn || typedIn !== this.#typedIn)
      this.#past = [...this.#past.slice(1 - MOST_UNDONE), this.#draft];
    [this.#draft, this.#future, this.#typedIn] = [{ lesson, chosen }, [], typedIn];
    this.#keep();
  }

  #keep() {
    const { lesson } = this.#draft;
    // A name is taken from the title once that is whole, so a draft begins with its first slide.
    if (this.#kept.item || lesson.slides.length > 0)
      this.#kept.save({ lesson }, lesson.title.trim());
    this.#render();
  }

  /** @type {(from: Draft[], to: Draft[]) => void} */
  #travel(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.#draft);
    [this.#draft, this.#typedIn] = [draft, ""];
    this.#keep();
  }

  #add() {
    const { lesson, chosen } = this.#draft;
    if (lesson.slides.length >= MOST_SLIDES)
      return setText(
        byId("writing-note"),
        `A lesson can have ${MOST_SLIDES} slides, and this one is full. Delete one, or begin another.`,
      );
    this.#store.engine.send("pause");
    const at = chosen < 0 ? lesson.slides.length : chosen + 1;
    this.#change(
      { slides: lesson.slides.toSpliced(at, 0, this.#store.engine.to("lesson")("moment")) },
      at,
    );
    if (matchMedia("(pointer: fine)").matches) byId("slide-caption").focus();
  }

  /** @param {number} way */
  #move(way) {
    const { lesson, chosen } = this.#draft;
    const slides = lesson.slides
      .toSpliced(chosen, 1)
      .toSpliced(chosen + way, 0, lesson.slides[chosen]);
    this.#change({ slides }, chosen + way);
    find(
      `#writing-${way < 0 ? "up" : "down"}:enabled, #writing-slides [aria-expanded=true]`,
      HTMLElement,
    ).focus();
  }

  #delete() {
    const { lesson, chosen } = this.#draft;
    this.#change({ slides: lesson.slides.toSpliced(chosen, 1) }, -1);
    byId("writing-undo").focus();
  }

  /** @param {number} index */
  #choose(index) {
    const { lesson, chosen } = this.#draft;
    this.#draft = { lesson, chosen: index === chosen ? -1 : index };
    if (index !== chosen && !this.#form.faultOf(lesson.slides[index]))
      showScene(this.#store, lesson.slides[index]);
    this.#render();
  }

  #render() {
    const { lesson, chosen } = this.#draft;
    const list = byId("writing-slides");
    const form = byId("slide");
    if (input("writing-title").value !== lesson.title) input("writing-title").value = lesson.title;
    // The form has the focus, so it is moved only when another slide is chosen.
    if (!list.children[chosen]?.contains(form)) this.#panel.append(form);
    while (list.children.length > lesson.slides.length) list.lastElementChild?.remove();
    lesson.slides.forEach(({ caption, question }, index) => {
      const row = list.children[index] ?? list.appendChild(this.#makeRow(index));
      const button = find("button", HTMLElement, row);
      button.ariaExpanded = String(index === chosen);
      setText(
        button.children[1],
        this.#plainText(String(caption ?? "").slice(0, 200)).split("\n")[0] || "No caption",
      );
      button.children[2].toggleAttribute("hidden", !question);
    });
    form.hidden = chosen < 0;
    if (chosen >= 0 && !list.children[chosen].contains(form)) {
      list.children[chosen].append(form);
      list.children[chosen].scrollIntoView({ block: "nearest" });
    }
    this.#form.show(lesson.slides[chosen]);

    const isEmpty = lesson.slides.length === 0;
    const isOff = {
      undo: !this.#past.length,
      redo: !this.#future.length,
      up: chosen <= 0,
      down: chosen + 1 >= lesson.slides.length,
      try: isEmpty,
      share: isEmpty,
      save: isEmpty,
      new: isEmpty,
    };
    for (const [name, disabled] of Object.entries(isOff))
      byId(`writing-${name}`).toggleAttribute("disabled", disabled);
    const kept = this.#kept.item ? "Kept in Your work." : "";
    setText(
      byId("writing-note"),
      isEmpty ? "Set up a scene, go to the step that matters, and add it as a slide." : kept,
    );
  }

  /** @param {number} index */
  #makeRow(index) {
    const asks = make(
      "span",
      { class: "asks", role: "img", "aria-label": "It asks a question" },
      "?",
    );
    const button = make(
      "button",
      { class: "quiet" },
      make("b", {}, String(index + 1)),
      make("span"),
      asks,
      icon("down"),
    );
    button.addEventListener("click", () => this.#choose(index));
    return make("li", {}, button);
  }
}
