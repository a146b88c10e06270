// The package's interface, which ../index.d.ts describes. Files and crosswords load on first use.

import create from "built:core.js";
import wasm from "built:core.wasm";
import { sender } from "../../web/js/shell/module.js";
import { asClewError, ClewError, guarded, optionsOf, sceneOf } from "./arguments.js";
import { cellsOf } from "./cells.js";
import { startModule } from "./embedded.js";

export { ClewError };

const OF_MAZE = [
  "link",
  "shape",
  "size",
  "generator",
  "seed",
  "loops",
  "wrap",
  "floors",
  "weave",
  "problem",
  "tiles",
  "terrain",
  "diagonal",
  "ends",
  "start",
  "goal",
  "length",
  "effort",
];
const OF_SEARCH = ["solver", "start", "goal", "conventions", "diagonal"];

/** @typedef {(name: string, details: object) => any} Send */
/** @type {Promise<Send> | undefined} */
let loading;

/**
 * The core has only the regular shapes. For any other, the larger module takes over.
 * @template T
 * @param {(send: Send) => T} work
 */
async function withModule(work) {
  loading ??= startModule(create, wasm).then((module) => sender(module, "maze"));
  try {
    return work(await loading);
  } catch (error) {
    if (error.field !== "unloaded") throw error;
    loading = import("./file-module.js").then(({ mazeModule }) => mazeModule());
    return work(await loading);
  }
}

const files = () => import("./files.js");

/**
 * @param {object} fields A scene's.
 * @param {object} [more] For the maze to have too.
 */
const mazeOf = (fields, more) =>
  withModule((send) => {
    const maze = { ...send("generate", fields), ...more };
    let cells;
    // It is not enumerable, so that a maze stays light to log, to copy and to post.
    return Object.defineProperty(maze, "cells", { get: () => (cells ??= cellsOf(send, maze)) });
  });

/** @param {unknown} place */
const placeOf = (place) => (Array.isArray(place) ? place.join() : place);

/** A maze's scene, with the options of a search laid over it. @type {(send: Send, maze: unknown, options: Record<string, any>) => object} */
function sceneToSolve(send, maze, { solver = "astar", start, goal, ...rest }) {
  const scene = sceneOf(maze);
  if (start === undefined && goal === undefined) return { ...scene, ...rest, solve: [solver] };
  // An end that is not given stays where the maze has it, by whatever rule.
  const ends = Object.entries({ start: start ?? maze.start, goal: goal ?? maze.goal }).map(
    ([name, end]) => {
      if (typeof end !== "number") return [name, placeOf(end)];
      const place =
        Number.isInteger(end) &&
        end >= 0 &&
        end < maze.cellCount &&
        send("place", { scene, cell: end });
      if (!place)
        throw new ClewError(
          name,
          `The ${name} must be a cell's id, from 0 to ${maze.cellCount - 1}.`,
        );
      return [name, place];
    },
  );
  return { ...scene, ...rest, solve: [solver], ends: "hand", ...Object.fromEntries(ends) };
}

/**
 * @param {object[]} first
 * @param {(from: number) => object[]} batchFrom
 */
function* stepsOf(first, batchFrom) {
  try {
    for (let [batch, count] = [first, 0]; batch.length > 0; batch = batchFrom(count))
      for (const step of batch) yield { step: (count += 1), ...step };
  } catch (error) {
    throw asClewError(error);
  }
}

export const generate = guarded(async (options = {}) => {
  const { generator, size, start, goal, ...rest } = optionsOf(options, OF_MAZE);
  const sides = Array.isArray(size) ? size.join("x") : size;
  return mazeOf({
    ...rest,
    gen: generator && [generator],
    size: sides,
    start: placeOf(start),
    goal: placeOf(goal),
  });
});

export const solve = guarded(async (maze, options = {}) => {
  const search = optionsOf(options, OF_SEARCH);
  return withModule((send) => send("solve", { scene: sceneToSolve(send, maze, search) }));
});

export const steps = guarded(async (maze, options = {}) => {
  const search = optionsOf(options, OF_SEARCH);
  const solving = Object.keys(search).length > 0;
  return withModule((send) => {
    const scene = solving ? sceneToSolve(send, maze, search) : sceneOf(maze);
    /** @param {number} from */
    const batchFrom = (from) => send("steps", { scene, solving, from });
    // The first is asked for at once, so that a bad option rejects here.
    return stepsOf(batchFrom(0), batchFrom);
  });
});

export const statistics = guarded((maze) =>
  withModule((send) => send("statistics", { scene: sceneOf(maze) })),
);

export const read = guarded(async (data, options = {}) => {
  const { scene, understood, notices } = await (await files()).readData(data, options);
  return mazeOf(scene, { understood, notices });
});

export const write = guarded(async (maze, format, options = {}) =>
  (await files()).writeScene(sceneOf(maze), format, options),
);

export const crossword = guarded(async (words, options = {}) =>
  (await files()).buildCrossword(words, options),
);

export const writeCrossword = guarded(async (puzzle, format, options = {}) =>
  (await files()).writePuzzle(puzzle, format, options),
);

export const book = guarded(async (recipe, options = {}) => {
  const { onProgress = () => {} } = options;
  return (await files()).writeBook(recipe, onProgress);
});

export const catalogue = guarded(async () => (await files()).catalogue());
