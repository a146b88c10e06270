// Program mode's text, with its buttons and its lit line.

import { byId, find, make, setText } from "../dom.js";
import { remember } from "../storage.js";

/** @import { PlayStatus } from "../types.js" */

/** What each button adds. The cursor ends on the second line of a block. */
const COMMANDS = {
  "program-moves": ["go left", "go forwards", "go backwards", "go right"],
  "program-more": [
    "turn left",
    "turn right",
    "go ahead",
    "repeat 3\n  \nend",
    "repeat until goal\n  \nend",
    "if wall ahead\n  \nelse\n  \nend",
  ],
};
const TYPING_DELAY_MS = 300;

/**
 * @param {{ name: string, text: string }[]} examples
 * @param {(text: string) => void} change
 */
export function setUpEditor(examples, change) {
  const text = find("#program-text", HTMLTextAreaElement);
  const lit = byId("program-lit");
  let timer = 0;
  let line = 0;

  const flush = () => {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    remember("program", text.value);
    change(text.value);
  };
  const edited = () => {
    clearTimeout(timer);
    timer = setTimeout(flush, TYPING_DELAY_MS);
  };
  /** On the cursor's line if that is blank, and else on a new one after it. @param {string} command */
  const add = (command) => {
    const start =
      text.selectionStart === 0 ? 0 : text.value.lastIndexOf("\n", text.selectionStart - 1) + 1;
    const [here] = text.value.slice(start).split("\n");
    const indent =
      (here.match(/^\s*/)?.[0] ?? "") + (/^\s*(repeat|if|else)/i.test(here) ? "  " : "");
    const lines = command.split("\n").map((part) => indent + part);
    const [from, lead] = here.trim() ? [start + here.length, "\n"] : [start, ""];
    text.setRangeText(lead + lines.join("\n"), from, start + here.length);
    text.selectionStart = text.selectionEnd =
      from + lead.length + lines.slice(0, 2).join("\n").length;
    if (!text.value.slice(text.selectionEnd).trim()) text.scrollTop = text.scrollHeight;
    edited();
    flush();
  };
  /** @param {string} program */
  const replace = (program) => {
    // This way keeps the old program in the field's own undo.
    const focused = document.activeElement;
    text.focus();
    text.select();
    if (!document.execCommand(program ? "insertText" : "delete", false, program))
      text.value = program;
    text.blur();
    if (focused instanceof HTMLElement) focused.focus();
    text.scrollTop = 0;
    edited();
    flush();
  };
  const placeLight = () => {
    lit.style.setProperty("--line", String(line - 1));
    lit.style.setProperty("--scroll", `${text.scrollTop}px`);
  };

  for (const [id, commands] of Object.entries(COMMANDS)) {
    for (const command of commands) {
      byId(id)
        .appendChild(make("button", {}, command.split("\n")[0].replace(" 3", "")))
        .addEventListener("click", () => add(command));
    }
  }
  const menu = find("#program-examples", HTMLSelectElement);
  menu.append(...examples.map(({ name }) => make("option", {}, name)));
  menu.addEventListener("change", () => {
    if (menu.selectedIndex > 0) replace(examples[menu.selectedIndex - 1].text);
  });
  byId("program-clear").addEventListener("click", () => replace(""));
  text.addEventListener("input", edited);
  text.addEventListener("blur", flush);
  text.addEventListener("scroll", placeLight);
  addEventListener("pagehide", flush);

  return {
    flush,
    /** @param {string} program */
    show(program) {
      if (!timer && text.value !== program) text.value = program;
      menu.selectedIndex =
        examples.findIndex((example) => example.text.trim() === text.value.trim()) + 1;
    },
    /** @param {PlayStatus} status */
    follow({ program }) {
      const words = byId("program-words");
      const isAtFault = program?.complains && program.line > 0;
      setText(
        words,
        `${isAtFault && !program.words.startsWith("You can't") ? `Line ${program.line}: ` : ""}${program?.words ?? ""}`,
      );
      for (const element of [words, lit])
        element.classList.toggle("complains", Boolean(program?.complains));
      if (line === (program?.line ?? 0)) return;
      line = program?.line ?? 0;
      lit.hidden = line === 0;
      const height = parseFloat(getComputedStyle(text).lineHeight);
      text.scrollTop = Math.min(
        Math.max(text.scrollTop, (line + 1) * height - text.clientHeight),
        (line - 1) * height,
      );
      placeLight();
    },
  };
}
