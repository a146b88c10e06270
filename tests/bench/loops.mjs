// Clew's stepping algorithms against plain loops, and against themselves on ten times the cells.
import assert from "node:assert/strict";
import { catalogue, clew, PASSAGES, plain } from "./modules.mjs";
import { interleaved, table, timed } from "./table.mjs";

const SIDE = 1000;
const square = (side, round) => ({ size: `${side}x${side}`, seed: `bench-${round}` });

function assertSameMaze() {
  const [ours, theirs] = [clew.cells(), plain.cells()];
  for (let cell = 0; cell < SIDE * SIDE; cell += 1) {
    const bordered = (1 + Math.floor(cell / SIDE)) * (SIDE + 2) + 1 + (cell % SIDE);
    if ((ours[cell] ^ theirs[bordered]) & PASSAGES) assert.fail(`cell ${cell} differs`);
  }
}

export function againstPlainLoops() {
  const row = table(
    "At most 1.25 times a plain loop, at 1000 x 1000",
    ...["Algorithm", "Clew, ms", "Plain, ms", "Ratio"],
  );
  const report = (id, playRound) => {
    const { times, ratio } = interleaved(15, playRound);
    row(ratio <= 1.25, `\`${id}\``, ...times, ratio);
  };
  const carveBoth = (gen, round) => {
    const scene = { ...square(SIDE, round), gen };
    const [ours] = timed(() => clew.carve(scene));
    const [theirs] = timed(() => plain.generate(gen, SIDE, scene.seed));
    assertSameMaze();
    return [ours, theirs];
  };
  for (const gen of ["backtracker", "prim-frontier", "kruskal", "wilson", "binary-tree"]) {
    report(gen, (round) => carveBoth(gen, round));
  }
  report("bfs", (round) => {
    carveBoth("backtracker", round);
    const [ours, { length }] = timed(() => clew.solve({ ...square(SIDE, round), solve: "bfs" }));
    const [theirs, plainLength] = timed(() => plain.bfs());
    assert.equal(length, plainLength);
    return [ours, theirs];
  });
}

/** The milliseconds and steps of one algorithm's run. A solver gets a maze that suits it. */
function runAlone({ id, shapes }, isGenerator, side, round) {
  const scene = { ...square(side, round), shape: shapes[0], ends: "corners" };
  if (!isGenerator) clew.carve(scene);
  const [time, pane] = timed(() =>
    isGenerator ? clew.carve({ ...scene, gen: id }) : clew.solve({ ...scene, solve: id }),
  );
  assert.ok(isGenerator ? pane.carved : pane.outcome !== "no-path");
  return [time, isGenerator ? pane.carveSteps : pane.solveSteps];
}

/** These take minutes at the full sizes, so they are timed on a hundredth of the cells. */
const SLOW = ["water-test", "flood-fill"];
const RANDOM_WALKS = ["wilson", "aldous-broder"];

export function growth() {
  const row = table(
    "At most 15 times the time for ten times the cells, or 20 for the random walks",
    ...["Algorithm", "1000 x 1000, ms", "3162 x 3162, ms", "Ratio", "Ratio of steps"],
  );
  for (const algorithm of [...catalogue.generators, ...catalogue.solvers]) {
    const isGenerator = catalogue.generators.includes(algorithm);
    const sides = SLOW.includes(algorithm.id) ? [100, 316] : [SIDE, 3162];
    // A run's length depends on its seed, so each size gets the mean of several.
    const totals = sides.map(() => [0, 0]);
    runAlone(algorithm, isGenerator, 100, 0);
    let rounds = 0;
    for (; rounds < 7 && (rounds < 2 || totals[1][0] < 6000); rounds += 1) {
      sides.forEach((side, which) => {
        const run = runAlone(algorithm, isGenerator, side, rounds);
        totals[which] = totals[which].map((total, i) => total + run[i]);
      });
    }
    const [[small, fewSteps], [large, manySteps]] = totals;
    row(
      large / small <= (RANDOM_WALKS.includes(algorithm.id) ? 20 : 15),
      `\`${algorithm.id}\`${sides[0] === SIDE ? "" : ", at 100 and 316"}`,
      ...[small / rounds, large / rounds, large / small, manySteps / fewSteps],
    );
  }
}
