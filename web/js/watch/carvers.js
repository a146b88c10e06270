// The table that compares mazes as they are carved.

import { copyButtons } from "../shell/copy-table.js";
import { byId, fill, make, setAttribute, setText, shownTab } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";
import { titleOf } from "../shell/titles.js";
import { waysOf } from "./legend.js";
import { measuresFor, whatSetsApart } from "./texture.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Texture } from "../shell/types.js" */

/** While the mazes are being carved, measuring takes at most this share of the time. */
const SHARE_OF_TIME = 1 / 10;
const LEAST_ROUND_MS = 200;

/**
 * @param {Store} store
 * @returns {() => void} Measures the mazes afresh, if the table can be seen.
 */
export function setUpCarvers(store) {
  const panel = byId("carvers");
  const [head, body, list] = [make("tr"), make("tbody"), make("ul", { class: "note" })];
  /** @type {(Texture | null)[]} */
  let textures = [];
  /** The pane to measure next, and how many in a row have been measured at the present step. */
  let [next, fresh] = [0, 0];
  /** Whether that pane is partly measured, and if so, whether it has changed since that began. */
  let [isMidway, isOutdated] = [false, false];
  let timer = 0;

  const names = () => store.scene.gen.map((pick) => titleOf(store, "gen", pick));
  const measures = () => measuresFor(waysOf(store.report.shapes.solve));
  const valuesOf = (/** @type {ReturnType<typeof measures>[number]} */ { value }) =>
    names().map((_, pane) => (textures[pane] ? value(textures[pane]) : null));

  const sentences = () => {
    const whole = textures.flatMap((texture) => texture ?? []);
    const isDone = fresh >= names().length && store.status.panes.every(({ carved }) => carved);
    if (!isDone || whole.length < Math.max(names().length, 2))
      return store.scene.gen.map(({ id }) => `· ${store.algorithm("gen", id).summary}`);
    /** @type {import("../../clew.d.ts").State} */
    const { panes } = store.engine.send("state");
    const hashes = panes.map(({ hash }) => hash);
    return whole.map((_, pane) => {
      const twin = hashes.findIndex((hash, other) => hash === hashes[pane] && other !== pane);
      return twin >= 0
        ? `makes the very same maze as ${names()[twin]}.`
        : whatSetsApart(whole, pane, measures());
    });
  };

  const show = () => {
    fill(
      head,
      ["Measure", ...names()],
      () => make("th", { scope: "col" }, make("span")),
      (cell, name, column) => {
        setText(cell.children[0], name);
        cell.children[0].classList.toggle("unseen", column === 0);
      },
    );
    fill(
      body,
      measures(),
      () => make("tr", {}, make("th", { scope: "row" })),
      (row, measure) => {
        const texts = valuesOf(measure).map((value) =>
          value === null
            ? "–"
            : measure.unit || measure.name === "Corridor length"
              ? value.toFixed(1)
              : formatNumber(value),
        );
        fill(row, [measure.name + (measure.unit && ", %"), ...texts], () => make("td"), setText);
      },
    );
    fill(
      list,
      sentences(),
      () => make("li", {}, make("b"), " ", make("span")),
      (item, sentence, pane) => {
        setText(item.children[0], names()[pane]);
        setText(item.children[1], sentence);
      },
    );
  };

  /** A slice of one pane at a time, so that no task is long. */
  const measure = () => {
    timer = 0;
    const panes = names().length;
    setAttribute(panel, "aria-busy", fresh < panes);
    if (shownTab() !== "watch" || panel.getClientRects().length === 0 || fresh >= panes) return;
    const began = performance.now();
    isOutdated &&= isMidway;
    const texture =
      !store.status.seeking &&
      store.engine.to("race")("texture", { pane: next, begins: !isMidway });
    isMidway = texture === false && !store.status.seeking;
    if (texture !== false) {
      const isWhole = texture === null || texture.memory !== undefined;
      textures[next] = texture && { memory: textures[next]?.memory, ...texture };
      fresh = isWhole && !isOutdated ? fresh + 1 : 0;
      next = (next + 1) % panes;
      if (next === 0 || fresh === panes) show();
    }
    const rest = Math.max(
      (performance.now() - began) / SHARE_OF_TIME,
      isMidway ? 0 : LEAST_ROUND_MS / panes,
    );
    timer = setTimeout(measure, store.status.playing || store.status.seeking ? rest : 0);
  };
  const remeasure = () => {
    [fresh, isOutdated] = [0, true];
    setAttribute(panel, "aria-busy", true);
    timer ||= setTimeout(measure);
  };

  const rows = () => {
    const columns = measures().map(valuesOf);
    return [
      ["Generator", ...measures().map(({ name, unit }) => name + (unit && ", %"))],
      ...names().map((name, pane) => [name, ...columns.map((values) => values[pane] ?? "")]),
    ];
  };
  const table = make("table", { class: "figures" }, make("thead", {}, head), body);
  panel.append(make("div", { class: "scroller", tabindex: 0 }, table), copyButtons(rows), list);

  let measuredStep = -1;
  store.onStatus(({ step, seeking }) => {
    if (step !== measuredStep || seeking) remeasure();
    measuredStep = seeking ? -1 : step;
  });
  store.onScene(() => {
    [textures, next, isMidway] = [[], 0, false];
    remeasure();
    show();
  });
  return remeasure;
}
