// The maze that a user's JavaScript is given. This function is run as text, inside QuickJS.

/** @import { Limit, Limits } from "../limits.js" */
/** @import { Job } from "../types.js" */
/** @import { Ending } from "./runner.js" */

/** @typedef {{ x: number, y: number }} Cell */

/**
 * @param {string} json The job and its limits.
 * @param {ArrayBuffer} buffer
 * @param {(events: ArrayBuffer, words: number, texts: string) => void} keep The texts are a list in JSON.
 * @param {(limit: Limit, line: number) => void} stop Ends the run, in a way that cannot be caught.
 */
export function setUpMaze(json, buffer, keep, stop) {
  /** @type {{ job: Job, limits: Limits }} */
  const { job, limits } = JSON.parse(json);
  const numbers = new Float64Array(buffer);
  const firstWay = 4 * (job.cells + 1);
  const [LINE, EXPAND, CARVE, MARK, PRINT, SHOW] = [0, 1, 2, 3, 4, 5];
  const { stringify } = JSON;

  const WORDS_AT_A_TIME = 3 * 4096;
  const events = new Uint32Array(WORDS_AT_A_TIME);
  /** @type {string[]} */
  const texts = [];
  const used = { texts: 0, printed: 0, shown: 0 };
  // These are plain variables, since every line that is run touches them.
  const { keptLines, lines: mostLines } = limits;
  let [line, lines, words, eventsLeft] = [0, 0, 0, limits.events];
  let [usesCosts, isOver] = [false, false];

  /** @type {(limit: Limit) => never} */
  const giveUp = (limit) => {
    if (!isOver) stop(limit, line);
    [isOver, eventsLeft] = [true, 0];
    throw new Error("The run is over.");
  };
  const flush = () => {
    keep(events.buffer, words, stringify(texts.splice(0)));
    events.fill((words = 0));
  };
  /** @type {(kind: number, first: number, second: number) => void} */
  const record = (kind, first, second) => {
    if (--eventsLeft < 0) giveUp("events");
    events[words] = 8 * line + kind;
    events[words + 1] = first;
    events[words + 2] = second;
    if ((words += 3) === WORDS_AT_A_TIME) flush();
  };
  /** @type {(text: string, budget: "printed" | "shown") => number} */
  const textNumber = (text, budget) => {
    if (isOver || (used[budget] += text.length) > limits[budget]) giveUp(budget);
    texts.push(text);
    return used.texts++;
  };

  // Outside strict mode, writing to a frozen object would do nothing and say nothing.
  const unwritable = new Proxy(
    {},
    {
      set(_, name) {
        throw new TypeError(`A cell cannot be changed, so keep ${String(name)} in a Set or a Map.`);
      },
    },
  );
  const cellKind = Object.freeze({
    __proto__: unwritable,
    /** @this {Cell} */
    *[Symbol.iterator]() {
      yield* [this.x, this.y];
    },
    // So that a cell can be an object's key.
    /** @this {Cell} */
    toString() {
      return `${this.x},${this.y}`;
    },
  });
  /** @type {Cell[]} */
  const cells = new Array(job.cells);
  /** @type {Map<unknown, number>} */
  const indexes = new Map();
  /** @type {Map<string, number> | undefined} */
  let byPlace;
  const allIndexes = () => [...cells.keys()].filter((index) => numbers[4 * index + 2] >= 0);
  /** @param {number} index */
  const cellAt = (index) => {
    if (cells[index]) return cells[index];
    const cell = { __proto__: cellKind, x: numbers[4 * index], y: numbers[4 * index + 1] };
    indexes.set(cell, index);
    return (cells[index] = Object.freeze(cell));
  };

  /** @type {(value: any, depth?: number) => string} */
  const described = (value, depth = 0) => {
    if (indexes.has(value)) return job.names?.[value.x] ?? `(${value.x}, ${value.y})`;
    if (typeof value === "function") return "a function";
    if (typeof value !== "object" || value === null || value instanceof Error)
      return typeof value === "string" && depth > 0 ? stringify(value) : String(value);
    if (depth > 2) return "…";
    const isList = Symbol.iterator in value && !(value instanceof Map);
    const parts = [];
    for (const item of Symbol.iterator in value && "next" in value
      ? []
      : isList || value instanceof Map
        ? value
        : Object.entries(value)) {
      if (
        parts.push(
          isList
            ? described(item, depth + 1)
            : `${described(item[0])}: ${described(item[1], depth + 1)}`,
        ) > 100
      )
        break;
    }
    return `${isList ? "[" : "{"}${parts.slice(0, 100).join(", ")}${parts.length > 100 ? ", …" : ""}${isList ? "]" : "}"}`;
  };

  const briefly = (/** @type {unknown} */ value) =>
    described(value, 1).replace(/^(.{70}).+/s, "$1…");

  /** A copy of a cell, or its x and y in a list, will do too. @type {(cell: any, use: string) => number} */
  const indexOf = (cell, use) => {
    const known = indexes.get(cell);
    if (known !== undefined) return known;
    byPlace ??= new Map(
      allIndexes().map((index) => [`${numbers[4 * index]},${numbers[4 * index + 1]}`, index]),
    );
    const index = byPlace.get(
      Array.isArray(cell) || typeof cell === "string" ? String(cell) : `${cell?.x},${cell?.y}`,
    );
    if (index !== undefined) return index;
    throw new TypeError(`${use} ${briefly(cell)}, which is not a cell of this maze.`);
  };
  /** @param {number} index */
  const nextTo = (index) => {
    const found = [];
    for (let way = numbers[4 * index + 3]; way < numbers[4 * index + 7]; way += 1)
      found.push(cellAt(numbers[firstWay + 2 * way]));
    return found;
  };
  /** @type {(from: number, to: number, fault: string) => number} */
  const costBetween = (from, to, fault) => {
    for (let way = numbers[4 * from + 3]; way < numbers[4 * from + 7]; way += 1)
      if (numbers[firstWay + 2 * way] === to) return numbers[firstWay + 2 * way + 1];
    throw new RangeError(`${described(cellAt(from))} and ${described(cellAt(to))} ${fault}.`);
  };

  /** An item may be a cell, or hold one beside other things, or be a path to one. @param {any} item */
  const rowOf = (item) => {
    if (indexes.has(item)) return `${indexes.get(item)} `;
    const parts = Array.isArray(item) ? item : Object.values(Object(item));
    const cell = parts.findLast((part) => indexes.has(part));
    const note = cell
      ? parts
          .slice(0, 6)
          .filter((part) => typeof part !== "object")
          .join(", ")
      : described(item);
    return `${indexes.get(cell) ?? ""} ${note.slice(0, 40).replaceAll("\n", " ")}`;
  };

  let state = job.seed;
  const random = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  /** @param {Cell} cell */
  const neighbours = (cell) => {
    const index = indexOf(cell, "neighbours() was given");
    record(EXPAND, index, 0);
    return nextTo(index);
  };
  const common = {
    random,
    name: (/** @type {Cell} */ cell) => described(cellAt(indexOf(cell, "name() was given"))),
    /** @type {(cell: Cell, label?: unknown) => void} */
    mark(cell, label = "") {
      const text =
        typeof label === "number" ? String(Math.round(100 * label) / 100) : described(label);
      record(MARK, indexOf(cell, "mark() was given"), textNumber(text.slice(0, 12), "shown"));
    },
    /** @type {(name: string, list: any) => void} */
    show(name, list) {
      if (limits.rows === 0) return;
      const items = Array.isArray(list) || "size" in Object(list) ? list : Object.entries(list);
      const rows = [items.length ?? items.size];
      for (const item of items) if (rows.push(rowOf(item)) > limits.rows) break;
      record(
        SHOW,
        textNumber(String(name).slice(0, 40), "shown"),
        textNumber(rows.join("\n"), "shown"),
      );
    },
  };
  const solving = () => ({
    start: cellAt(job.start),
    goal: cellAt(job.goals[0]),
    goals: job.goals.map(cellAt),
    neighbours,
    neighbors: neighbours,
    /** @type {(from: Cell, to: Cell) => number} */
    cost(from, to) {
      usesCosts = true;
      return costBetween(
        indexOf(from, "cost() was given"),
        indexOf(to, "cost() was given"),
        "have no passage between them",
      );
    },
    estimate: (/** @type {Cell} */ cell) => numbers[4 * indexOf(cell, "estimate() was given") + 2],
  });
  const carving = () => ({
    cells: allIndexes().map(cellAt),
    adjacent: (/** @type {Cell} */ cell) => nextTo(indexOf(cell, "adjacent() was given")),
    /** @type {(one: Cell, other: Cell) => void} */
    carve(one, other) {
      const [from, to] = [one, other].map((cell) => indexOf(cell, "carve() was given"));
      costBetween(from, to, "are not adjacent");
      record(CARVE, from, to);
    },
  });
  const maze = {
    ...(job.task === "solve" && solving()),
    ...(job.task === "generate" && carving()),
    ...common,
  };

  /** @param {unknown[]} values */
  const log = (...values) =>
    record(
      PRINT,
      textNumber(`${values.map((value) => described(value)).join(" ")}\n`, "printed"),
      0,
    );
  Math.random = random;
  Object.assign(globalThis, {
    maze,
    // Its other calls, such as those for timing, do nothing.
    console: new Proxy(
      { log, info: log, warn: log, error: log, debug: log, table: log },
      { get: (calls, name) => Reflect.get(calls, name) ?? (() => {}) },
    ),
    require() {
      throw new Error("There are no modules to require.");
    },
    performance: { now: () => 0 },
    module: { exports: {} },
    /** @param {number} number */
    $line(number) {
      line = number;
      if (++lines > keptLines) return lines > mostLines && giveUp("lines");
      if (--eventsLeft < 0) giveUp("events");
      events[words] = 8 * number + LINE;
      if ((words += 3) === WORDS_AT_A_TIME) flush();
    },
    /** @type {(number: number, value: unknown) => unknown} */
    $on: (number, value) => ((line = number), value),
  });

  /** @type {(heuristic: Function, targets: number[]) => number[]} */
  const estimatesTo = (heuristic, targets) =>
    Array.from(cells.keys(), (index) => {
      if (numbers[4 * index + 2] < 0) return 0;
      const all = targets.map((target) => heuristic(cellAt(index), cellAt(target)));
      const wrong = all.findIndex((estimate) => typeof estimate !== "number" || !(estimate >= 0));
      if (wrong < 0) return Math.min(...all, Number.MAX_VALUE);
      throw new TypeError(
        `heuristic() gave ${described(all[wrong], 1)} for ${described(cellAt(index))}. It must give a number from 0 up.`,
      );
    });

  /** Freed at the end, so that there is room to finish when the code has used all the rest. @type {unknown} */
  let reserve = new ArrayBuffer(1 << 18);

  return {
    /** @type {(own: unknown) => string} */
    run(own) {
      if (typeof own !== "function")
        throw new TypeError(
          `The code must define a function ${job.task}(${job.task === "heuristic" ? "cell, goal" : "maze"}).`,
        );
      /** @type {Ending} */
      const ending = {};
      if (job.task === "heuristic") {
        const sets = job.isTwoWay ? [job.goals, [job.start]] : [job.goals];
        ending.estimates = sets.flatMap((targets) => estimatesTo(own, targets));
        return stringify(ending);
      }
      if (own.constructor !== Function)
        throw new TypeError(`${job.task} must be a plain function, with no async and no *.`);
      const path = own(maze);
      if (
        job.task === "solve" &&
        path &&
        (typeof path !== "object" || !(Symbol.iterator in path) || indexes.has(path))
      )
        throw new TypeError(
          `solve() gave ${briefly(path)}. It must give a list of cells, or null.`,
        );
      if (job.task === "solve" && path)
        ending.path = Array.from(path, (cell) =>
          indexOf(cell, "solve() must give only a list of cells. It has"),
        );
      return stringify(ending);
    },
    finish() {
      reserve = reserve && undefined;
      flush();
      return stringify({ line, usesCosts });
    },
  };
}
