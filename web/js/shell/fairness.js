// A chi-squared test, in plain words.

import { formatNumber } from "./numbers.js";

/** With twenty generators on show, a looser bound would often accuse a uniform one. */
const SURELY_NOT_CHANCE = 0.001;

/** @param {{ made: number[], chance: number }} study */
export function verdictOn({ made, chance }) {
  const missing = made.filter((count) => count === 0).length;
  if (chance >= SURELY_NOT_CHANCE) {
    const often = chance < 0.01 ? "under 1%" : `${Math.round(100 * chance)}%`;
    return `No clear sign of bias. A uniform generator strays this far from even counts ${often} of the time.`;
  }
  const how =
    missing > 0
      ? `It never made ${missing} of the ${made.length} mazes.`
      : `It made one maze ${formatNumber(Math.max(...made))} times and another only ${formatNumber(Math.min(...made))}.`;
  return `Biased. ${how} Chance alone would do that less than once in a thousand experiments.`;
}
