// Makes a user's JavaScript tell which line it is on. Nothing that is put in has a line break, so
// errors keep their lines.

import { parse } from "acorn";
import { ancestor } from "acorn-walk";

/** @import { Node } from "acorn" */

const LOOPS = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const CALLS = /^(neighbou?rs|carve|mark|show|log)$/;
/** These do nothing themselves, or must come just where they are. */
const UNMARKED = /^(Block|Labeled|Empty)Statement$|^(Function|Class)Declaration$/;

/**
 * Throws a SyntaxError that has a `loc`.
 * @param {string} source
 */
export function withLineMarks(source) {
  const options = /** @type {const} */ ({ ecmaVersion: "latest", locations: true });
  // Homework often exports its function.
  const script = source.replace(
    /^([ \t]*)export\s+(default\s+)?(?=function|const|let|var|class)/gm,
    "$1",
  );
  /** Each opens before those inside it, and closes after them. @type {{ at: number, order: number, text: string }[]} */
  const insertions = [];
  /** @type {(node: Node, depth: number, before: string, after?: string) => void} */
  const wrap = ({ start, end }, depth, before, after = "") => {
    insertions.push(
      { at: start, order: depth, text: before },
      { at: end, order: -depth, text: after },
    );
  };
  const lineOf = (/** @type {Node} */ node) => node.loc?.start.line;

  ancestor(parse(script, options), {
    Statement(node, _, ancestors) {
      const parent = /** @type {Node & Record<string, unknown>} */ (ancestors.at(-2));
      const depth = 2 * ancestors.length;
      // A loop's own line comes up again at each turn.
      if (LOOPS.test(parent.type) && parent.body === node)
        wrap(node, depth - 1, `{$line(${lineOf(parent)});`, "}");
      if (UNMARKED.test(node.type) || "directive" in node || parent.type === "LabeledStatement")
        return;
      const isInList = /^(Program|BlockStatement|StaticBlock|SwitchStatement)$/.test(parent.type);
      wrap(node, depth, `${isInList ? ";" : "{"}$line(${lineOf(node)});`, isInList ? "" : "}");
    },
    // Working out an argument may have run other lines.
    CallExpression(node, _, ancestors) {
      const { callee } = node;
      const last = node.arguments.at(-1);
      const name =
        callee.type === "MemberExpression" && "name" in callee.property ? callee.property.name : "";
      if (CALLS.test(name) && last && last.type !== "SpreadElement")
        wrap(last, 2 * ancestors.length + 1, `$on(${lineOf(node)},(`, "))");
    },
  });

  insertions.sort((one, other) => one.at - other.at || one.order - other.order);
  const pieces = insertions.map(
    ({ at, text }, index) => script.slice(insertions[index - 1]?.at ?? 0, at) + text,
  );
  return pieces.join("") + script.slice(insertions.at(-1)?.at ?? 0);
}
