// Turns a recipe into a book's pages.

import { fileModule, puzzleModule } from "../file-module.js";
import { beginPdf } from "../pdf.js";
import { Typesetter } from "./marks.js";
import { CAPTION_ROOM, Pagination } from "./pagination.js";
import { planCrosswords, planMazes } from "./puzzles.js";
import { checkedRecipe, inSection } from "./recipe.js";

/** @import { Room } from "../worksheet-layout.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Puzzle } from "./puzzles.js" */
/** @import { Recipe, Section } from "./recipe.js" */

/** @typedef {{ trimmed: Room, marks: Mark[] }} Page */
/** @typedef {{ title: string, author: string, paper: number[], pages: Page[], notices: string[] }} Book */

/** Print-on-demand services bind no fewer. */
const FEWEST_PAGES = 24;

/** What a reader is told, and of which mazes. @type {[string, (maze: NonNullable<Section["maze"]>) => unknown][]} */
const RULES = [
  ["In each maze, find the way from the circle to the diamond.", () => true],
  ["Where one passage goes under another, you cannot turn.", ({ weave }) => Number(weave)],
  [
    "A triangle is a stair, up or down to the same place on another floor.",
    ({ floors }) => Number(floors) > 1,
  ],
  [
    "Edges with the same number are joined, with their arrows in line.",
    ({ wrap, shape }) => wrap || shape === "cube" || shape === "sphere",
  ],
];

/** @type {(recipe: Recipe, index: number) => string} */
const nameOf = ({ sections }, index) =>
  sections[index].title || (sections[index].maze ? "Mazes" : "Crosswords");

/** @type {(recipe: Recipe, room: Room, type: Typesetter) => Mark[]} */
function titlePage({ title, subtitle, author }, room, type) {
  let y = room.y + 0.28 * room.height;
  /** @type {(text: string, size: number, gap: number) => Mark[]} */
  const block = (text, size, gap) => {
    y += gap;
    return type
      .wrap(text, room.width, size)
      .map((line) => type.line(line, room, (y += 1.2 * size), size, 0.5));
  };
  const size = room.width / (title.length > 40 ? 20 : 12);
  return [
    ...block(title || "Puzzles", size, 0),
    ...block(subtitle, 14, 14),
    ...block(author, 12, 0.12 * room.height),
  ];
}

/** @type {(recipe: Recipe, pagination: Pagination, type: Typesetter) => Mark[]} */
function contentsPage(recipe, pagination, type) {
  const room = pagination.room(2);
  const rows = [
    ...pagination.firstPages.map((page, index) => ({ name: nameOf(recipe, index), page })),
    { name: "Answers", page: pagination.firstAnswers },
  ];
  const step = Math.min(22, (room.height - 130) / rows.length);
  const mazes = recipe.sections.flatMap(({ maze }) => maze ?? []);
  const rules = RULES.filter(([, applies]) => mazes.some(applies));
  return [
    type.line("Contents", room, room.y + 14, 16),
    ...rows.flatMap(({ name, page }, index) => [
      type.line(name, { x: room.x, width: room.width - 40 }, room.y + 46 + index * step, 11),
      type.line(String(page), room, room.y + 46 + index * step, 11, 1),
    ]),
    ...rules.map(([rule], index) =>
      type.line(rule, room, room.y + 60 + rows.length * step + 15 * index, 10),
    ),
  ];
}

/**
 * @param {Recipe} recipe
 * @param {Pagination} pagination
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Puzzle[][]>}
 */
async function makePuzzles({ sections, seed }, pagination, onProgress) {
  const [files, crosswords] = await Promise.all([
    fileModule(),
    sections.some(({ crossword }) => crossword) ? puzzleModule() : undefined,
  ]);
  // Every section is checked before any puzzle is made.
  const makers = sections.map((section, index) =>
    inSection(index, () => {
      const slots = { puzzle: pagination.puzzle(index, 0).slot, answer: pagination.answer(0).slot };
      const own = `${seed}.${index + 1}`;
      return section.crossword && crosswords
        ? planCrosswords(crosswords, section, own, slots)
        : planMazes(files, section, own, slots);
    }),
  );
  const total = sections.reduce((sum, { count }) => sum + count, 0);
  let done = 0;
  return makers.map((make, index) =>
    inSection(index, () => make(() => onProgress((done += 1) / total))),
  );
}

/** The last, so that saving what has been previewed does not make it again. @type {[string, Book] | undefined} */
let latest;

/**
 * It throws a Refusal for a recipe that cannot be printed.
 * @param {unknown} written
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Book>}
 */
export async function layOutBook(written, onProgress) {
  const recipe = checkedRecipe(written);
  const key = JSON.stringify(recipe);
  if (latest?.[0] === key) return latest[1];
  const { title, subtitle, author, sections } = recipe;
  const { pdf, requireGlyphs } = await beginPdf("A4", title);
  requireGlyphs([title, subtitle, author, ...sections.map((section) => section.title)].join(""));
  const type = new Typesetter((text) => pdf.fontSize(1).widthOfString(text));
  const pagination = new Pagination(recipe);
  const puzzles = await makePuzzles(recipe, pagination, onProgress);

  /** @type {Page[]} */
  const pages = Array.from({ length: pagination.count }, (_, index) => ({
    trimmed: pagination.trimmed(index + 1),
    marks: [],
  }));
  pages[0].marks = titlePage(recipe, pagination.room(1), type);
  pages[1].marks = contentsPage(recipe, pagination, type);
  /** @type {(puzzle: Puzzle, at: { page: number, slot: Room }, heading: string, captions: string[], isSolved: boolean) => void} */
  const set = (puzzle, { page, slot }, heading, [number, reference], isSolved) => {
    const [{ marks }, room] = [pages[page - 1], pagination.room(page)];
    // Both keep to the outer edge, where a thumb finds them.
    if (marks.length === 0)
      marks.push(
        type.line(heading, room, room.y + 9, 10, page % 2),
        type.line(String(page), room, room.y + room.height, 10, page % 2),
      );
    const drawn =
      "artwork" in puzzle
        ? type.maze(puzzle.artwork, slot, isSolved)
        : type.crossword(puzzle.crossword, slot, isSolved);
    const span = { x: drawn.taken.x, width: slot.x + slot.width - drawn.taken.x };
    const baseline = drawn.taken.y - CAPTION_ROOM / 3;
    const label = type.line(number, span, baseline, isSolved ? 10 : 14);
    const rest = { x: span.x + label.width + 10, width: span.width - label.width - 10 };
    marks.push(label, type.line(reference, rest, baseline, 8), ...drawn.marks);
  };
  let count = 0;
  puzzles.forEach((own, section) =>
    inSection(section, () =>
      own.forEach((puzzle, index) => {
        const [at, answer] = [pagination.puzzle(section, index), pagination.answer(count)];
        count += 1;
        set(
          puzzle,
          at,
          nameOf(recipe, section),
          [String(count), `Answer on page ${answer.page}`],
          false,
        );
        set(puzzle, answer, "Answers", [String(count), `Page ${at.page}`], true);
      }),
    ),
  );
  requireGlyphs(
    [
      ...new Set(
        pages.flatMap(({ marks }) =>
          marks.flatMap((mark) => ("text" in mark ? [...mark.text] : [])),
        ),
      ),
    ].join(""),
  );

  const isRough = (/** @type {Puzzle} */ puzzle) =>
    "artwork" in puzzle && puzzle.artwork.layers.some(({ id }) => id.startsWith("terrain"));
  const notices = [
    pages.length < FEWEST_PAGES &&
      `Most printers need ${FEWEST_PAGES} pages or more to bind a book.`,
    (sections.some(({ maze }) => maze?.terrain) || puzzles.flat().some(isRough)) &&
      "Rough ground is left out, since the book is in pure black.",
  ].filter((notice) => typeof notice === "string");
  latest = [key, { title, author, paper: pagination.paper, pages, notices }];
  return latest[1];
}
