// The generators against those of release 1, which ./dev builds from its commit.
import assert from "node:assert/strict";
import { clew, load, PASSAGES } from "./modules.mjs";
import { interleaved, table, timed } from "./table.mjs";

/** Each would make it twice as fast as Daedalus 3.5, going by a race of that and release 1. */
const TARGETS = {
  division: 2.3,
  eller: 2,
  "prim-frontier": 1.3,
  backtracker: 1.2,
  sidewinder: 1.2,
};

export async function againstFirstRelease() {
  const first = await load("build/release-1/build/engine");
  const row = table(
    "Against release 1, at 1000 x 1000",
    ...["Generator", "Release 1, ms", "Now, ms", "Times as fast", "Target"],
  );
  for (const [gen, target] of Object.entries(TARGETS)) {
    const { times, ratio } = interleaved(15, (round) => {
      const scene = { size: "1000x1000", gen, seed: `bench-${round}` };
      const [theirs, before] = timed(() => JSON.parse(first.carve(JSON.stringify(scene))));
      const [ours, now] = timed(() => clew.carve(scene));
      const cells = first.cells();
      assert.equal(now.carveSteps, before.carveSteps);
      assert.ok(clew.cells().every((word, cell) => ((word ^ cells[cell]) & PASSAGES) === 0));
      return [theirs, ours];
    });
    row(ratio >= target, `\`${gen}\``, ...times, ratio, `${target}`);
  }
}
