// The JSON of src/features/crossword.

/**
 * @typedef {[answer: string, clue: string]} Entry
 * @typedef {{ title: string, entries: Entry[], turkish?: boolean }} List
 * @typedef {List & { seed: string, count: number, width: number, height: number, effort: number, build: string }} Plan
 * @typedef {{ plan: Plan, link: string, words: string[][], isNew: boolean }} Report
 * @typedef {{ name: string, summary: string, pseudocode: string[] }} Builder
 * @typedef {Record<string, Builder>} Builders
 * @typedef {{ plan: object } | { link: string }} Source
 * @typedef {List & { understood: string, notices: string[], doubts: string[] }} Reading
 * @typedef {[x: number, y: number, down: boolean]} Place
 */

/**
 * @typedef {object} BuilderRun One builder's grid at a step.
 * @property {string} builder
 * @property {(Place | null)[]} places For each of the report's words.
 * @property {number[] | null} bounds Left, top, width and height.
 * @property {number} placed
 * @property {number} crossings
 * @property {boolean} finished
 * @property {number | null} line
 * @property {string[]} sentence
 */

/**
 * @typedef {import("./types.js").PlaybackStatus & { busy: boolean, measured: boolean, panes?: BuilderRun[] }} Status
 * @typedef {{ number: number, down: boolean, square: number, length: number, answer: string, text: string }} Clue
 * @typedef {object} Puzzle
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {string[]} letters For each square in reading order; empty for a block.
 * @property {number[]} numbers
 * @property {number[]} enclosed The blocks that have words all round them.
 * @property {boolean} isRightToLeft Whether it is shown mirrored.
 * @property {Clue[]} clues
 * @property {number[]} unpicked The entries that the seed did not pick.
 * @property {{ entry: number, reason: string }[]} leftOut
 */

export {};
