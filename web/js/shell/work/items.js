// What Your work holds. A new kind needs an entry in KINDS, and its tab takes it in open().

/** @import { Language, Task } from "../code/types.js" */
/** @import { Plan } from "../crossword-types.js" */
/** @import { GameFields, Scene } from "../types.js" */

/**
 * A program or a puzzle that version 1 kept has no `setup` or `link`. A puzzle's `grid` is its width,
 * a space, and the answer of each square with commas between.
 * @typedef {object} Contents
 * @property {{ scene: Partial<Scene> }} drawing
 * @property {{ source: string, setup?: Scene & GameFields }} program
 * @property {{ task: Task, language: Language, source: string, ran?: string }} code If it has been edited since it was run, `ran` is what it was then.
 * @property {{ lesson: import("../lesson-types.js").Lesson }} lesson
 * @property {{ recipe: import("../files/book/recipe.js").Recipe }} book
 * @property {{ plan: Partial<Plan> & Pick<Plan, "title" | "entries"> }} list
 * @property {{ grid: string, written: string[], revealed: number[], link?: string }} puzzle
 */

/** @typedef {keyof Contents} Kind */

/**
 * @template {Kind} K
 * @typedef {object} ItemOf
 * @property {string} key Names this version of it. Every change makes a new one.
 * @property {K} kind
 * @property {string} name
 * @property {number} time Of its last edit.
 * @property {boolean} deleted
 * @property {Contents[K]} content
 */

/** @typedef {{ [K in Kind]: ItemOf<K> }[Kind]} Item */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @type {(list: unknown, test: (entry: any) => boolean) => boolean} */
const isListOf = (list, test) => Array.isArray(list) && list.every(test);

/** @type {Record<Kind, { noun: string, tab: string, isWhole(content: any): boolean }>} */
export const KINDS = {
  drawing: { noun: "Drawing", tab: "draw", isWhole: ({ scene }) => isText(scene?.size) },
  program: {
    noun: "Program",
    tab: "play",
    isWhole: ({ source, setup }) => isText(source) && (setup === undefined || isText(setup?.size)),
  },
  code: {
    noun: "Algorithm",
    tab: "watch",
    isWhole: ({ task, language, source }) =>
      ["solve", "generate", "heuristic"].includes(task) &&
      ["js", "python"].includes(language) &&
      isText(source),
  },
  lesson: {
    noun: "Lesson",
    tab: "watch",
    isWhole: ({ lesson }) =>
      isText(lesson?.title) && isListOf(lesson.slides, (slide) => slide instanceof Object),
  },
  book: {
    noun: "Book",
    tab: "watch",
    isWhole: ({ recipe }) =>
      isText(recipe?.title) && isListOf(recipe.sections, (section) => section instanceof Object),
  },
  list: {
    noun: "Word list",
    tab: "crossword",
    isWhole: ({ plan }) =>
      isText(plan?.title) &&
      isListOf(plan.entries, (entry) => isListOf(entry, isText) && entry.length === 2),
  },
  puzzle: {
    noun: "Puzzle",
    tab: "crossword",
    isWhole: ({ grid, written, revealed, link = "" }) =>
      isText(grid) &&
      /^[1-9]\d{0,3} /.test(grid) &&
      isText(link) &&
      isListOf(written, isText) &&
      isListOf(revealed, Number.isInteger),
  },
};

/**
 * @param {any} item As it was found in storage or a file, which may be anything.
 * @returns {item is Item}
 */
export const isItem = (item) =>
  isText(item?.name) &&
  typeof item.time === "number" &&
  !Number.isNaN(new Date(item.time).getTime()) &&
  isText(item.kind) &&
  Object.hasOwn(KINDS, item.kind) &&
  KINDS[/** @type {Kind} */ (item.kind)].isWhole(item.content ?? {});

/** Whether two values are the same, as JSON. @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const MAZE_FIELDS = /** @type {const} */ ([
  "shape",
  "size",
  "seed",
  "loops",
  "gen",
  "tiles",
  "terrain",
  "diagonal",
  "ends",
  "start",
  "goal",
  "drawing",
  "problem",
  "edits",
  "wrap",
  "floors",
  "weave",
]);

/** However each is shown or solved. @type {(one: Partial<Scene>, other: Partial<Scene>) => boolean} */
export const isSameMaze = (one, other) =>
  MAZE_FIELDS.every((field) =>
    field === "gen" ? isSame(one.gen?.[0], other.gen?.[0]) : one[field] === other[field],
  );
