// The inspector's table of figures about the maze.

import { copyButtons } from "../shell/copy-table.js";
import { fill, find, make, setText } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";

/** @type {NonNullable<import("../shell/types.js").Inspection["statistics"]>} */
let shown = [];

export const offerCopying = () =>
  find("#statistics", HTMLElement).append(
    copyButtons(() => [
      ["Statistic", "Value", "Share of cells, %"],
      ...shown.map(({ name, value, share }) => [name, value, share?.toFixed(1) ?? ""]),
    ]),
  );

/** @param {import("../shell/types.js").Inspection} inspection */
export function showStatistics({ statistics = [], role }) {
  shown = statistics;
  fill(
    find("#statistics tbody", HTMLElement),
    statistics,
    () => make("tr", {}, make("th", { scope: "row" }), make("td"), make("td")),
    (row, { name, value, share }) =>
      [name, share === undefined ? "" : `${share.toFixed(1)}%`, formatNumber(value)].forEach(
        (text, index) => setText(row.children[index], text),
      ),
  );
  const waiting = role === "gen" ? "They are taken once the maze is carved." : "Measuring…";
  setText(find("#statistics p", HTMLElement), statistics.length > 0 ? "" : waiting);
}
