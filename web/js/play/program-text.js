// What Program mode's buttons do to its text. Each leaves the caret on a blank line, ready for the next.

/** @typedef {{ text: string, caret: number }} Typed */
/** The lines of a block. It has no `end` until one is typed. @typedef {{ isIf: boolean, start: number, otherwise?: number, end?: number }} Block */

const INDENT = "  ";

/** @type {(line: string, words: string) => boolean} */
const startsWith = (line, words) => new RegExp(`^\\s*(${words})`, "i").test(line);

/** Counted from 0. @param {Typed} typed */
export const lineOf = ({ text, caret }) => text.slice(0, caret).split("\n").length - 1;

/**
 * The blocks in which a command after some line would be, innermost first.
 * @param {string[]} lines
 * @param {number} at
 */
function blocksAround(lines, at) {
  /** @type {Block[][]} */
  const [all, open] = [[], []];
  lines.forEach((line, index) => {
    const innermost = open.at(-1);
    if (startsWith(line, "repeat|if")) {
      const block = { isIf: startsWith(line, "if"), start: index };
      for (const list of [all, open]) list.push(block);
    } else if (innermost && startsWith(line, "else|otherwise")) innermost.otherwise = index;
    else if (innermost && startsWith(line, "end")) {
      innermost.end = index;
      open.pop();
    }
  });
  return all.filter(({ start, end = Infinity }) => start <= at && at < end).reverse();
}

/** The lines without the caret's if that is blank, and the one after which a command goes. @param {Typed} typed */
function withoutBlank(typed) {
  const [lines, at] = [typed.text.split("\n"), lineOf(typed)];
  return lines[at].trim() ? { lines, at } : { lines: lines.toSpliced(at, 1), at: at - 1 };
}

/**
 * @param {string[]} lines
 * @param {number} at
 * @returns {Typed}
 */
function withCaretAfter(lines, at) {
  const blank = INDENT.repeat(blocksAround(lines, at).length);
  const isThere = lines[at + 1]?.trim() === "";
  const before = [...lines.slice(0, at + 1), blank].join("\n");
  const after = lines.slice(at + (isThere ? 2 : 1));
  return { text: [before, ...after].join("\n"), caret: before.length };
}

/**
 * Gives a block its end, if it has none, and returns that line.
 * @param {string[]} lines
 * @param {Block} block
 */
function closed(lines, block) {
  if (block.end !== undefined) return block.end;
  for (const inner of blocksAround(lines, lines.length)) {
    const depth = blocksAround(lines, inner.start).length - 1;
    lines.push(`${INDENT.repeat(depth)}end`);
    if (inner.start === block.start) break;
  }
  return lines.length - 1;
}

/** @type {(typed: Typed, command: string) => Typed} */
export function withCommand(typed, command) {
  const { lines, at } = withoutBlank(typed);
  const indent = INDENT.repeat(blocksAround(lines, at).length);
  const added = startsWith(command, "repeat|if") ? [command, "end"] : [command];
  return withCaretAfter(lines.toSpliced(at + 1, 0, ...added.map((line) => indent + line)), at + 1);
}

/** Goes on in the "else" of the nearest "if", which gets one if need be. @type {(typed: Typed) => Typed | undefined} */
export function inElse(typed) {
  const { lines, at } = withoutBlank(typed);
  const block = blocksAround(lines, at).find(
    ({ isIf, otherwise = Infinity }) => isIf && at < otherwise,
  );
  if (!block) return undefined;
  const end = closed(lines, block);
  if (block.otherwise !== undefined) return withCaretAfter(lines, end - 1);
  const indent = INDENT.repeat(blocksAround(lines, block.start).length - 1);
  return withCaretAfter(lines.toSpliced(end, 0, `${indent}else`), end);
}

/** Goes on after the end of the nearest block. @type {(typed: Typed) => Typed | undefined} */
export function afterBlock(typed) {
  const { lines, at } = withoutBlank(typed);
  const [block] = blocksAround(lines, at);
  return block && withCaretAfter(lines, closed(lines, block));
}

/** Less than this is quicker to type again than to look for. */
const LEAST_WORTH_KEEPING = 10;

/**
 * Whether an edit has removed or replaced more than half of a text.
 * @param {string} before
 * @param {string} after
 */
export function losesMost(before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head += 1;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return before.length >= LEAST_WORTH_KEEPING && head + tail < before.length / 2;
}
