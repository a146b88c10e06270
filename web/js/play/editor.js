// Program mode's text, with its buttons and its lit line.

import { byId, find, make, setText } from "../shell/dom.js";
import { afterBlock, inElse, lineOf, withCommand } from "./program-text.js";

/** @import { PlayStatus } from "../shell/types.js" */
/** @import { Typed } from "./program-text.js" */

const COMMANDS = {
  "program-moves": ["go left", "go forwards", "go backwards", "go right"],
  "program-more": [
    "turn left",
    "turn right",
    "go ahead",
    "repeat 3",
    "repeat until goal",
    "if wall ahead",
  ],
};
/** The buttons that move the caret, each with what it needs. */
const JUMPS = [
  { name: "else", jump: inElse, does: "Go on in the else", needs: "Only inside an if" },
  { name: "end", jump: afterBlock, does: "Go on after this block", needs: "Only inside a block" },
];
const TYPING_DELAY_MS = 300;

/**
 * @param {{ name: string, text: string }[]} examples
 * @param {object} listeners
 * @param {(text: string) => void} listeners.keep Hears of each edit at once.
 * @param {(text: string) => void} listeners.use Hears of them when the typing pauses.
 * @param {(text: string) => void} listeners.replace Is asked for another program, or an empty one.
 */
export function setUpEditor(examples, { keep, use, replace }) {
  const text = find("#program-text", HTMLTextAreaElement);
  const [lit, next] = [byId("program-lit"), byId("program-next")];
  let timer = 0;
  let line = 0;

  const forgetTyping = () => {
    clearTimeout(timer);
    timer = 0;
  };
  const flush = () => {
    if (!timer) return;
    forgetTyping();
    use(text.value);
  };
  const edited = () => {
    keep(text.value);
    clearTimeout(timer);
    timer = setTimeout(flush, TYPING_DELAY_MS);
  };
  /** @returns {Typed} */
  const typed = () => ({ text: text.value, caret: text.selectionStart });

  /** @param {number} number Counted from 1. */
  const scrollTo = (number) => {
    const height = parseFloat(getComputedStyle(text).lineHeight);
    text.scrollTop = Math.min(
      Math.max(text.scrollTop, (number + 1) * height - text.clientHeight),
      (number - 1) * height,
    );
  };
  const placeMarks = () => {
    lit.style.setProperty("--line", String(line - 1));
    next.style.setProperty("--line", String(lineOf(typed())));
    byId("program").style.setProperty("--scroll", `${text.scrollTop}px`);
  };
  const followCaret = () => {
    JUMPS.forEach(({ jump, does, needs }, index) => {
      jumpButtons[index].disabled = !jump(typed());
      jumpButtons[index].title = jumpButtons[index].disabled ? needs : does;
    });
    placeMarks();
  };

  // After a click on the editor's controls, typing goes on in the program. A finger would get a
  // keyboard over the buttons.
  let byMouse = false;
  document.addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"));
  document.addEventListener("keydown", () => (byMouse = false));
  const resumeTyping = () => byMouse && text.focus({ preventScroll: true });
  for (const id of ["play-run", "play-step"]) {
    byId(id).addEventListener("mousedown", (event) => {
      if (document.activeElement === text) event.preventDefault();
    });
  }

  /**
   * @param {string} parent
   * @param {string} name
   * @param {(typed: Typed) => Typed | undefined} edit
   */
  const addButton = (parent, name, edit) => {
    const button = byId(parent).appendChild(make("button", {}, name));
    button.addEventListener("click", () => {
      const result = edit(typed()) ?? typed();
      text.value = result.text;
      resumeTyping();
      text.setSelectionRange(result.caret, result.caret);
      scrollTo(lineOf(result) + 1);
      edited();
      flush();
    });
    return button;
  };
  for (const [id, commands] of Object.entries(COMMANDS)) {
    for (const command of commands)
      addButton(id, command.replace(" 3", ""), (now) => withCommand(now, command));
  }
  const jumpButtons = JUMPS.map(({ name, jump }) => addButton("program-more", name, jump));

  const menu = find("#program-examples", HTMLSelectElement);
  menu.append(...examples.map(({ name }) => make("option", {}, name)));
  menu.addEventListener("change", () => {
    if (menu.selectedIndex > 0) replace(examples[menu.selectedIndex - 1].text);
    resumeTyping();
  });
  byId("program-clear").addEventListener("click", () => {
    replace("");
    resumeTyping();
  });
  // These begin a reload, which must find the whole program in the address.
  text.addEventListener("keydown", ({ key }) => ["Control", "Meta", "F5"].includes(key) && flush());
  text.addEventListener("input", edited);
  text.addEventListener("blur", flush);
  text.addEventListener("scroll", placeMarks);
  for (const type of ["keyup", "click"]) text.addEventListener(type, followCaret);

  return {
    flush,
    /** Call it before another program is opened. What was typed has been kept already. */
    forgetTyping,
    /** @param {string} program */
    show(program) {
      if (!timer && text.value !== program) {
        text.value = program;
        text.scrollTop = 0;
      }
      menu.selectedIndex =
        examples.findIndex((example) => example.text.trim() === text.value.trim()) + 1;
      followCaret();
    },
    /** @param {PlayStatus} status */
    follow({ program }) {
      const words = byId("program-words");
      const isAtFault = program?.complains && program.line > 0;
      const said = `${isAtFault && !program.words.startsWith("You can't") ? `Line ${program.line}: ` : ""}${program?.words ?? ""}`;
      const isNews = words.textContent !== said;
      setText(words, said);
      if (isNews && program?.complains) words.scrollIntoView({ block: "nearest" });
      for (const element of [words, lit])
        element.classList.toggle("complains", Boolean(program?.complains));
      if (line === (program?.line ?? 0)) return;
      line = program?.line ?? 0;
      lit.hidden = line === 0;
      if (line > 0) scrollTo(line);
      placeMarks();
    },
  };
}
