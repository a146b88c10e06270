// What the inspector shows of a user's own code: its source in place of pseudocode, and its output.

import { codeOf } from "../shell/code/picks.js";
import { byId, make, setText } from "../shell/dom.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Inspection } from "../shell/types.js" */

const output = make("pre", {
  id: "output",
  tabindex: 0,
  role: "group",
  "aria-label": "What it has printed",
});
const field = make(
  "div",
  { class: "field", "data-only": "watch" },
  make("h2", { class: "heading" }, "Printed"),
  output,
);

/**
 * @param {Store} store
 * @param {Inspection} inspection
 * @returns {{ pseudocode: string[], line: number | null } | undefined} Nothing for a built-in algorithm.
 */
export function sourceOf({ scene }, { role, id, pane, sourceLine }) {
  if (id !== "own") return undefined;
  const code = codeOf(scene, role, pane);
  const lines =
    !code || code.language === "trace"
      ? []
      : code.source
          .replaceAll("\t", "    ")
          .trimEnd()
          .split(/\r\n?|\n/);
  return { pseudocode: lines, line: sourceLine ? sourceLine - 1 : null };
}

/**
 * Call it once the step is shown.
 * @param {Inspection} inspection
 */
export function showSource({ id, output: printed = "" }) {
  const list = byId("pseudocode");
  list.classList.toggle("source", id === "own");
  if (id === "own") list.tabIndex = 0;
  else list.removeAttribute("tabindex");
  const lit = id === "own" && list.querySelector("[aria-current]");
  if (lit instanceof HTMLElement) {
    const below = lit.offsetTop + 2 * lit.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, below), lit.offsetTop - lit.offsetHeight);
  }
  if (!printed) return field.remove();
  if (!field.isConnected) byId("exhibits").before(field);
  if (output.textContent === printed) return;
  setText(output, printed);
  output.scrollTop = output.scrollHeight;
}
