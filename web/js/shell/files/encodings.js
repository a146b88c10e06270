// The menu for a text whose encoding was guessed wrongly.

import { make } from "../dom.js";

/** By the names that iconv has for them. */
const ENCODINGS = {
  "": "Guess the encoding",
  "UTF-8": "UTF-8",
  "UTF-16LE": "UTF-16",
  "WINDOWS-1252": "Western European",
  "WINDOWS-1250": "Central European",
  "WINDOWS-1257": "Baltic",
  "WINDOWS-1251": "Cyrillic",
  "KOI8-R": "Cyrillic (KOI8-R)",
  "WINDOWS-1253": "Greek",
  "WINDOWS-1254": "Turkish",
  "WINDOWS-1255": "Hebrew",
  "WINDOWS-1256": "Arabic",
  CP932: "Japanese (Shift-JIS)",
  GB18030: "Simplified Chinese",
  BIG5: "Traditional Chinese",
  "EUC-KR": "Korean",
};

/** @param {HTMLSelectElement} menu */
export const listEncodings = (menu) =>
  menu.append(...Object.entries(ENCODINGS).map(([value, name]) => make("option", { value }, name)));
