// The key, which explains the marks of the algorithms at work.

import { byId, make } from "../shell/dom.js";

/** @import { Store } from "../shell/store.js" */
/** @import { KeyEntry } from "../shell/types.js" */

/** @param {Store} store */
export function showLegend(store) {
  let shown = "";
  store.onStatus(({ panes }) => {
    const solving = panes.every((pane) => pane.carved);
    const algorithms = panes.map((pane) =>
      solving ? store.algorithm("solve", pane.solver) : store.algorithm("gen", pane.generator),
    );
    const rough = solving && store.report.rough;
    const signature = algorithms.map(({ id }) => id).join() + rough;
    if (signature === shown) return;
    shown = signature;

    /** @type {KeyEntry[]} */
    const entries = [
      { swatch: "start", meaning: "Start" },
      { swatch: "goal", meaning: "Goal" },
      { swatch: "head", meaning: "Current cell" },
      ...algorithms.flatMap(({ key }) => key),
    ];
    if (solving)
      entries.push(
        { swatch: "trail", meaning: "Path being tried" },
        { swatch: "path", meaning: "Path found" },
      );

    if (rough) entries.push({ swatch: "rough", meaning: "Rough, cost 2 to 9" });

    // Where algorithms use one mark for different things, it is listed once with each meaning.
    const meanings = new Map(entries.map(({ swatch }) => [swatch, new Set()]));
    for (const { swatch, meaning } of entries) meanings.get(swatch)?.add(meaning);
    byId("key").replaceChildren(
      ...[...meanings].map(([swatch, words]) =>
        make("li", {}, make("span", { class: `swatch ${swatch}` }), [...words].join(" · ")),
      ),
    );
  });
}
