// The cards in which builders are watched, and what the inspector says of one.

import { describeCanvas } from "../shell/description.js";
import { byId, fill, find, make, setAttribute, setText } from "../shell/dom.js";
import { followLayout } from "../shell/layout.js";
import { counted, formatNumber } from "../shell/numbers.js";
import { showStep } from "../shell/step-panel.js";

/** @import { Builder, BuilderRun, Status } from "../shell/crossword-types.js" */
/** @import { Store } from "../shell/store.js" */

const MOST_LISTED = 40;

/**
 * @param {Store} store
 * @param {Record<string, Builder>} builders
 * @param {() => void} solve
 * @returns {(status: Status, words: string[][]) => void}
 */
export function setUpBuilderCards(store, builders, solve) {
  const { engine } = store;
  const canvas = find("#canvas", HTMLCanvasElement);
  const panes = byId("cw-panes");
  let paneCount = 0;
  let focused = -1;
  let again = () => {};

  const newCard = () => {
    const button = make("button", { class: "primary" }, "Solve it");
    const card = make(
      "section",
      { class: "pane", tabindex: 0 },
      make("header", {}, make("b"), button),
      make("div", { class: "viewport" }),
      make("footer", {}, make("span", { class: "counts" }), make("span", { class: "verdict" })),
    );
    button.addEventListener("click", solve);
    card.addEventListener("focus", () => {
      focused = [...panes.children].indexOf(card);
      again();
    });

    return card;
  };

  /** @type {(run: BuilderRun, words: string[][], playing: boolean) => void} */
  const explain = (run, words, playing) => {
    showStep(builders[run.builder], run, playing);
    const waiting = words.filter((_, word) => !run.places[word]).map((word) => word.join(""));
    setText(find("#cw-waiting h2", HTMLElement), `Not in the grid · ${waiting.length}`);
    setText(
      find("#cw-waiting p", HTMLElement),
      waiting.slice(0, MOST_LISTED).join(", ") + (waiting.length > MOST_LISTED ? "…" : ""),
    );
  };

  /** @type {(status: Status, words: string[][]) => void} */
  const show = (status, words) => {
    const { panes: runs, playing } = status;
    if (!runs) return;
    again = () => show(status, words);
    const explained = runs[focused] ?? runs[runs.length - 1];
    fill(panes, runs, newCard, (card, run, index) => {
      const [, , width = 0, height = 0] = run.bounds ?? [];
      const counts = `${run.placed} of ${counted(words.length, "word")} · ${counted(run.crossings, "crossing")}`;
      const size = `${width} × ${height}`;
      const verdict = find(".verdict", HTMLElement, card);
      setText(find("b", HTMLElement, card), builders[run.builder].name);
      setAttribute(card, "aria-label", builders[run.builder].name);
      setText(find(".counts", HTMLElement, card), counts);
      if (run === explained)
        describeCanvas(`A crossword's grid of ${size}, with ${counts.replace(" ·", ",")}`);
      setText(
        verdict,
        run.placed > 1
          ? `${size} · ${formatNumber(Math.round((10 * width * height) / run.placed) / 10)} squares a word`
          : "",
      );
      verdict.classList.toggle("solved", run.finished);
      find("button", HTMLElement, card).hidden = index < runs.length - 1;
      card.classList.toggle("focused", runs.length > 1 && run === explained);
    });
    if (paneCount !== runs.length) layOut();
    paneCount = runs.length;
    explain(explained, words, playing);
  };

  const layOut = followLayout(engine, canvas, "crossword", () => [
    ...panes.querySelectorAll(".viewport"),
  ]);
  new ResizeObserver(layOut).observe(panes);
  // The canvas lies over the cards, and takes their clicks.
  canvas.addEventListener("pointerdown", ({ x, y }) => {
    const card = document
      .elementsFromPoint(x, y)
      .find((element) => element.parentElement === panes);
    if (card instanceof HTMLElement) card.focus({ preventScroll: true });
  });
  return show;
}
