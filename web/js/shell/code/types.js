// What passes between the engine and the sandbox that runs users' code.

/** @import { Scene } from "../types.js" */

/** @typedef {"js" | "python"} Language */
/** The function that is called. @typedef {"solve" | "generate" | "heuristic"} Task */

/**
 * It comes with bytes, which are doubles. Each cell has four: its x, its y, its estimate or -1 if it
 * is no part of the maze, and the index of its first way out. One more such entry ends the last cell's
 * ways. Each way then has two: the cell that it leads to, and its cost.
 * @typedef {object} Job
 * @property {Task} task
 * @property {Language} language
 * @property {string} source
 * @property {number} number Of the code in its scene's list.
 * @property {number} seed
 * @property {number} cells
 * @property {number} start
 * @property {number[]} goals
 * @property {string[]} [names] Of a graph's nodes, each of which has its number for x.
 * @property {boolean} isTwoWay Whether a heuristic is also asked for the way back to the start.
 * @property {number} [progress] Of a check.
 */

/** @typedef {{ message: string, line?: number | null, isLimit?: boolean }} Failure */

/**
 * It goes with the bytes of its events, as src/algorithms/trace/trace.hpp has them.
 * @typedef {{ texts?: string[], path?: number[], estimates?: number[], usesCosts?: boolean, failure?: Failure }} Result
 */

/** @typedef {{ name: string, isWeighted: boolean, mazes: number, invalid: number, missed: number, dearer: number }} KindOfMaze */

/**
 * `expanded` is by the code, by breadth-first search and by A*.
 * @typedef {{ task: "solve", kinds: KindOfMaze[], usesCosts: boolean, expanded: number[] }} SolverReport
 */
/**
 * `deadEnds` has the code's share and a uniform generator's.
 * @typedef {{ task: "generate", mazes: number, perfect: number, deadEnds?: number[], bias?: { size: string, made: number[], chance: number } }} GeneratorReport
 */
/**
 * `inconsistent` leaves out the cells that are overestimated.
 * @typedef {{ task: "heuristic", cells?: number, overestimates: number, inconsistent: number, example?: { place: string, estimate: number, truth: number } }} HeuristicReport
 */
/** @typedef {(SolverReport | GeneratorReport | HeuristicReport) & { failure?: Failure & { scene?: Scene } }} Report */

export {};
