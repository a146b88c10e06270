// A lesson on paper, in several versions, with an answer key. All lengths are in points.

import { markdownText } from "../markdown.js";
import { loadForWorker, Refusal } from "../module.js";
import { drawArtwork } from "./draw-artwork.js";
import { library } from "./library.js";
import { beginPdf, INK, MUTED } from "./pdf.js";

/** @import { Lesson, Sheet } from "../lesson-types.js" */
/** @import { Room } from "./worksheet-layout.js" */

/** @typedef {{ lesson: Lesson, paper: string, versions: number, hasKey: boolean }} Details */

const GAP = 8;
const INDENT = 24;
const ROW = 22;
/** The width of a picture that has its table beside it. */
const BESIDE = 200;
const RULE = "#a9aeba";
const KEY =
  "The circle is the start and the diamond the goal. Shaded cells are done with, a dot is on the frontier, and × is where the algorithm is. A cell is (x, y), from the top left.";

/** Sets blocks down the pages, each whole on one page if it fits. */
class Flow {
  #pdf;
  #addPage;
  #heading = "";
  /** @type {Room} */
  #room = { x: 0, y: 0, width: 0, height: 0 };
  #y = 0;
  /** What a column at the left has taken of the width. */
  #indent = INDENT;

  /** @param {Awaited<ReturnType<typeof beginPdf>>} document */
  constructor({ pdf, addPage }) {
    this.#pdf = pdf;
    this.#addPage = addPage;
  }

  get #left() {
    return this.#room.x + this.#indent;
  }

  get width() {
    return this.#room.width - this.#indent;
  }

  newPage(heading = this.#heading) {
    this.#heading = heading;
    this.#room = this.#addPage(heading);
    this.#y = this.#room.y;
  }

  /** Turns the page unless there is so much room left. @param {number} height */
  need(height) {
    if (this.#y > this.#room.y && this.#y + height > this.#room.y + this.#room.height)
      this.newPage();
  }

  /** @type {(text: string, size?: number, width?: number) => number} */
  heightOf(text, size = 10.5, width = this.width) {
    return text ? this.#pdf.fontSize(size).heightOfString(text, { width }) + GAP : 0;
  }

  /** @param {number} number */
  number(number) {
    this.#y += GAP;
    this.#pdf
      .fontSize(10.5)
      .fillColor(MUTED)
      .text(String(number), this.#room.x, this.#y, { lineBreak: false });
  }

  /** @param {string} text */
  text(text, { size = 10.5, colour = INK } = {}) {
    for (const paragraph of text.split("\n").filter(Boolean)) {
      const height = this.heightOf(paragraph, size);
      this.need(height);
      this.#pdf
        .fontSize(size)
        .fillColor(colour)
        .text(paragraph, this.#left, this.#y, { width: this.width });
      this.#y += height - GAP / 2;
    }
    this.#y += text ? GAP / 2 : 0;
  }

  /**
   * @param {Sheet["pictures"]} pictures
   * @param {number} height
   */
  pictures(pictures, height, room = this.width) {
    this.need(height + ROW);
    const width = (room + 2 * GAP) / pictures.length - 2 * GAP;
    let tallest = 0;
    for (const [index, { name, artwork }] of pictures.entries()) {
      const x = this.#left + index * (width + 2 * GAP);
      const label = artwork ? name : `${name}: this maze is too large to print.`;
      this.#pdf.fontSize(8).fillColor(MUTED).text(label, x, this.#y, { width, align: "center" });
      if (!artwork) continue;
      const [, , across, down] = artwork.box;
      const scale = Math.min(width / across, height / down, 30);
      const size = { width: scale * (across - 2), height: scale * (down - 2) };
      drawArtwork(
        this.#pdf,
        artwork,
        { x: x + (width - size.width) / 2, y: this.#y + GAP + scale, ...size },
        true,
      );
      tallest = Math.max(tallest, scale * (down - 0.7));
    }
    this.#y += tallest + 2 * GAP;
  }

  /**
   * Sets one block beside another. There must be room for both.
   * @type {(width: number, left: () => void, right: () => void) => void}
   */
  columns(width, left, right) {
    const top = this.#y;
    left();
    const bottom = this.#y;
    [this.#y, this.#indent] = [top, INDENT + width + GAP];
    right();
    [this.#y, this.#indent] = [Math.max(this.#y, bottom), INDENT];
  }

  /**
   * @param {Record<string, string>[]} rows
   * @param {boolean} isFilled
   */
  table(rows, isFilled) {
    const names = Object.keys(rows[0]);
    /** @type {number[]} */
    const widths = names.map((name) =>
      name.length === 1 ? (isFilled ? 40 : 26) : isFilled ? 92 : 56,
    );
    widths[widths.length - 1] +=
      names.at(-1)?.length === 1 ? 0 : this.width - widths.reduce((sum, one) => sum + one);
    const lines = [
      names,
      ...rows.map((row) => names.map((name) => (isFilled ? (row[name] ?? "") : ""))),
    ];
    const heights = lines.map((cells, row) =>
      Math.max(
        isFilled || row === 0 ? 0 : ROW,
        ...cells.map((cell, column) => this.heightOf(cell, 8.5, widths[column] - GAP)),
      ),
    );
    this.need(heights.reduce((sum, one) => sum + one));
    for (const [row, cells] of lines.entries()) {
      let x = this.#left;
      for (const [column, cell] of cells.entries()) {
        this.#pdf.lineWidth(0.5).rect(x, this.#y, widths[column], heights[row]).stroke(RULE);
        this.#pdf
          .fontSize(8.5)
          .fillColor(row === 0 ? MUTED : INK)
          .text(cell, x + GAP / 2, this.#y + GAP / 2, { width: widths[column] - GAP });
        x += widths[column];
      }
      this.#y += heights[row];
    }
    this.#y += GAP;
  }

  /** @type {(label: string, lines?: number) => void} */
  linesToWriteOn(label, lines = 1) {
    this.need(lines * ROW + GAP);
    this.#pdf
      .fontSize(9)
      .fillColor(MUTED)
      .text(label, this.#left, this.#y + GAP, { lineBreak: false });
    for (let line = 0; line < lines; line += 1) {
      this.#y += ROW - 2;
      this.#pdf
        .lineWidth(0.5)
        .moveTo(this.#left + 40, this.#y)
        .lineTo(this.#left + this.width, this.#y)
        .stroke(RULE);
    }
    this.#y += GAP;
  }
}

/**
 * @param {Flow} flow
 * @param {Sheet} sheet
 * @param {number} number
 */
function writeSlide(flow, { caption, pictures, question, trace }, number) {
  const height = question && question.ask !== "choice" ? 230 : 140;
  const given = trace ? `${trace.given}Trace its next steps.` : "";
  const traceHeight = trace
    ? (trace.rows.length + 1) * ROW + flow.heightOf(given, 8.5, flow.width - BESIDE)
    : 0;
  // A graph's names need the page's whole width.
  const isBeside = trace && (pictures[0]?.artwork?.box[2] ?? 0) <= 20;
  const words = flow.heightOf(caption) + flow.heightOf(question?.prompt ?? "");
  const rest = (question?.choices.length ?? 0) * ROW + 3 * ROW;
  flow.need(words + rest + (isBeside ? Math.max(height, traceHeight) : height + traceHeight));
  flow.number(number);
  flow.text(caption);
  flow.text(question?.prompt ?? "");
  const writeTrace = () => {
    flow.text(given, { size: 8.5, colour: MUTED });
    if (trace) flow.table(trace.rows, false);
  };
  if (isBeside) {
    flow.columns(BESIDE, () => flow.pictures(pictures, height, BESIDE), writeTrace);
  } else {
    if (pictures.length > 0 && question?.ask !== "code") flow.pictures(pictures, height);
    writeTrace();
  }
  if (!question) return;
  flow.text(question.choices.map((choice) => `○  ${choice}`).join("\n"));
  if (question.ask !== "choice" && question.ask !== "walls")
    flow.linesToWriteOn("Answer", question.ask === "code" ? 12 : 1);
}

/**
 * @param {Flow} flow
 * @param {Sheet} sheet
 * @param {number} number
 */
function writeAnswer(flow, { question, trace, after }, number) {
  if (!question) return;
  flow.need(3 * ROW + (trace ? trace.rows.length * ROW : 0));
  flow.number(number);
  flow.text([question.prompt, question.answer].filter(Boolean).join(" "));
  flow.text(after, { size: 9, colour: MUTED });
  if (trace) flow.table(trace.rows, true);
}

/**
 * @param {Details} details
 * @param {(share: number) => void} onProgress
 */
export async function writeHandout({ lesson, paper, versions, hasKey }, onProgress) {
  const title = lesson.title.normalize().trim() || "A lesson";
  const [send, { lexer }, document] = await Promise.all([
    loadForWorker("lesson"),
    library("marked"),
    beginPdf(paper, title),
  ]);
  const { slides } = send("read", { text: JSON.stringify(lesson) });
  /** @param {string} markdown */
  const plain = (markdown) => markdownText(lexer, markdown).normalize();
  /** @type {Set<string>} */
  const notices = new Set();

  /** @type {(index: number, variant: number) => Sheet} */
  const sheetOf = (index, variant) => {
    try {
      if (slides[index].fault) throw new Refusal({ field: "", message: "It is damaged." });
      // Each slide gets a maze of its own, so that one's picture does not answer another.
      const number = variant > 0 ? (variant - 1) * slides.length + index + 1 : 0;
      const { question, caption, after, ...rest } = send("sheet", {
        slide: slides[index],
        variant: number,
      });
      const texts =
        question?.ask === "choice"
          ? { choices: question.choices.map(plain), answer: plain(question.answer) }
          : {};
      return {
        ...rest,
        caption: plain(caption),
        after: plain(after),
        question: question && { ...question, ...texts },
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notices.add(
        `Slide ${index + 1} is ${variant > 0 ? "the same in every version" : "left out"}. ${error.message}`,
      );
      return variant > 0 && !slides[index].fault
        ? sheetOf(index, 0)
        : { caption: "", after: "", pictures: [] };
    }
  };
  const all = Array.from({ length: versions }, (_, variant) =>
    slides.map((_slide, index) => {
      onProgress((variant * slides.length + index) / (versions * slides.length + 1));
      return sheetOf(index, variant);
    }),
  );
  const words = all[0].flatMap(({ caption, after, question }) => [
    caption,
    after,
    question?.prompt,
    question?.choices,
  ]);
  document.requireGlyphs([title, ...words].join("").replace(/\s/g, ""));

  const flow = new Flow(document);
  /** @type {(variant: number, ...more: string[]) => string} */
  const headingOf = (variant, ...more) =>
    [title, ...(versions > 1 ? [String.fromCharCode(65 + variant)] : []), ...more].join(" · ");
  for (const [variant, sheets] of all.entries()) {
    flow.newPage(headingOf(variant));
    flow.linesToWriteOn("Name");
    flow.text(KEY, { size: 8.5, colour: MUTED });
    sheets.forEach(
      (sheet, index) =>
        (sheet.caption || sheet.pictures.length > 0) && writeSlide(flow, sheet, index + 1),
    );
  }
  for (const [variant, sheets] of hasKey && all[0].some(({ question }) => question)
    ? all.entries()
    : []) {
    flow.newPage(headingOf(variant, "Answers"));
    sheets.forEach((sheet, index) => writeAnswer(flow, sheet, index + 1));
  }
  return { bytes: await document.finish(), notices: [...notices] };
}
