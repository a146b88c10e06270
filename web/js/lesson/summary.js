// The end of a lesson: what was asked and how it went, to copy or print.

import { byId, make, setText } from "../shell/dom.js";
import { markdownText } from "../shell/markdown.js";
import { counted } from "../shell/numbers.js";

/** @import { Lesson } from "../shell/lesson-types.js" */

/** @type {Record<string, string>} */
const RESULTS = { right: "Right", wrong: "Wrong", shown: "Answer shown" };

/**
 * @param {Lesson} lesson
 * @param {import("./progress.js").Progress} progress
 * @param {import("../shell/markdown.js").Lexer} lexer
 */
export function showSummary({ title, slides }, { outcomes }, lexer) {
  const rows = slides.flatMap(({ question, caption = "", fault }, index) => {
    if (!question || fault) return [];
    const { prompt = "", result = "", text = "", more = [0, 0] } = outcomes[index] ?? {};
    const practice = more[1] > 0 ? `On other mazes, ${more[0]} of ${more[1]} right.` : "";
    return {
      number: index + 1,
      result,
      asked: prompt || markdownText(lexer, caption) || "A question",
      told: [
        `${RESULTS[result] ?? "Not answered"}.`,
        result === "right" ? "" : text.trim(),
        practice,
      ]
        .filter(Boolean)
        .join(" "),
    };
  });
  const right = rows.filter(({ result }) => result === "right").length;
  const headline =
    rows.length > 0
      ? `You got ${right} of ${counted(rows.length, "question")} right.`
      : `You have seen ${slides.length === 1 ? "its one slide" : `all ${slides.length} slides`}.`;

  const [copy, print] = ["Copy", "Print"].map((name) => make("button", {}, name));
  copy.addEventListener("click", async () => {
    const lines = rows.map(({ number, asked, told }) => `Slide ${number}. ${asked}\n${told}`);
    try {
      await navigator.clipboard.writeText([title, headline, ...lines].filter(Boolean).join("\n\n"));
      setText(byId("lesson-note"), "The summary is copied.");
    } catch {
      getSelection()?.selectAllChildren(byId("lesson-summary"));
      setText(byId("lesson-note"), "The summary is selected, for you to copy.");
    }
  });
  print.addEventListener("click", () => window.print());
  byId("lesson-summary").replaceChildren(
    make("div", { class: "row" }, make("h3", {}, headline), copy, print),
    make(
      "ol",
      {},
      ...rows.map(({ number, result, asked, told }) =>
        make(
          "li",
          { value: number, "data-result": result },
          asked,
          make("span", { class: "note" }, told),
        ),
      ),
    ),
  );
}
