// Shows how each generator differs from a uniform one: wall by wall, and maze by maze.

import { make, shownTab } from "../shell/dom.js";
import { verdictOn } from "../shell/fairness.js";
import { formatNumber } from "../shell/numbers.js";
import { nameOf } from "./form.js";
import { everyMazePlot, madeKey, wallKey, wallMap } from "./maze-plots.js";
import { figure, gallery, section, table } from "./pieces.js";
import { sizeName } from "./selection.js";

/** @import { Fairness, Grids, Study } from "../shell/lab-types.js" */
/** @import { Store } from "../shell/store.js" */

const TITLE = "Bias";

/**
 * @param {NonNullable<Grids["tiny"]>} tiny
 * @param {(Fairness & { name: string })[]} studies
 * @param {string} shape
 */
function everyMaze(tiny, studies, shape) {
  const carved = studies[0].made.reduce((sum, count) => sum + count);
  const headings = ["Generator", "Mazes never made", "Chi-squared", "Chance, if it were uniform"];
  const rows = studies.map(
    ({ name, made, chiSquared, chance }) =>
      /** @type {const} */ ([
        name,
        made.filter((count) => count === 0).length,
        Math.round(chiSquared),
        chance < 0.001 ? "under 0.001" : chance.toFixed(3),
      ]),
  );
  return [
    figure(
      "How often each possible maze is made",
      `All ${tiny.mazes.length} perfect mazes of ${sizeName(tiny.size, shape)}, in ${formatNumber(carved)} tries. A uniform generator would make each about ${carved / tiny.mazes.length} times.`,
      gallery(
        studies.map((study) => ({
          name: study.name,
          picture: everyMazePlot(tiny, study),
          note: verdictOn(study),
        })),
        "wide",
      ),
      make("div", { class: "heat-key" }, madeKey()),
    ),
    table(
      headings,
      rows.map(([name, ...cells]) => [
        name,
        ...cells.map((cell) =>
          make("td", {}, typeof cell === "number" ? formatNumber(cell) : cell),
        ),
      ]),
      [headings, ...rows.map((row) => [...row])],
    ),
  ];
}

/**
 * @param {Grids} grids
 * @param {(Study & { name: string })[]} studies The uniform generator's is the first.
 * @param {string} shape
 */
function sectionFor({ mapped, tiny }, studies, shape) {
  const [{ opened, seeds }] = studies;
  const mean = opened.reduce((sum, count) => sum + count, 0) / opened.length / seeds;
  const wholes = studies.flatMap((study) => (study.tiny ? [{ ...study, ...study.tiny }] : []));
  return section(
    TITLE,
    "A uniform generator makes every perfect maze equally often. These plots have seeds of their own, and no loops.",
    figure(
      shape === "graph" ? "How often each edge is kept" : "How often each wall is open",
      `${formatNumber(seeds)} mazes of ${sizeName(mapped.size, shape)} from each generator.`,
      gallery(
        studies.map((study) => ({
          name: study.name,
          picture: wallMap(
            mapped,
            study.opened.map((count) => count / seeds),
            mean,
            study.name,
          ),
        })),
      ),
      make("div", { class: "heat-key" }, wallKey(mean)),
    ),
    ...(tiny ? everyMaze(tiny, wholes, shape) : []),
  );
}

/** Counts on the page's own module, in slices, once an experiment has left the cores free. */
export class Bias {
  #store;
  #timer = 0;
  /** By grid and generator. @type {Map<string, Study>} */
  #studies = new Map();
  element = make("section", { hidden: true });

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  stop() {
    clearTimeout(this.#timer);
  }

  clear() {
    this.stop();
    this.#show(make("section", { hidden: true }));
  }

  /** @param {HTMLElement} element */
  #show(element) {
    this.element.replaceWith(element);
    this.element = element;
  }

  /**
   * It goes on from wherever it had got to.
   * @param {Record<string, string>} fields
   */
  study({ shape, gen, wrap, floors, weave, drawing }) {
    this.stop();
    const send = this.#store.engine.to("lab");
    const grids = send("grids");
    if (!grids)
      return this.#show(
        section(
          TITLE,
          "Bias is measured against a uniform generator. Tiles have none, and a graph must be in one piece, with two-way edges and at most 1,000 nodes.",
        ),
      );
    // Check, in its editor, measures the bias of a user's generator.
    const builtIn = gen.split(",").filter((generator) => !generator.startsWith("own"));
    const generators = [...new Set([grids.uniform, ...builtIn])];
    const grid = [shape, wrap, floors, weave, drawing, grids.mapped.size].join(" ");
    const keyOf = (/** @type {string} */ generator) => `${grid} ${generator}`;

    const goOn = () => {
      const due = generators.findIndex((generator) => !this.#studies.has(keyOf(generator)));
      if (shownTab() !== "lab") return;
      if (due < 0) {
        const studies = generators.flatMap((generator, index) => {
          const study = this.#studies.get(keyOf(generator));
          const name = nameOf(this.#store, "gen", generator) + (index === 0 ? " (uniform)" : "");
          return study ? [{ ...study, name }] : [];
        });
        return this.#show(sectionFor(grids, studies, shape));
      }
      const study = send("study", { generator: generators[due] });
      if (study) this.#studies.set(keyOf(generators[due]), study);
      progress.value = (due + 0.5) / generators.length;
      this.#timer = setTimeout(goOn);
    };
    const progress = make("progress", { "aria-label": "Counting mazes" });
    this.#show(section(TITLE, "Counting mazes…", progress));
    goOn();
  }
}
