// The inspector's table of figures about the maze.

import { fill, find, make, setText } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";

/** @param {import("../shell/types.js").Inspection} inspection */
export function showStatistics({ statistics = [], role }) {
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
