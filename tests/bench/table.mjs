// Timing, and the report that every part of the benchmark writes to.

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(share * values.length), values.length - 1)];
export const median = (values) => quantile(values, 0.5);

/** Runs an action, and gives its milliseconds and its result. */
export function timed(action) {
  const start = performance.now();
  const result = action();
  return [performance.now() - start, result];
}

/**
 * Times several contestants in turn, round after round, so that a change in the machine's speed
 * touches all alike. The first round only warms them up.
 * @param {number} rounds
 * @param {(round: number) => number[]} playRound Gives each contestant's milliseconds.
 * @returns The median time of each, and the median ratio of the first's time to the second's.
 */
export function interleaved(rounds, playRound) {
  playRound(0);
  const results = Array.from({ length: rounds }, (_, round) => playRound(round + 1));
  return {
    times: results[0].map((_, who) => median(results.map((times) => times[who]))),
    ratio: median(results.map(([first, second]) => first / second)),
  };
}

export const figure = (value) => value.toFixed(value < 2 ? 2 : value < 100 ? 1 : 0);

const VERDICTS = { true: "yes", false: "**no**", null: "" };
let misses = 0;
export const missCount = () => misses;

/** Starts a Markdown table, whose last column says whether a target is met. Null is for a row that has none. */
export function table(title, ...columns) {
  console.log(`\n### ${title}\n\n| ${columns.join(" | ")} | Met |`);
  console.log(`|${"---|".repeat(columns.length + 1)}`);
  return (met, ...cells) => {
    if (met === false) misses += 1;
    const texts = cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell));
    console.log(`| ${texts.join(" | ")} | ${VERDICTS[met]} |`);
  };
}
