// Clew against the npm packages `pathfinding`, `l1-path-finder` and `generate-maze`.
import assert from "node:assert/strict";
import { clew, fromWeb, OPEN, PASSAGES } from "./modules.mjs";
import { interleaved, table, timed } from "./table.mjs";

const { AStarFinder, DiagonalMovement, Grid, Heuristic, JumpPointFinder, Util } =
  fromWeb("pathfinding");
const [planL1, ndarray] = ["l1-path-finder", "ndarray"].map(fromWeb);
const generateMaze = fromWeb("generate-maze");

const QUERIES = 24;
const MAPS = {
  "corridor maze": { shape: "square", size: "255x255", tiles: true },
  "tunneler maze": { gen: "tunneler" },
  dungeon: { gen: "dungeon", diagonal: true },
  "open cave": { gen: "cave:rock=40", diagonal: true },
};

const sceneOf = (map) => ({ shape: "tile", size: "512x512", seed: "bench", ...map });

/** The scene's tiles as the peer's grid, and pairs of floor tiles spread evenly over it. */
function prepare(scene) {
  clew.carve(scene);
  const rock = Array.from(clew.cells(), (word) => (word & OPEN ? 0 : 1));
  const side = Math.sqrt(rock.length);
  const rows = Array.from({ length: side }, (_, y) => rock.slice(y * side, (y + 1) * side));
  const floor = [...rock.keys()].filter((tile) => !rock[tile]);
  const spread = (index, step) => {
    const tile = floor[Math.floor((((index + 1) * step) % 1) * floor.length)];
    return [tile % side, Math.floor(tile / side)];
  };
  const queries = Array.from({ length: QUERIES }, (_, i) => [
    spread(i, Math.SQRT2),
    spread(i, Math.PI),
  ]);
  return { rock, side, rows, queries };
}

function againstPathfinding(row) {
  for (const [name, map] of Object.entries(MAPS)) {
    const scene = sceneOf(map);
    const { rows, queries } = prepare(scene);
    const grid = new Grid(rows);
    const options = map.diagonal
      ? { diagonalMovement: DiagonalMovement.OnlyWhenNoObstacles, heuristic: Heuristic.octile }
      : { diagonalMovement: DiagonalMovement.Never };
    const finders = { astar: new AStarFinder(options), jps: JumpPointFinder(options) };
    for (const [solve, finder] of Object.entries(finders)) {
      clew.solve({ ...scene, solve });
      const { times, ratio } = interleaved(3, () => {
        const theirs = queries.map(([start, goal]) => {
          const copy = grid.clone();
          const [time, path] = timed(() => finder.findPath(...start, ...goal, copy));
          return [time, Util.pathLength(path)];
        });
        const ours = queries.map(([start, goal]) => timed(() => clew.lengthBetween(start, goal)));
        ours.forEach(([, length], i) => assert.ok(Math.abs(length - theirs[i][1]) < 1e-6));
        return [theirs, ours].map((all) => all.reduce((sum, [time]) => sum + time, 0) / QUERIES);
      });
      row(ratio >= 20, `\`${solve}\`, ${name}`, times[1], times[0], ratio, "20");
    }
  }
}

/** It prepares a map once, and then answers quickly. It has no diagonal moves. */
function againstL1PathFinder() {
  const row = table(
    "Against `l1-path-finder`, without diagonals",
    ...["Map", "`jps`, ms", "Peer, ms", "Peer's set-up, ms", "Queries until that pays"],
  );
  for (const [name, map] of Object.entries(MAPS)) {
    const scene = { ...sceneOf(map), diagonal: false, solve: "jps" };
    const { rock, side, queries } = prepare(scene);
    clew.solve(scene);
    const { times } = interleaved(3, () => {
      const [setUp, planner] = timed(() => planL1(ndarray(rock, [side, side], [1, side])));
      const [theirs, lengths] = timed(() => queries.map((ends) => planner.search(...ends.flat())));
      const [ours, expected] = timed(() => queries.map((ends) => clew.lengthBetween(...ends)));
      assert.deepEqual(lengths, expected);
      return [ours / QUERIES, theirs / QUERIES, setUp];
    });
    const [ours, theirs, setUp] = times;
    row(null, name, ...times, ours > theirs ? `${Math.ceil(setUp / (ours - theirs))}` : "never");
  }
}

/** A maze is perfect if it has one passage fewer than cells, and all of them can be reached. */
function assertPerfect(side, passagesOf) {
  const reached = new Set([0]);
  let ends = 0;
  for (const cell of reached) {
    passagesOf(cell).forEach((open, way) => {
      if (open) reached.add(cell + [-side, 1, side, -1][way]);
      ends += open ? 1 : 0;
    });
  }
  assert.deepEqual([reached.size, ends / 2], [side * side, side * side - 1]);
}

function againstGenerateMaze(row) {
  const side = 300;
  const { times, ratio } = interleaved(5, (round) => {
    const [theirs, rows] = timed(() => generateMaze(side, side, true, round + 1));
    const [ours] = timed(() => clew.carve({ size: `${side}x${side}`, gen: "eller", seed: round }));
    const cells = clew.cells();
    assertPerfect(side, (cell) => [1, 4, 16, 64].map((bit) => cells[cell] & PASSAGES & bit));
    assert.equal(rows.flat().length, side * side);
    return [theirs, ours];
  });
  row(ratio >= 50, "`eller`, 300 x 300", times[1], times[0], ratio, "50");
}

export function againstPeers() {
  const row = table(
    "Against `pathfinding` at 512 x 512, and `generate-maze`",
    ...["Task", "Clew, ms", "Peer, ms", "Times as fast", "Target"],
  );
  againstPathfinding(row);
  againstGenerateMaze(row);
  againstL1PathFinder();
}
