import assert from "node:assert/strict";
import { test } from "node:test";
import { leftBehind } from "../../web/js/shell/left-behind.js";
import { sentenceFor } from "../../web/js/watch/sentences.js";

const TERMS = { oneMaze: true, rough: false, count: "visited", goals: 1 };

/** Each is a name, the steps taken and the path's length, or how it failed. */
function race(...entries) {
  const solved = entries.filter(([, , end]) => typeof end === "number");
  return entries.map(([name, steps, end]) => ({
    name,
    carver: `${name}'s maze`,
    carved: true,
    solveSteps: steps,
    count: steps,
    counts: { visited: steps },
    ...(typeof end === "number"
      ? {
          outcome: "solved",
          length: end,
          excess: end / 20 - 1,
          place: 1 + solved.filter(([, other]) => other < steps).length,
        }
      : { outcome: end }),
  }));
}

test("a verdict never calls a longer path a win", () => {
  const said = (...entries) => sentenceFor(race(...entries), TERMS);
  assert.equal(
    said(["G", 10, 25], ["A", 30, 20], ["D", 90, 20]),
    "G finished first, but its path is 25% longer than the shortest; A found the shortest, with 30 cells visited, against 90 for D.",
  );
  assert.match(said(["G", 10, 25], ["F", 30, 40]), /; none found the shortest\.$/);
  assert.match(said(["G", 10, 20.001], ["A", 30, 20]), /is 0.1% longer/);
  assert.match(said(["G", 10, 25], ["A", 10, 20]), /^A finished joint first and found a shortest/);
  assert.match(said(["B", 10, 20], ["D", 10, 20]), /^It is a tie/);
  assert.match(
    said(["W", 5, "gave-up"], ["A", 10, 20]),
    /^A finished first and found a shortest.* W gave up\.$/,
  );
  assert.match(said(["W", 5, "gave-up"], ["A", 9, 20], ["B", 9, 20]), /^A and B finished joint/);
  assert.match(said(["W", 5, "gave-up"], ["A", 10, "no-path"]), /^There is no path/);
  assert.match(said(["W", 5, "gave-up"]), /^W gave up/);
  assert.match(said(["A", 5, 20], ["D", 5, null]), /^A and D race/);
});

test("on terrain a path has a cost, and across mazes nobody wins", () => {
  const runners = race(["G", 10, 30], ["A", 30, 20]);
  assert.match(sentenceFor(runners, { ...TERMS, rough: true }), /costs 50% more than the cheapest/);
  assert.equal(
    sentenceFor(runners, { ...TERMS, oneMaze: false }),
    "The paths through these mazes range in length from 20 (A's maze) to 30 (G's maze).",
  );
});

test("what was drawn stays until its maze is replaced", () => {
  const pick = (id) => ({ id, options: {} });
  const scene = {
    size: "9x9",
    seed: "a",
    gen: [pick("prim")],
    solve: [pick("bfs")],
    edits: "packed",
    goals: ["1,1"],
    layers: [["g"]],
  };
  const after = (changes) => ({ ...scene, ...leftBehind(scene, changes), ...changes });
  const kept = (changes) => ["edits", "goals"].filter((field) => after(changes)[field]);
  const twoPanes = { gen: [pick("prim"), pick("prim")], solve: [pick("bfs"), pick("dfs")] };
  for (const changes of [{ loops: 50 }, { size: "9x9" }, { problem: null }, twoPanes])
    assert.deepEqual(kept(changes), ["edits", "goals"]);
  for (const changes of [{ seed: "b" }, { gen: [pick("wilson")] }])
    assert.deepEqual(kept(changes), ["goals"]);
  assert.deepEqual(kept({ size: "8x8" }), ["goals"]);
  for (const changes of [{ size: "8x1" }, { tiles: true }]) assert.deepEqual(kept(changes), []);
  assert.deepEqual(after(twoPanes).layers, [["g"], ["g"]]);
});
