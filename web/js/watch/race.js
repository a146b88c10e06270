// The race table, shown when there is more than one pane.

import { byId, find, make, setText } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";
import { titleOf } from "../shell/titles.js";
import { varies } from "./compare.js";

/** @import { Store } from "../shell/store.js" */
/** @import { PaneStatus } from "../shell/types.js" */

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/**
 * In the order of the table's columns.
 * @param {PaneStatus} pane
 */
function figuresOf({ solveSteps, visited, peakFrontier, length, shortest, outcome }) {
  const unknown = outcome ? "–" : "…";
  return [
    formatNumber(solveSteps),
    formatNumber(visited),
    // Walkers and fillers keep no frontier.
    peakFrontier > 0 ? formatNumber(peakFrontier) : "–",
    length === null ? unknown : formatNumber(length),
    shortest === null ? unknown : shortest ? "yes" : "no",
  ];
}

/** @param {PaneStatus} pane */
function placeOf({ place, outcome }) {
  if (place) return PLACES[place - 1];
  return outcome ? outcome.replace("-", " ") : "";
}

/** @param {Store} store */
export function showRace(store) {
  const panel = byId("race");
  const table = find("table", HTMLTableElement, panel);
  const columns = table.querySelectorAll("thead th").length;

  store.onScene(({ gen, solve }) => {
    panel.hidden = byId("show-race").hidden = gen.length === 1;
    while (table.tBodies.length > gen.length) table.tBodies[gen.length].remove();
    while (table.tBodies.length < gen.length) {
      const heading = make(
        "div",
        {},
        make("span", { class: "name" }),
        make("span", { class: "place" }),
      );
      table
        .createTBody()
        .append(
          make(
            "tr",
            {},
            make(
              "th",
              { colspan: columns, scope: "rowgroup" },
              heading,
              make("p", { class: "note" }),
            ),
          ),
          make("tr", {}, ...Array.from({ length: columns }, () => make("td"))),
        );
    }
    [...table.tBodies].forEach((body, index) => {
      const carver = varies(gen) ? `${titleOf(store, "gen", gen[index])}, then ` : "";
      find(".note", HTMLElement, body).hidden = !varies(gen);
      setText(find(".name", HTMLElement, body), carver + titleOf(store, "solve", solve[index]));
    });
  });

  store.onStatus(({ panes, seeking }) => {
    if (panel.hidden || seeking) return;
    panel.classList.toggle(
      "large",
      panes.some(({ solveSteps }) => solveSteps >= 100_000),
    );
    panes.forEach((pane, index) => {
      const body = table.tBodies[index];
      const place = find(".place", HTMLElement, body);
      const carving = pane.carved ? "Carved in" : "Carving:";
      setText(
        find(".note", HTMLElement, body),
        `${carving} ${formatNumber(pane.carveSteps)} steps`,
      );
      setText(place, placeOf(pane));
      place.classList.toggle("first", pane.place === 1);
      figuresOf(pane).forEach((figure, column) => setText(body.rows[1].cells[column], figure));
    });
  });
}
