import assert from "node:assert/strict";
import { test } from "node:test";
import { Attempt } from "../../web/js/crossword/attempt.js";
import { PlateLayout } from "../../web/js/crossword/plate-layout.js";

const PUZZLE = {
  width: 4,
  height: 3,
  letters: [...("CAFÉ" + "U..G" + "P..G")].map((letter) => letter.replace(".", "")),
  clues: [
    { square: 0, length: 3, down: true },
    { square: 0, length: 4, down: false },
    { square: 3, length: 3, down: true },
  ],
};
const WHITE = [0, 1, 2, 3, 4, 7, 8, 11];

test("the pencil stays in its word, and undo retraces every change", () => {
  let seed = 1;
  const pick = (list) => list[(seed = (seed * 48271) % 0x7fffffff) % list.length];
  const kept = [{ written: PUZZLE.letters.map(() => ""), revealed: [] }];
  const attempt = new Attempt(PUZZLE, undefined, (progress) => kept.push(progress));
  const actions = [
    () => attempt.move(pick([-1, 1]), 0),
    () => attempt.move(0, pick([-1, 1])),
    () => attempt.slide(pick([-1, 1])),
    () => attempt.turn(),
    () => attempt.reveal([attempt.square]),
    () => attempt.write([attempt.square], pick([() => "", () => "G", () => "E"])),
    () => attempt.check(WHITE),
  ];
  for (let i = 0; i < 1000; i += 1) {
    pick(actions)();
    assert.ok(WHITE.includes(attempt.square));
    assert.ok(attempt.squaresOf(attempt.clue).includes(attempt.square));
    for (const square of attempt.revealed) assert.ok(attempt.isRight(square));
    for (const square of attempt.wrong)
      assert.ok(attempt.written[square] && !attempt.isRight(square));
  }
  assert.ok(kept.length > 100);
  for (const before of kept.slice(0, -1).reverse()) {
    attempt.undo();
    assert.deepEqual(kept.at(-1), before);
  }
  assert.equal(attempt.canUndo, false);
});

test("arrows jump blocks and stop at the edge", () => {
  const attempt = new Attempt(PUZZLE, undefined, () => {});
  const moved = (dx, dy) => (attempt.move(dx, dy), attempt.square);
  assert.deepEqual([moved(0, 1), moved(-1, 0), moved(1, 0), moved(1, 0)], [4, 4, 7, 7]);
});

test("a letter is right without its accent, and what was kept on a block is dropped", () => {
  const attempt = new Attempt(PUZZLE, { written: [..."CAFEUxxGPxxQ"], revealed: [5] }, () => {});
  assert.deepEqual([attempt.check(WHITE), attempt.isSolved], [1, false]);
  attempt.reveal(WHITE);
  assert.deepEqual([[...attempt.revealed], attempt.isSolved], [[11], true]);
});

const COLOURS = "faint active floor head ground early path outline frontier abandoned".split(" ");
const WORDS = ["CAFE", "EGG", "CUP"].map((word) => [...word]);
const RUN = {
  places: [[-2, 5, false], [1, 5, true], null],
  bounds: [-2, 5, 4, 3],
  shared: [[1, 5]],
};

test("a sheet reads as its grid, and a word that is only tried covers no letter", () => {
  for (const as of ["fits", "refused", "withdrawn"]) {
    const run = { ...RUN, held: { word: 2, place: [-1, 5, true], as } };
    const { extent, plates, letters } = new PlateLayout(COLOURS).layOut(run, WORDS, false);
    const rows = Array.from({ length: 3 }, () => [..."...."]);
    for (const [x, y, letter] of letters)
      rows[y - extent[1] / 2 + 1][x - extent[0] / 2 + 1.5] = letter;
    assert.equal(rows.map((row) => row.join("")).join(" "), "CAFE .U.G .P.G");

    const boxes = Array.from({ length: plates.length / 8 }, (_, i) => plates.subarray(8 * i));
    assert.ok(boxes.every((box) => box[4] in COLOURS));
    for (const [x, y] of letters)
      assert.ok(boxes.some(([l, t, w, h]) => Math.hypot(l + w / 2 - x, t + h / 2 - y) < 1e-4));
  }
});

test("while playing the view glides to a grid that grew, and jumps to one far away", () => {
  const layout = new PlateLayout(COLOURS);
  const width = (bounds) => layout.layOut({ ...RUN, bounds }, WORDS, true).extent[0];
  const still = (bounds) =>
    new PlateLayout(COLOURS).layOut({ ...RUN, bounds }, WORDS, false).extent[0];
  const [small, grown, far] = [
    [0, 0, 10, 3],
    [0, 0, 14, 3],
    [90, 0, 30, 3],
  ];
  const [before, next] = [width(small), width(grown)];
  assert.ok(before < next && next < still(grown));
  assert.equal(width(far), still(far));
});
