// Lays mazes out on the pages of a PDF. All lengths are in points.

import { drawArtwork } from "./draw-artwork.js";
import { fileModule } from "./file-module.js";
import { refusal } from "./refusal.js";
import { library } from "./library.js";
import { beginPdf, MUTED, roomOnPage } from "./pdf.js";
import { bestLayout, CAPTION_ROOM, CRAMPED_CELL, GAP } from "./worksheet-layout.js";

/** @import { Worksheet, WorksheetMaze as Maze } from "../types.js" */
/** @import { Room } from "./worksheet-layout.js" */

/**
 * @typedef {Worksheet & Paper} Details
 * @typedef {object} Paper
 * @property {string} paper
 * @property {string} title
 * @property {string} count
 * @property {string} perPage
 * @property {boolean} answers
 * @property {boolean} fromSeeds False for a drawing, of which there is only one.
 * @property {string | null} address Where QR codes lead, if there are to be any.
 */

const MOST_MAZES = 120;

/** The least that a phone reads from paper, and the most that a code may take from its maze. */
const QR_MODULE = 1.2;
const LARGEST_QR = 104;

/**
 * @param {any} pdf
 * @param {boolean[][]} modules
 * @param {number} right
 * @param {number} top
 */
function drawCode(pdf, modules, right, top) {
  pdf
    .save()
    .translate(right - modules.length * QR_MODULE, top)
    .scale(QR_MODULE);
  modules.forEach((row, y) => row.forEach((dark, x) => dark && pdf.rect(x, y, 1, 1)));
  pdf.fill("#000000").restore();
}

/**
 * @param {Maze[]} mazes
 * @param {string | null} address
 * @returns {Promise<{ codes: (boolean[][] | null)[], notices: string[] }>}
 */
async function codesFor(mazes, address) {
  if (address === null) return { codes: [], notices: [] };
  const { encode } = await library("uqr");
  const links = mazes.map(
    ({ link }) =>
      link && `${address}#${link.includes("&shape=graph") ? "" : "tab=play&"}${link.slice(1)}`,
  );
  const codes = links
    .map((link) => (link && link.length < 2000 ? encode(link, { ecc: "L", border: 0 }).data : null))
    .map((code) => (code && code.length * QR_MODULE <= LARGEST_QR ? code : null));
  const without = codes.flatMap((code, index) => (code ? [] : [index + 1]));
  const notice =
    without.length === codes.length
      ? "There are no QR codes, because this maze's link is too long for one."
      : `There is no QR code for maze ${without.join(" or ")}, whose link is too long for one.`;
  return { codes, notices: without.length > 0 ? [notice] : [] };
}

/**
 * @param {Details} details
 * @param {(share: number) => void} onProgress
 */
async function gatherMazes(details, onProgress) {
  const count = details.fromSeeds ? Number(details.count) : 1;
  if (!Number.isInteger(count) || count < 1 || count > MOST_MAZES) {
    throw refusal(`The number of mazes must be a whole number from 1 to ${MOST_MAZES}.`, "count");
  }
  const send = await fileModule();
  send(
    "beginWorksheet",
    details.fromSeeds ? details : { scene: details.scene, pane: details.pane },
  );
  /** @type {Maze[]} */
  const mazes = [];
  while (mazes.length < count) {
    mazes.push(send("worksheetMaze"));
    onProgress(mazes.length / (count + 1));
  }
  return mazes;
}

/**
 * @param {Details} details
 * @param {(share: number) => void} onProgress
 */
export async function writeWorksheet(details, onProgress) {
  const title = details.title.normalize().trim();
  const { pdf, missingFrom, requireGlyphs, addPage, finish } = await beginPdf(
    details.paper,
    title || "Mazes",
  );
  requireGlyphs(title);

  const mazes = await gatherMazes(details, onProgress);
  const { codes, notices } = await codesFor(mazes, details.address);

  const lacking = mazes[0].artwork.labels.map(({ text }) => missingFrom(text)).find(Boolean);
  if (lacking) notices.push(`The font has no “${lacking}”, so some names are not whole.`);
  const perPage = Math.min(Number(details.perPage), mazes.length);
  const { box } = mazes[0].artwork;
  const side = Math.max(0, ...codes.map((code) => (code?.length ?? 0) * QR_MODULE));
  const size = [box[2] + 2 * box[0], box[3] + 2 * box[1]];
  const { rooms, cell, isLandscape, isCodeBeside } = bestLayout(
    (turned) => roomOnPage(details.paper, turned),
    perPage,
    size,
    side,
  );
  if (cell < CRAMPED_CELL)
    notices.push(
      `Its cells are under 3 mm wide. For a pencil, ${perPage > 1 ? "put fewer on a page or " : ""}make the maze smaller.`,
    );
  for (const solved of details.answers ? [false, true] : [false]) {
    const heading = solved ? [title, "Answers"].filter(Boolean).join(" · ") : title;
    mazes.forEach(({ seed, length, artwork }, index) => {
      if (index % perPage === 0) addPage(heading, isLandscape);
      const room = rooms[index % perPage];
      const taken = drawArtwork(pdf, artwork, room, solved);
      const top = taken.y + taken.height + GAP / 2;
      const code = solved ? undefined : codes[index];
      const [left, right] =
        taken.width > 150 ? [taken.x, taken.x + taken.width] : [room.x, room.x + room.width];
      if (code && isCodeBeside)
        drawCode(pdf, code, taken.x + taken.width + GAP / 2 + side, top - GAP / 2 - side);
      else if (code) drawCode(pdf, code, right, top);
      const caption = [
        mazes.length > 1 && String(index + 1),
        details.fromSeeds && !missingFrom(seed) && seed,
        solved && (length === null ? "no way through" : `length ${Math.round(length * 100) / 100}`),
      ];
      const width = right - left - (code && !isCodeBeside ? side + GAP / 2 : 0);
      pdf.fontSize(9).fillColor(MUTED).text(caption.filter(Boolean).join(" · "), left, top, {
        width,
        height: CAPTION_ROOM,
        ellipsis: true,
      });
    });
  }
  return { bytes: await finish(), notices };
}
