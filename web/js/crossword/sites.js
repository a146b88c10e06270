// The cards in which builders are watched, and what the inspector says of one.

import { byId, counted, fill, find, formatNumber, make, setAttribute, setText } from "../dom.js";
import { showStep } from "../inspector.js";
import { Easel } from "./easel.js";

/** @import { Builder, Site, Status } from "./types.js" */

const MOST_LISTED = 40;

/**
 * @param {Record<string, Builder>} builders
 * @param {() => void} solve
 * @returns {(status: Status, words: string[][]) => void}
 */
export function setUpSites(builders, solve) {
  const panes = byId("cw-panes");
  /** @type {WeakMap<Element, Easel>} */
  const easels = new WeakMap();
  let focused = -1;
  let again = () => {};

  const newCard = () => {
    const canvas = make("canvas", { role: "img" });
    const button = make("button", { class: "primary" }, "Solve it");
    const card = make(
      "section",
      { class: "pane", tabindex: 0 },
      make("header", {}, make("b"), button),
      canvas,
      make("footer", {}, make("span", { class: "counts" }), make("span", { class: "verdict" })),
    );
    button.addEventListener("click", solve);
    card.addEventListener("focus", () => {
      focused = [...panes.children].indexOf(card);
      again();
    });
    easels.set(card, new Easel(canvas));
    return card;
  };

  /** @type {(site: Site, words: string[][], playing: boolean) => void} */
  const explain = (site, words, playing) => {
    showStep(builders[site.builder], site, playing);
    const waiting = words
      .filter((_, word) => !site.places[word])
      .map((letters) => letters.join(""));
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
      const counts = `${site.placed} of ${counted(words.length, "word")} · ${counted(site.crossings, "crossing")} · ${width} × ${height}`;
      const verdict = find(".verdict", HTMLElement, card);
      setText(find("b", HTMLElement, card), builders[site.builder].name);
      setAttribute(card, "aria-label", builders[site.builder].name);
      setText(find(".counts", HTMLElement, card), counts);
      setAttribute(find("canvas", HTMLElement, card), "aria-label", `The grid: ${counts}`);
      setText(
        verdict,
        site.placed > 1
          ? `${formatNumber(Math.round((10 * width * height) / site.placed) / 10)} squares a word`
          : "",
      );
      verdict.classList.toggle("solved", site.finished);
      find("button", HTMLElement, card).hidden = index < sites.length - 1;
      card.classList.toggle("focused", sites.length > 1 && site === explained);
    });
    sites.forEach((site, index) => easels.get(panes.children[index])?.paint(site, words, playing));
    if (document.body.dataset.tab === "crossword") explain(explained, words, playing);
  };

  new ResizeObserver(() => again()).observe(panes);
  matchMedia("(prefers-color-scheme: light)").addEventListener("change", () => again());
  return show;
}
