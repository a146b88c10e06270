// A PDF in the bundled font.

import { printFont } from "./file-module.js";
import { refusal } from "./refusal.js";
import { library } from "./library.js";

export const INK = "#1b2030";
export const MUTED = "#5a6378";
const MARGIN = 40;
const TITLE_ROOM = 36;

/** @type {Record<string, number[]>} */
const PAPERS = { A4: [595.28, 841.89], LETTER: [612, 792] };

/**
 * Within the margins, and under the heading.
 * @param {string} paper
 * @param {boolean} isLandscape
 */
export function roomOnPage(paper, isLandscape) {
  const [width, height] = isLandscape ? PAPERS[paper].toReversed() : PAPERS[paper];
  return {
    x: MARGIN,
    y: MARGIN + TITLE_ROOM,
    width: width - 2 * MARGIN,
    height: height - 2 * MARGIN - TITLE_ROOM,
  };
}

/**
 * @param {string} paper
 * @param {string} title
 * @param {object} [info] More of what the file says about itself.
 */
export async function beginPdf(paper, title, info) {
  const [{ PDFDocument, readFont }, font] = await Promise.all([library("pdfkit"), printFont()]);
  const glyphs = readFont(font);
  const pdf = new PDFDocument({
    size: paper,
    margin: 0,
    autoFirstPage: false,
    font,
    info: { Title: title, Creator: "Clew", ...info },
  });
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  pdf.on("data", (/** @type {Uint8Array<ArrayBuffer>} */ chunk) => chunks.push(chunk));
  const ended = new Promise((resolve) => pdf.on("end", resolve));

  /** @param {string} text */
  const missingFrom = (text) =>
    [...text].find((letter) => !glyphs.hasGlyphForCodePoint(letter.codePointAt(0)));
  return {
    pdf,
    missingFrom,
    /** @param {string} text */
    requireGlyphs(text) {
      if (!missingFrom(text)) return;
      throw refusal(
        `The font has no “${missingFrom(text)}”. It covers the Latin, Greek and Cyrillic alphabets.`,
        "title",
      );
    },
    /**
     * Begins a page, and returns the room under its heading.
     * @param {string} heading
     */
    addPage(heading, isLandscape = false) {
      pdf.addPage({ size: paper, margin: 0, layout: isLandscape ? "landscape" : "portrait" });
      const room = roomOnPage(paper, isLandscape);
      const size = Math.min(20, (20 * (room.width - 1)) / pdf.fontSize(20).widthOfString(heading));
      pdf.fontSize(size).fillColor(INK).text(heading, MARGIN, MARGIN, { lineBreak: false });
      return room;
    },
    async finish() {
      pdf.end();
      await ended;
      return new Uint8Array(await new Blob(chunks).arrayBuffer());
    },
  };
}
