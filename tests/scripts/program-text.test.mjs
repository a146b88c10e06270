import assert from "node:assert/strict";
import { test } from "node:test";
import { afterBlock, inElse, withCommand } from "../../web/js/play/program-text.js";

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
