// The links that take Watch's algorithms to the Lab.

/** @import { Store } from "../shell/store.js" */
/** @import { Pick } from "../shell/types.js" */

/** @param {Pick[]} picks */
const spelt = (picks) => [
  ...new Set(
    picks.map(({ id, options }) =>
      [id, ...Object.entries(options).map((option) => option.join("="))].join(":"),
    ),
  ),
];

/** @param {Store} store */
function linkFor({ scene, report, catalogue }) {
  const { size, loops, terrain } = scene;
  const carried = report.link.match(/&(code|floors|weave|drawing)=[^&]*/g) ?? [];
  const solvers = scene.solve
    .map(({ id, options }, pane) => ({ id, options: { ...options, ...report.fixedOptions[pane] } }))
    .filter(({ id }) => id !== catalogue.none.id);
  return `#tab=lab&shape=${report.shapes.gen}&sizes=${size}&seeds=200&loops=${loops}&terrain=${Number(terrain)}&gen=${spelt(scene.gen)}&solve=${spelt(solvers)}${carried.join("")}`;
}

/** @param {Store} store */
export function offerLab(store) {
  store.onScene(({ drawing, shape, problem, tiles, diagonal, code }) => {
    const obstacle =
      ((shape === "graph" ? store.report.drawn : drawing || problem) &&
        "The Lab needs a generator, to make new mazes") ||
      (!store.report.fitsInLink && "This scene is too large for the Lab's link") ||
      (code?.some(({ language }) => language === "trace") && "A trace is of one maze only") ||
      ((tiles || diagonal) && "The Lab has no diagonal moves, and turns no maze into tiles");
    for (const link of document.querySelectorAll("a.to-lab")) {
      link.ariaDisabled = String(Boolean(obstacle));
      link.setAttribute("title", obstacle || "In the Lab, between opposite corners");
      if (obstacle) link.removeAttribute("href");
      else link.setAttribute("href", linkFor(store));
    }
  });
}
