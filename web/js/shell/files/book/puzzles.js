// Makes a section's puzzles, from the easiest to the hardest, once it is known that they will fit.

import { refusal } from "../refusal.js";

/** @import { Puzzle as Crossword } from "../../crossword-types.js" */
/** @import { Sender } from "../../module.js" */
/** @import { Artwork } from "../../types.js" */
/** @import { Room } from "../worksheet-layout.js" */
/** @import { Section } from "./recipe.js" */

/** @typedef {{ artwork: Artwork } | { crossword: Crossword }} Puzzle */
/** Where a section's puzzles and their answers go. @typedef {{ puzzle: Room, answer: Room }} Slots */
/** It makes them, and calls back after each. @typedef {(onEach: () => void) => Puzzle[]} Maker */

const MILLIMETRE = 72 / 25.4;
/** A pencil's line must fit in a puzzle's cell, and an answer need only be seen. */
const FINEST = { puzzle: 2.5, answer: 1 };
const SMALLEST_SQUARE = { puzzle: 17, answer: 7 };
/** The share of its page that a crossword's grid may take from its clues. */
export const GRID_SHARE = 0.6;
const [USUAL_WORDS, MOST_WORDS] = [12, 40];
/** For the outer half of a maze's border. */
export const BORDER = 0.3;

/**
 * Each puzzle's numbers, in even steps from one list of them to another.
 * @type {(section: Section, noun: string) => number[][]}
 */
function growth({ from, to, count }, noun) {
  const [first, last] = [from || to, to || from].map((text) =>
    text ? text.split(/\s*[x×]\s*/i).map(Number) : [],
  );
  if (
    first.length !== last.length ||
    ![...first, ...last].every((side) => Number.isInteger(side) && side > 0)
  )
    throw refusal(
      `It must grow from one ${noun} to another, and not from “${from}” to “${to}”.`,
      "from",
    );
  return Array.from({ length: count }, (_, index) =>
    first.map((side, axis) =>
      Math.round(side + ((last[axis] - side) * index) / Math.max(count - 1, 1)),
    ),
  );
}

/**
 * @param {Sender<"files">} send
 * @param {Section} section
 * @param {string} seed
 * @param {Slots} slots
 * @returns {Maker}
 */
export function planMazes(send, section, seed, slots) {
  const { maze = {}, length, effort, count } = section;
  const sizes = growth(section, "size").map((sides) => sides.join("x"));
  if (sizes[0] && (maze.drawing || maze.edits))
    throw refusal("A drawing or an outline has its own size, so leave the sizes blank.", "from");
  // Places that were chosen by hand do not carry over to another size.
  const ends = {
    ends: maze.ends === "hand" ? undefined : maze.ends,
    start: undefined,
    goal: undefined,
    goals: undefined,
  };
  // Rough ground cannot be shown in pure black.
  const sceneOf = (/** @type {string} */ size) => ({
    ...maze,
    seed,
    terrain: false,
    ...(size && { size, ...ends }),
  });

  for (const size of new Set(sizes)) {
    const {
      size: [across, down],
      isSeeded,
    } = send("measure", { scene: sceneOf(size) });
    if (!isSeeded && count > 1)
      throw refusal("A drawing is the same for every seed, so its count must be 1.", "count");
    for (const kind of /** @type {const} */ (["puzzle", "answer"])) {
      const { width, height } = slots[kind];
      const cell = Math.min(width / (across + BORDER), height / (down + BORDER)) / MILLIMETRE;
      if (cell >= FINEST[kind]) continue;
      const remedy =
        kind === "answer"
          ? "put fewer answers on a page"
          : section.perPage > 1
            ? "put fewer on a page"
            : "choose a larger trim";
      throw refusal(
        `${size ? `A maze of ${size.replace("x", " × ")}` : "Its maze"} is too fine for its page. ${kind === "answer" ? "Its answer's" : "Its"} cells would be ${Math.floor(10 * cell) / 10} mm wide, and need ${FINEST[kind]} mm. Make it smaller, or ${remedy}.`,
        "to",
      );
    }
  }

  return (onEach) => {
    let first = 1;
    return [...new Set(sizes)].flatMap((size) => {
      send("beginWorksheet", { scene: sceneOf(size), length, effort, first });
      const mazes = sizes
        .filter((other) => other === size)
        .map(() => {
          const made = send("worksheetMaze");
          if (made.length === null) throw refusal("Its maze has no way through.", "maze");
          first = made.number + 1;
          onEach();
          return made;
        });
      return mazes.toSorted((one, other) => one.effort - other.effort);
    });
  };
}

/**
 * @param {Sender<"puzzles">} send
 * @param {Section} section
 * @param {string} seed
 * @param {Slots} slots
 * @returns {Maker}
 */
export function planCrosswords(send, section, seed, { puzzle, answer }) {
  const { entries, turkish } = section.crossword ?? {};
  if (!Array.isArray(entries) || entries.length < 2)
    throw refusal("Its crossword must have entries, each as [answer, clue].", "entries");
  const counts = growth(section, "number of words").map(([words = USUAL_WORDS]) =>
    Math.min(words, entries.length),
  );
  if (counts.some((words) => words < 2 || words > MOST_WORDS))
    throw refusal(`A crossword in a book has from 2 to ${MOST_WORDS} words.`, "to");
  // The grid is built to fit, so it is never too fine.
  const most = (/** @type {number} */ room, /** @type {number} */ answerRoom) =>
    Math.floor(Math.min(room / SMALLEST_SQUARE.puzzle, answerRoom / SMALLEST_SQUARE.answer));
  const [width, height] = [
    most(puzzle.width, answer.width),
    most(GRID_SHARE * puzzle.height, answer.height),
  ];
  return (onEach) =>
    counts.map((count, index) => {
      const plan = {
        entries,
        turkish,
        count,
        width,
        height,
        build: "beam",
        effort: 1,
        seed: `${seed}-${index + 1}`,
      };
      const crossword = send("build", { plan });
      onEach();
      return { crossword };
    });
}
