import assert from "node:assert/strict";
import { test } from "node:test";
import { afterBlock, inElse, losesMost, withCommand } from "../../web/js/play/program-text.js";

/** Presses buttons in a text that has | for its caret. */
function pressed(marked, ...buttons) {
  let typed = { text: marked.replace("|", ""), caret: marked.indexOf("|") };
  for (const name of buttons)
    typed = { else: inElse, end: afterBlock }[name]?.call(null, typed) ?? withCommand(typed, name);
  return `${typed.text.slice(0, typed.caret)}|${typed.text.slice(typed.caret)}`;
}

test("the buttons alone write nested blocks, reach each else and leave each block", () => {
  const buttons = [
    ...["repeat until goal", "if wall ahead", "if wall left", "turn right", "end"],
    ...["else", "go ahead", "end", "end", "go left"],
  ];
  assert.equal(
    pressed("|", ...buttons),
    `repeat until goal
  if wall ahead
    if wall left
      turn right
    end
  else
    go ahead
  end
end
go left
|`,
  );
});

test("they go on from wherever the caret was typed to", () => {
  assert.equal(pressed("go le|ft\ngo right", "turn left"), "go left\nturn left\n|\ngo right");
  assert.equal(
    pressed("If wall left|\nelse\n  go left\nend", "else"),
    "If wall left\nelse\n  go left\n  |\nend",
  );
  assert.equal(
    pressed("repeat 2|\n  if wall left\n    go left", "end"),
    "repeat 2\n  if wall left\n    go left\n  end\nend\n|",
  );
});

test("else needs an if, and end a block", () => {
  assert.equal(inElse({ text: "repeat 2\n\nend", caret: 9 }), undefined);
  assert.equal(inElse({ text: "if wall left\nelse\n\nend", caret: 18 }), undefined);
  assert.equal(afterBlock({ text: "repeat 2\nend\n", caret: 13 }), undefined);
});

test("an edit loses most of a text when it takes over half, wherever that is", () => {
  const text = "abcdefghijkl";
  for (let from = 0; from <= text.length; from += 1)
    for (let to = from; to <= text.length; to += 1)
      for (const typed of ["", "?".repeat(30)]) {
        const after = text.slice(0, from) + typed + text.slice(to);
        assert.equal(losesMost(text, after), to - from > 6, after);
      }
});

test("what is left of repeated lines counts once, and a few letters are no loss", () => {
  assert.equal(losesMost("go left\n".repeat(5), "go left\n".repeat(2)), true);
  assert.equal(losesMost("go left", ""), false);
});
