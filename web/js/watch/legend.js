// The key, which explains the marks of the algorithms at work, and of the lens and the layers.

import { byId, make } from "../shell/dom.js";
import { titleOf } from "../shell/titles.js";

/** @import { Store } from "../shell/store.js" */
/** @import { KeyEntry } from "../shell/types.js" */

/** The theme's colours for a flood, as in painter.cpp. */
const FLOOD_OF_THEME = ["early", "middle", "late", "active-end", "frontier", "path"];

/** The ways that passages can run, as axisOf() numbers them. @param {string} shape */
export const waysOf = (shape) =>
  ({
    hex: ["Across", "Uphill", "Downhill"],
    triangle: ["Along rows", "Between rows"],
    polar: ["Around", "Outward"],
  })[shape] ?? ["Across", "Up and down"];

/** @type {Record<string, string>} */
const LAYERS = {
  from: "Came from",
  g: "Equal g: cost so far",
  h: "Equal h: guess at the rest",
  f: "Equal f = g + h",
};

/**
 * @param {Store} store
 * @param {string} palette
 */
export function gradientOf({ catalogue: { palettes } }, palette) {
  const { colours } = palettes.find(({ id }) => id === palette) ?? palettes[0];
  const stops =
    palette === palettes[0].id
      ? FLOOD_OF_THEME.map((name) => `var(--maze-${name})`)
      : colours.map((colour) => `#${colour}`);
  return `linear-gradient(to right, ${stops.join()})`;
}

/**
 * @param {Store} store
 * @returns {KeyEntry[]}
 */
function entriesFor(store) {
  const { lens, solve, layers = [] } = store.scene;
  const { panes, playing } = store.status;
  const head = { swatch: "head", meaning: "Current cell" };
  if (lens === "dead-ends") return [{ swatch: "axis-0", meaning: "Dead end" }];
  if (lens === "order") return [{ swatch: "flood", meaning: "Carved first to last" }];
  if (lens === "direction")
    return waysOf(store.report.shapes.solve).map((meaning, axis) => ({
      swatch: `axis-${axis}`,
      meaning,
    }));
  // The marks of every generator at once would explain none.
  if (store.scene.sheet) return [head];
  if (!panes.every(({ carved }) => carved))
    return [head, ...panes.flatMap(({ generator }) => store.algorithm("gen", generator).key)];

  if (lens === "tree" && !playing) return [{ swatch: "path", meaning: "The way to the goal" }];
  const lines = layers.flat().filter((id) => id in LAYERS);
  const rest = [
    ...(store.report.rough && store.scene.shape !== "graph"
      ? [{ swatch: "rough", meaning: "Rough, cost 2 to 9" }]
      : []),
    ...(layers.flat().includes("faults")
      ? [
          { swatch: "overestimate", meaning: "Overestimated" },
          { swatch: "inconsistent", meaning: "Inconsistent" },
        ]
      : []),
    ...lines.map((id) => ({ swatch: `layer-${id}`, meaning: LAYERS[id] })),
  ];
  if (lens === "flood" && !playing) return [{ swatch: "flood", meaning: "Near to far" }, ...rest];
  if (!store.report.hasSolver) return rest;
  const only = (/** @type {number} */ pane) => `Only ${titleOf(store, "solve", solve[pane])}`;
  const visits =
    lens === "difference"
      ? [
          { swatch: "only-first", meaning: only(0) },
          { swatch: "only-second", meaning: only(1) },
          { swatch: "abandoned", meaning: "Both" },
        ]
      : panes.flatMap(({ solver }) => store.algorithm("solve", solver).key);
  return [
    head,
    ...visits,
    { swatch: "trail", meaning: "Path being tried" },
    { swatch: "path", meaning: "Path found" },
    ...rest,
  ];
}

/** @param {Store} store */
export function showLegend(store) {
  let shown = "";
  const show = () => {
    const ends = [
      { swatch: "start", meaning: "Start" },
      { swatch: "goal", meaning: store.scene.goals ? "Goals: the nearest counts" : "Goal" },
    ];
    const entries = [...(store.report.hasSolver ? ends : []), ...entriesFor(store)];
    if (JSON.stringify(entries) === shown) return;
    shown = JSON.stringify(entries);

    // Where algorithms use one mark for different things, it is listed once with each meaning.
    const meanings = new Map(entries.map(({ swatch }) => [swatch, new Set()]));
    for (const { swatch, meaning } of entries) meanings.get(swatch)?.add(meaning);
    byId("key").replaceChildren(
      ...[...meanings].map(([swatch, words]) =>
        make("li", {}, make("span", { class: `swatch ${swatch}` }), [...words].join(" · ")),
      ),
    );
  };
  store.onStatus(show);
  store.onScene(({ palette = "theme" }) => {
    byId("key").style.setProperty("--flood", gradientOf(store, palette));
    show();
  });
}
