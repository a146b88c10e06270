// A PDF in the bundled font.

import { assetUrl } from "../assets.js";
import { refusal } from "./file-module.js";
import { library } from "./library.js";

export const INK = "#1b2030";
export const MUTED = "#5a6378";
const MARGIN = 40;
const TITLE_ROOM = 36;

/**
 * @param {string} paper
 * @param {string} title
 */
export async function beginPdf(paper, title) {
  const { PDFDocument, readFont } = await library("pdfkit");
  const response = await fetch(assetUrl("font/inter-for-print.ttf"));
  const font = new Uint8Array(await response.arrayBuffer());
  const glyphs = readFont(font);
  const pdf = new PDFDocument({
    size: paper,
    margin: 0,
    autoFirstPage: false,
    font,
    info: { Title: title, Creator: "Clew" },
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
    addPage(heading) {
      const { width, height } = pdf.addPage().page;
      const room = {
        x: MARGIN,
        y: MARGIN + TITLE_ROOM,
        width: width - 2 * MARGIN,
        height: height - 2 * MARGIN - TITLE_ROOM,
      };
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
