// The JSON of src/features/lab.

/** @typedef {{ fields: Record<string, string>, link: string, mazes: number, code: import("../../clew.d.ts").Code[], isNew: boolean }} Plan */
/** @typedef {{ mean: number, margin: number | null }} Estimate */
/** @typedef {{ value: number, seed: string, link: string }} Extreme */
/** @typedef {Estimate & { from: number, width: number, counts: number[], least: Extreme, most: Extreme }} Distribution */
/** @typedef {{ name: string, isShare: boolean, theory?: number }} Statistic */

/** Its means are of the runs that found a path. `visited` is a share of the cells.
 * @typedef {Record<"visited" | "cellsVisited" | "peakFrontier" | "excess", Estimate | null> & { runs: number, unsolved: number }} SolverResult */

/** Each line is x and y by turns. @typedef {{ size: string, extent: number[], border: number[][], walls: number[][] }} Grid */
/** @typedef {Grid & { link: string }} Sample */
/** `mazes` are all those of the tiny grid, with a bit for each wall that is open.
 * @typedef {{ uniform: string, mapped: Grid, tiny?: Grid & { mazes: number[] } }} Grids */
/** `made` counts for each maze of the tiny grid.
 * @typedef {{ made: number[], chiSquared: number, freedom: number, chance: number }} Fairness */
/** `opened` counts for each wall of the mapped grid.
 * @typedef {{ seeds: number, opened: number[], tiny?: Fairness }} Study */

/**
 * @typedef {object} Group
 * @property {string} id
 * @property {number} mazes
 * @property {Distribution[]} statistics
 * @property {boolean} hasOnePath Whether none of its mazes has a loop.
 * @property {SolverResult[]} solvers
 * @property {{ cells: number, solution: number, longest: number }[]} growth
 * @property {(number | null)[]} heat
 */

/** @typedef {Group & { name: string, colour: string, symbol: string, isUniform: boolean }} NamedGroup */

/**
 * @typedef {object} Summary
 * @property {number} done
 * @property {number} heatColumns
 * @property {boolean} hasTheory
 * @property {Statistic[]} statistics
 * @property {Group[]} generators
 * @property {Record<"sizes" | "loops" | "terrain", { cells: number, hasOnePath: boolean, solvers: SolverResult[] }[]>} trends
 */

export {};
