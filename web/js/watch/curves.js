// Plots each solver's visited cells and its frontier against its steps, tied to the timeline.

import { byId, find, make, setAttribute, setText, shareAcross, shownTab } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Curve } from "../shell/types.js" */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {string} name
 * @param {Curve[]} curves
 * @param {number} column Which of a point's counts to plot.
 * @param {number} steps
 */
function plotOf(name, curves, column, steps) {
  const most = Math.max(1, ...curves.flat().map((point) => point[column]));
  const linesIn = (/** @type {string} */ kind) => {
    const svg = makeSvg("svg", {
      class: kind,
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
    });
    for (const [pane, curve] of curves.entries()) {
      const points = curve.map(
        (at) => `${(100 * at[0]) / steps},${100 - (100 * at[column]) / most}`,
      );
      svg.append(makeSvg("polyline", { class: `series-${pane}`, points: points.join(" ") }));
      // Lines often lie on one another, so a dot shows where each ends.
      const end = `${points.at(-1)} ${points.at(-1)}`;
      svg.append(makeSvg("polyline", { class: `series-${pane} end`, points: end }));
    }
    return svg;
  };
  return make(
    "figure",
    {},
    make("figcaption", {}, make("b", {}, name), `up to ${formatNumber(most)}`),
    make("div", { class: "plot" }, linesIn("whole"), linesIn("so-far")),
  );
}

/**
 * @param {Store} store
 * @returns {() => void} Plots the scene afresh, if the plots can be seen.
 */
export function setUpCurves(store) {
  const panel = byId("curves");
  const plots = find("div", HTMLElement, panel);
  const caption = find("p", HTMLElement, panel);
  let steps = 1;
  let timer = 0;

  const showStep = () => {
    const reached = Math.max(...store.status.panes.map(({ solveSteps }) => solveSteps));
    panel.style.setProperty("--at", `${Math.min((100 * reached) / steps, 100)}%`);
  };
  const trace = () => {
    clearTimeout(timer);
    if (shownTab() !== "watch" || panel.getClientRects().length === 0) return;
    // The mazes on screen come first.
    const curves = store.status.seeking ? null : store.engine.to("race")("curves");
    setAttribute(panel, "aria-busy", !curves);
    const isBusy = store.status.playing || store.status.seeking;
    if (!curves) return void (timer = setTimeout(trace, isBusy ? 30 : 0));
    steps = Math.max(1, ...curves.map((curve) => curve.at(-1)?.[0] ?? 0));
    const names = curves.length > 0 ? ["Visited", "Frontier"] : [];
    plots.replaceChildren(...names.map((name, index) => plotOf(name, curves, index + 1, steps)));
    setText(
      caption,
      curves.length > 0
        ? `Over ${formatNumber(steps)} steps`
        : "These mazes are too large to plot.",
    );
    showStep();
  };

  /** @param {PointerEvent} event */
  const scrub = ({ clientX, buttons }) => {
    const { carveSteps } = store.status;
    if (buttons !== 1 || carveSteps === null) return;
    const share = shareAcross(plots, clientX);
    store.engine.send("pause");
    store.engine.send("scrub", { step: carveSteps + Math.round(share * steps) });
  };
  plots.addEventListener("pointerdown", (event) => {
    plots.setPointerCapture(event.pointerId);
    scrub(event);
  });
  plots.addEventListener("pointermove", scrub);
  store.onStatus(({ seeking }) => seeking || showStep());
  return () => {
    clearTimeout(timer);
    timer = setTimeout(trace);
  };
}
