// How the lab tells its generators or solvers apart.

/** One for each that an experiment can have. Each of the later ten is the colour, fit for both themes, that is farthest from all before it. */
export const COLOURS = [
  "#2aa99b",
  "#e08a2e",
  "#8468e0",
  "#d2609f",
  "#3d8bff",
  "#9aa832",
  "#e0563c",
  "#45b8e6",
  "#a87a4a",
  "#8a93a8",
  "#0fcf6f",
  "#ff9f9f",
  "#df0f5f",
  "#afbf8f",
  "#2f7f2f",
  "#bfafff",
  "#ff8fff",
  "#3f6faf",
  "#9f5f6f",
  "#af3faf",
];

const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"];

/** @typedef {{ name: string, colour: string, symbol: string }} Series */

/** @type {(name: string, index: number) => Series} */
export const seriesOf = (name, index) => ({
  name,
  colour: COLOURS[index],
  symbol: SYMBOLS[index % SYMBOLS.length],
});
