// The cards in which builders are watched, and what the inspector says of one.

import { describeCanvas } from "../description.js";
import { byId, fill, find, make, setAttribute, setText } from "../dom.js";
import { showStep } from "../inspector.js";
import { followLayout } from "../layout.js";
import { counted, formatNumber } from "../numbers.js";
import { Easel } from "./easel.js";
import { writeLetters } from "./lettering.js";

/** @import { Store } from "../store.js" */
/** @import { Letter } from "./easel.js" */
/** @import { Builder, Site, Status } from "./types.js" */

const MOST_LISTED = 40;

/**
 * @param {Store} store
 * @param {Record<string, Builder>} builders
 * @param {() => void} solve
 * @returns {(status: Status, words: string[][]) => void}
 */
export function setUpSites(store, builders, solve) {
  const { engine } = store;
  const canvas = find("#canvas", HTMLCanvasElement);
  const panes = byId("cw-panes");
  const colourNames = engine.send("colourNames");
  /** @type {Easel[]} */
  const easels = [];
  /** @type {Letter[][]} */
  let letters = [];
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

  /** @type {(site: Site, words: string[][], playing: boolean) => void} */
  const explain = (site, words, playing) => {
    showStep(builders[site.builder], site, playing);
    const waiting = words.filter((_, word) => !site.places[word]).map((word) => word.join(""));
    setText(find("#cw-waiting h2", HTMLElement), `Not in the grid · ${waiting.length}`);
    setText(
      find("#cw-waiting p", HTMLElement),
      waiting.slice(0, MOST_LISTED).join(", ") + (waiting.length > MOST_LISTED ? "…" : ""),
    );
  };

  /** @type {(status: Status, words: string[][]) => void} */
  const show = (status, words) => {
    const { panes: sites, playing } = status;
    if (!sites) return;
    again = () => show(status, words);
    const explained = sites[focused] ?? sites[sites.length - 1];
    fill(panes, sites, newCard, (card, site, index) => {
      const [, , width = 0, height = 0] = site.bounds ?? [];
      const counts = `${site.placed} of ${counted(words.length, "word")} · ${counted(site.crossings, "crossing")}`;
      const size = `${width} × ${height}`;
      const verdict = find(".verdict", HTMLElement, card);
      setText(find("b", HTMLElement, card), builders[site.builder].name);
      setAttribute(card, "aria-label", builders[site.builder].name);
      setText(find(".counts", HTMLElement, card), counts);
      if (site === explained)
        describeCanvas(`A crossword's grid of ${size}, with ${counts.replace(" ·", ",")}`);
      setText(
        verdict,
        site.placed > 1
          ? `${size} · ${formatNumber(Math.round((10 * width * height) / site.placed) / 10)} squares a word`
          : "",
      );
      verdict.classList.toggle("solved", site.finished);
      find("button", HTMLElement, card).hidden = index < sites.length - 1;
      card.classList.toggle("focused", sites.length > 1 && site === explained);
    });
    if (letters.length !== sites.length) layOut();
    letters = sites.map((site, pane) => {
      const sheet = (easels[pane] ??= new Easel(colourNames)).layOut(site, words, playing);
      engine.showPlates(pane, sheet.extent, sheet.plates);
      return sheet.letters;
    });
    explain(explained, words, playing);
  };

  const layOut = followLayout(engine, canvas, "crossword", () => [
    ...panes.querySelectorAll(".viewport"),
  ]);
  new ResizeObserver(layOut).observe(panes);
  store.onProjections = (projections) => writeLetters(projections, letters);
  // The canvas lies over the cards, and takes their clicks.
  canvas.addEventListener("pointerdown", ({ x, y }) => {
    const card = document
      .elementsFromPoint(x, y)
      .find((element) => element.parentElement === panes);
    if (card instanceof HTMLElement) card.focus({ preventScroll: true });
  });
  return show;
}
