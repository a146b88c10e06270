// The JSON of src/features/lab.

/** @typedef {{ fields: Record<string, string>, link: string, mazes: number }} Plan */
/** @typedef {{ mean: number, margin: number | null }} Estimate */
/** @typedef {{ value: number, seed: string, link: string }} Extreme */
/** @typedef {Estimate & { from: number, width: number, counts: number[], least: Extreme, most: Extreme }} Distribution */
/** @typedef {{ name: string, isShare: boolean, theory?: number }} Statistic */

/**
 * @typedef {object} Group
 * @property {string} id
 * @property {number} mazes
 * @property {Distribution[]} statistics
 * @property {{ visited: Estimate, excess: Estimate | null, unsolved: number }[]} solvers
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
 */

export {};
