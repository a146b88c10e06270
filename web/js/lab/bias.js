// Shows how each generator differs from a uniform one: wall by wall, and maze by maze.

import { make, shownTab } from "../shell/dom.js";
import { verdictOn } from "../shell/fairness.js";
import { formatNumber } from "../shell/numbers.js";
import { nameOf } from "./form.js";
import { everyMazePlot, madeKey, wallKey, wallMap } from "./maze-plots.js";
import { figure, gallery, section, table } from "./pieces.js";
import { sizeName } from "./selection.js";

/** @import { Grids, Study } from "../shell/lab-types.js" */
/** @import { Store } from "../shell/store.js" */

const TITLE = "Bias";

/**
 * @param {Grids} grids
 * @param {(Study & { name: string })[]} studies The uniform generator's is the first.
 * @param {string} shape
 */
function sectionFor({ mapped, tiny, mazes }, studies, shape) {
  const [uniform] = studies;
  const mean =
    uniform.opened.reduce((sum, count) => sum + count, 0) / uniform.opened.length / uniform.seeds;
  const carved = uniform.made.reduce((sum, count) => sum + count);
  const sizeOf = (/** @type {{ size: string }} */ { size }) => sizeName(size, shape);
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
  return section(
    TITLE,
    "A uniform generator makes every perfect maze equally often. These plots have seeds of their own, and no loops.",
    figure(
      "How often each wall is open",
      `${formatNumber(uniform.seeds)} mazes of ${sizeOf(mapped)} from each generator.`,
      gallery(
        studies.map(({ name, opened, seeds }) => ({
          name,
          picture: wallMap(
            mapped,
            opened.map((count) => count / seeds),
            mean,
            name,
          ),
        })),
      ),
      make("div", { class: "heat-key" }, wallKey(mean)),
    ),
    figure(
      "How often each possible maze is made",
      `All ${mazes.length} perfect mazes of ${sizeOf(tiny)}, in ${formatNumber(carved)} tries. A uniform generator would make each about ${carved / mazes.length} times.`,
      gallery(
        studies.map((study) => ({
          name: study.name,
          picture: everyMazePlot(tiny, mazes, study),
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
  study({ shape, gen }) {
    this.stop();
    const send = this.#store.engine.to("lab");
    const grids = send("grids");
    if (!grids)
      return this.#show(
        section(
          TITLE,
          "Bias is measured on squares, hexagons, triangles and rings, so choose one of those.",
        ),
      );
    // Check, in its editor, measures the bias of a user's generator.
    const builtIn = gen.split(",").filter((generator) => !generator.startsWith("own"));
    const generators = [...new Set([grids.uniform, ...builtIn])];
    const keyOf = (/** @type {string} */ generator) => `${shape} ${grids.mapped.size} ${generator}`;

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
