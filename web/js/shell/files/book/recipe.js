// A book's recipe: all that decides its pages. docs/books.md describes it.

import sceneSchema from "../../../../scene.schema.json" with { type: "json" };
import { refusal } from "../refusal.js";

/** @import { List } from "../../crossword-types.js" */
/** @import { Scene } from "../../types.js" */

/**
 * It has a maze or a crossword. `from` and `to` are its first and last sizes, or numbers of words.
 * @typedef {object} Section
 * @property {string} title
 * @property {number} count
 * @property {number} perPage
 * @property {Partial<Scene>} [maze]
 * @property {Partial<List>} [crossword]
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} [length]
 * @property {string} [effort]
 */

/**
 * @typedef {object} Recipe
 * @property {string} format
 * @property {number} v
 * @property {string} title
 * @property {string} subtitle
 * @property {string} author
 * @property {string} trim
 * @property {boolean} bleed
 * @property {string} seed
 * @property {number} answersPerPage
 * @property {Section[]} sections
 */

/** Width and height, in points. @type {Record<string, [number, number]>} */
export const TRIMS = {
  "8.5x11": [612, 792],
  "8x10": [576, 720],
  "6x9": [432, 648],
  a4: [595.28, 841.89],
  a5: [419.53, 595.28],
};

/** The columns for each number of puzzles that a page may have. @type {Record<number, number>} */
export const COLUMNS = { 1: 1, 2: 1, 4: 2, 6: 2, 9: 3, 12: 3 };

const OF_RECIPE = "format v title subtitle author trim bleed seed answersPerPage sections".split(
  " ",
);
const OF_SECTION = "title count perPage maze crossword from to length effort".split(" ");
const OF_MAZE = Object.keys(sceneSchema.properties);
const MOST_PUZZLES = 600;
const MOST_SECTIONS = 24;
const LONGEST_TEXT = 200;

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Its fields, in whatever letter case. A misspelt one would give another book in silence.
 * @type {(written: any, names: string[], advice?: string) => Record<string, any>}
 */
function fieldsOf(written, names, advice = `Choose from ${names.join(", ")}.`) {
  return Object.fromEntries(
    Object.entries(isObject(written) ? written : {}).map(([key, value]) => {
      const name = names.find((known) => known.toLowerCase() === key.toLowerCase());
      if (name) return [name, value];
      throw refusal(`There is no field “${key}”. ${advice}`, key);
    }),
  );
}

/** @type {(value: unknown, name: string) => string} */
function textOf(value, name) {
  if (typeof value === "object" && value !== null) throw refusal(`The ${name} must be text.`, name);
  const text = String(value ?? "")
    .normalize()
    .replace(/\s+/g, " ")
    .trim();
  if (text.length <= LONGEST_TEXT) return text;
  throw refusal(`The ${name} is over the limit of ${LONGEST_TEXT} characters.`, name);
}

/** @type {(value: unknown, name: string) => number} */
function perPageOf(value, name) {
  if (Number(value) in COLUMNS) return Number(value);
  throw refusal(`The value of ${name} must be 1, 2, 4, 6, 9 or 12.`, name);
}

/** @type {(given: unknown) => Section} */
function sectionOf(given) {
  const written = fieldsOf(given, OF_SECTION);
  if (isObject(written.maze) === isObject(written.crossword))
    throw refusal("It must have either a maze or a crossword.", "sections");
  const { crossword, length, effort } = written;
  const maze = fieldsOf(
    written.maze,
    OF_MAZE,
    "A maze has a scene's fields, such as shape and gen.",
  );
  const count = Number(written.count ?? 1);
  if (!Number.isInteger(count) || count < 1)
    throw refusal("The count must be a whole number, from 1.", "count");
  return {
    title: textOf(written.title, "title"),
    count,
    ...(isObject(written.maze)
      ? { perPage: perPageOf(written.perPage ?? 1, "perPage"), maze, length, effort }
      : { perPage: 1, crossword }),
    from: textOf(written.from, "from"),
    to: textOf(written.to, "to"),
  };
}

/**
 * Does some work, and has any refusal name its section.
 * @template T
 * @param {number} index
 * @param {() => T} work
 */
export function inSection(index, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && "field" in error)
      error.message = `Section ${index + 1}: ${error.message}`;
    throw error;
  }
}

/**
 * Fills in what is left out, and throws a Refusal for what is wrong.
 * @param {any} given
 * @returns {Recipe}
 */
export function checkedRecipe(given) {
  if (Number(given?.v ?? 1) !== 1)
    throw refusal("This recipe is from a newer version of Clew.", "v");
  const written = fieldsOf(given, OF_RECIPE);
  if (!Array.isArray(written.sections) || written.sections.length === 0)
    throw refusal("A book's recipe must have a list of sections, with at least one.", "sections");
  if (written.sections.length > MOST_SECTIONS)
    throw refusal(`A book can have ${MOST_SECTIONS} sections.`, "sections");
  const trim = String(written.trim ?? "8.5x11")
    .toLowerCase()
    .replace("×", "x")
    .replace(/\s|in(ch(es)?)?$/g, "");
  if (!Object.hasOwn(TRIMS, trim))
    throw refusal(`The trim must be one of ${Object.keys(TRIMS).join(", ")}.`, "trim");
  if (![undefined, true, false].includes(written.bleed))
    throw refusal("The value of bleed must be true or false.", "bleed");
  /** @type {Section[]} */
  const sections = written.sections.map(
    (/** @type {unknown} */ section, /** @type {number} */ index) =>
      inSection(index, () => sectionOf(section)),
  );
  const puzzles = sections.reduce((sum, { count }) => sum + count, 0);
  if (puzzles > MOST_PUZZLES)
    throw refusal(`This book has ${puzzles} puzzles, and the limit is ${MOST_PUZZLES}.`, "count");
  return {
    format: "clew-book",
    v: 1,
    title: textOf(written.title, "title"),
    subtitle: textOf(written.subtitle, "subtitle"),
    author: textOf(written.author, "author"),
    trim,
    bleed: written.bleed ?? false,
    seed: textOf(written.seed ?? "book", "seed"),
    answersPerPage: perPageOf(written.answersPerPage ?? 4, "answersPerPage"),
    sections,
  };
}

/** Throws a Refusal if it is not JSON. @param {string} text */
export function parsedRecipe(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw refusal(
      `This recipe is not valid JSON: ${error instanceof Error ? error.message : ""}`,
      "recipe",
    );
  }
}
