// Takes a student through a lesson's slides, and keeps the address on the one that is showing.

import { holdAddress, writeAddress } from "../shell/address.js";
import { byId, setText } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { setToolKeys } from "../shell/keys.js";
import { markdownNodes } from "../shell/markdown.js";
import { Refusal } from "../shell/module.js";
import { showPanel } from "./panel.js";
import { Progress } from "./progress.js";
import { saveLesson } from "./saving.js";
import { isSameRun, playOn, showInspector, showScene, stepOf } from "./showing.js";
import { showSummary } from "./summary.js";

/** @import { Lesson, Posed, Slide, Verdict } from "../shell/lesson-types.js" */
/** @import { Store } from "../shell/store.js" */
/** @import { Scene } from "../shell/types.js" */

const LONGEST_PACKED = 64_000;

/**
 * @typedef {object} Opening
 * @property {string | null} [tour] Its id, if it comes with Clew.
 * @property {string | null} [slide] From 1, or "end" for the summary.
 * @property {boolean} [isLinked] Whether the address is its own already.
 * @property {() => void} [onClose]
 */

export class Taking {
  #store;
  #cells;
  #asker;
  #lexer;
  /** Its address, without the slide. With `~` for its content, it is too large to share by a link. */
  #link = "";
  #progress = new Progress("");
  #onClose = () => {};
  /** Which other maze the question is being asked of, or 0. */
  #variant = 0;
  /** What the words are true of, and the step that the question wants. @type {{ slide: Slide, scene: Scene, step: number } | null} */
  #shown = null;

  /** @type {Lesson | null} */
  lesson = null;
  onOpen = () => {};

  /**
   * @param {Store} store
   * @param {import("./cells.js").Cells} cells
   * @param {import("./asker.js").Asker} asker
   * @param {import("../shell/markdown.js").Lexer} lexer
   */
  constructor(store, cells, asker, lexer) {
    this.#store = store;
    this.#cells = cells;
    this.#asker = asker;
    this.#lexer = lexer;
    byId("lesson-back").addEventListener("click", () => this.#move(-1));
    byId("lesson-next").addEventListener("click", () =>
      this.#isAtSummary ? this.end() : this.#move(1),
    );
    byId("lesson-return").addEventListener("click", () => this.#show(this.#variant));
    byId("lesson-another").addEventListener("click", () => this.#show(this.#variant + 1));
    store.onScene(() => this.#follow());
    store.onStatus(() => this.#follow());
  }

  get #isAtSummary() {
    return this.#progress.slide === this.lesson?.slides.length;
  }

  /**
   * @param {Lesson} lesson As the engine has read it.
   * @param {Opening} opening
   */
  open(lesson, { tour, slide, isLinked = false, onClose }) {
    const packed = tour ? "" : this.#store.engine.to("lesson")("pack", { lesson });
    const link = tour
      ? `#tour=${tour}`
      : `#v=2&lesson=${packed.length > LONGEST_PACKED ? "~" : packed}`;
    if (onClose || link !== this.#link || !this.lesson) this.#onClose = onClose ?? (() => {});
    [this.lesson, this.#link] = [lesson, link];
    // Two embeds in one page may show the same lesson from different slides.
    this.#progress = new Progress(`${tour ?? packed}${isEmbedded ? ` from ${slide}` : ""}`);
    // An embed cannot write its address, so its place is only in storage.
    if (isLinked && (slide || isEmbedded)) this.#progress.recall();
    const last = lesson.slides.length;
    const wanted = slide === "end" ? last : Math.trunc(Number(slide)) - 1;
    if (wanted >= 0 && !(isEmbedded && this.#progress.slide > 0))
      this.#progress.slide = Math.min(wanted, last);

    this.onOpen();
    holdAddress(true);
    this.#asker.onVerdict = (verdict, posed) => this.#takeVerdict(verdict, posed);
    // A clicker's button gives the answer before it goes on.
    const forward = () => (this.#asker.isOpen ? this.#asker.reveal() : this.#move(1));
    const keys = { PageUp: () => this.#move(-1), PageDown: forward };
    setToolKeys("lesson", [
      { caps: ["PgUp", "PgDn"], does: "The slide before, or the answer and the next slide", keys },
    ]);
    this.#arrive(!isLinked);
  }

  /** Leaves the scene on screen. */
  close({ writesAddress = true } = {}) {
    if (!this.lesson) return;
    this.lesson = this.#shown = this.#store.sharedLesson = null;
    this.#asker.clear();
    this.#store.engine.to("lesson")("forget");
    this.#cells.point([]);
    setToolKeys("lesson", []);
    showPanel(null);
    holdAddress(false);
    if (writesAddress) writeAddress(this.#store.report.link, true, this.#store.report);
  }

  /** As the student asks for it. */
  end() {
    if (!this.lesson) return;
    this.close();
    this.#onClose();
  }

  /** @param {number} way */
  #move(way) {
    const slide = this.#progress.slide + way;
    if (!this.lesson || slide < 0 || slide > this.lesson.slides.length) return;
    this.#progress.slide = slide;
    this.#arrive(true);
  }

  get #address() {
    return `${this.#link}&slide=${this.#isAtSummary ? "end" : this.#progress.slide + 1}`;
  }

  /** @param {boolean} asNewEntry */
  #arrive(asNewEntry) {
    this.#progress.keep();
    const state = this.#link.endsWith("=~") ? { lesson: this.lesson } : null;
    try {
      if (!isEmbedded) history[asNewEntry ? "pushState" : "replaceState"](state, "", this.#address);
    } catch {
      // Some browsers refuse after a hundred writes in a row. The next one will put it right.
    }
    this.#show(0);
  }

  /** @param {number} variant */
  async #show(variant) {
    if (!this.lesson) return;
    const { title, slides } = this.lesson;
    const index = this.#progress.slide;
    [this.#variant, this.#shown] = [variant, null];
    this.#asker.clear();
    this.#cells.point([]);
    showPanel(this.#isAtSummary ? "summary" : "slide", title || "A lesson");
    setText(
      byId("lesson-place"),
      this.#isAtSummary ? "Summary" : `${index + 1} of ${slides.length}`,
    );
    byId("lesson-back").hidden = index === 0;
    setText(byId("lesson-next"), this.#isAtSummary ? "Done" : "Next");
    byId("lesson").style.setProperty("--done", String((index + 1) / (slides.length + 1)));
    this.#share(true);
    if (this.#isAtSummary) {
      showInspector(false);
      this.#store.engine.send("pause");
      showSummary(this.lesson, this.#progress, this.#lexer);
    } else if (slides[index].fault) {
      setText(byId("lesson-note"), slides[index].fault);
    } else {
      await this.#present(slides[index]);
    }
    document.title = `${title || "A lesson"} · Clew`;
    byId("lesson-next").classList.toggle("primary", !this.#asker.isOpen);
  }

  /** @param {Slide} written */
  async #present(written) {
    /** @type {Posed | undefined} */
    let posed;
    try {
      posed = written.question && (await this.#asker.prepare(written, this.#variant));
      if (written.question && !posed) return;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const number = this.#progress.slide + 1;
      setText(
        byId("lesson-note"),
        `The question of slide ${number} cannot be asked. ${error.message}`,
      );
    }
    const slide = posed?.slide ?? written;
    const step = posed?.step ?? stepOf(slide);
    byId("lesson-caption").replaceChildren(...markdownNodes(this.#lexer, slide.caption ?? ""));
    showInspector(Boolean(slide.explains));
    if (!showScene(this.#store, slide, step)) return;
    this.#shown = { slide, scene: this.#store.scene, step: Number(step) };
    this.#cells.point(slide.pointers ?? []);
    if (posed) this.#asker.show(posed);
    else playOn(this.#store, slide, Number(step));
  }

  /** @type {(verdict: Verdict, posed: Posed) => void} */
  #takeVerdict({ result, text, step, places }, { prompt, hasVariants }) {
    if (!this.#shown) return;
    const { slide } = this.#shown;
    // A slide that plays on shows a count of the whole run better than a jump to its end would.
    const playsThere = slide.until !== undefined && places.length === 0 && !this.#asker.isOpen;
    if (step !== null && !playsThere)
      this.#store.engine.send("scrub", { step: (this.#shown.step = step) });
    if (this.#asker.isOpen) return;
    const { outcomes, slide: index } = this.#progress;
    outcomes[index] ??= { prompt, result, text, more: [0, 0] };
    const { more } = outcomes[index];
    if (this.#variant > 0)
      outcomes[index].more = [more[0] + (result === "right" ? 1 : 0), more[1] + 1];
    this.#progress.keep();
    byId("lesson-after").replaceChildren(...markdownNodes(this.#lexer, slide.after ?? ""));
    byId("lesson-another").hidden = !hasVariants;
    byId("lesson-next").classList.add("primary");
    playOn(this.#store, slide, this.#shown.step);
  }

  /** @param {boolean} isOnSlide If it is not, Share gives the scene that is on screen. */
  #share(isOnSlide) {
    const { lesson } = this;
    const isFirst = this.#progress.slide === 0 || this.#isAtSummary;
    const link = this.#link.endsWith("=~") ? "" : isFirst ? this.#link : this.#address;
    this.#store.sharedLesson =
      isOnSlide && lesson ? { link, save: () => saveLesson(lesson) } : null;
  }

  /** A caption is true only of its own scene, and a question about cells only at its own step. */
  #follow() {
    if (!this.#shown) return;
    const { status, scene } = this.#store;
    const hasLeftScene = !this.#asker.changesScene && !isSameRun(this.#shown.scene, scene);
    const hasLeftStep =
      this.#asker.needsItsStep && !status.busy && status.step !== this.#shown.step;
    this.#asker.suspend(hasLeftScene || hasLeftStep);
    byId("lesson").toggleAttribute("data-strayed", hasLeftScene);
    byId("lesson-return").hidden = !hasLeftScene && !hasLeftStep;
    this.#cells.point(hasLeftScene ? [] : (this.#shown.slide.pointers ?? []));
    this.#share(!hasLeftScene);
    if (!status.busy) this.#asker.describe();
  }
}
