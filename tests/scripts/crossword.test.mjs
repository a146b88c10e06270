import assert from "node:assert/strict";
import { test } from "node:test";
import { Attempt } from "../../web/js/crossword/attempt.js";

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
