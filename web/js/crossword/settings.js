// The Crossword tab's panel: which words, and how to build with them.

import { byId, find, input, make, setText } from "../shell/dom.js";
import { counted } from "../shell/numbers.js";
import { isSame } from "../shell/work/items.js";

/** @import { Builder, Plan, Puzzle } from "../shell/crossword-types.js" */
/** @import { Lists, Offer } from "./lists.js" */

/**
 * @param {Record<string, Builder>} builders
 * @param {Lists} lists
 * @param {(offer: Offer) => void} choose
 * @param {(changes: Record<string, unknown>) => void} edit
 * @returns {(plan: Plan) => void} Shows a plan.
 */
export function setUpSettings(builders, lists, choose, edit) {
  const [list, build] = ["list", "build"].map((id) => find(`#cw-${id}`, HTMLSelectElement));
  const [count, effort] = [input("cw-count"), input("cw-effort")];
  const showSliders = () => {
    setText(
      byId("cw-count-value"),
      count.value === count.max ? "all the words" : counted(count.valueAsNumber, "word"),
    );
    setText(byId("cw-effort-value"), effort.value);
  };

  /** @type {Offer[]} */
  let offered = [];
  list.addEventListener("change", () => choose(offered[Number(list.value)]));
  build.addEventListener("change", () => edit({ build: build.value }));
  count.addEventListener("change", () =>
    edit({ count: count.value === count.max ? 0 : count.value }),
  );
  for (const slider of [count, effort]) slider.addEventListener("input", showSliders);
  for (const name of ["seed", "width", "height", "effort"]) {
    input(`cw-${name}`).addEventListener("change", () =>
      edit({ [name]: input(`cw-${name}`).value }),
    );
  }

  return (plan) => {
    offered = lists.offers;
    const index = offered.findIndex(
      ({ item, plan: { entries } }) => item === lists.current && isSame(entries, plan.entries),
    );
    list.replaceChildren(...offered.map(({ name }, value) => make("option", { value }, name)));
    if (index < 0)
      list.prepend(make("option", { value: -1, disabled: true }, plan.title || "From the link"));
    list.value = String(index);
    build.value = plan.build;
    setText(byId("cw-summary"), builders[plan.build]?.summary ?? "The puzzle is the second one's.");
    count.max = String(Math.max(plan.entries.length, 2));
    count.value = String(plan.count || count.max);
    effort.value = String(plan.effort);
    effort.disabled = plan.build === "greedy";
    input("cw-seed").value = plan.seed;
    input("cw-width").value = String(plan.width || "");
    input("cw-height").value = String(plan.height || "");
    showSliders();
  };
}

/**
 * Says which words are not in the puzzle: in the panel, on the board and in Export.
 * @param {Plan} plan
 * @param {Pick<Puzzle, "leftOut" | "unpicked">} [puzzle]
 */
export function showLeftOut({ entries }, { leftOut, unpicked } = { leftOut: [], unpicked: [] }) {
  const nameOf = (/** @type {number} */ entry) => entries[entry][0] || `Row ${entry + 1}`;
  const count = leftOut.length + unpicked.length;
  for (const details of document.querySelectorAll(".cw-left-out")) {
    details.toggleAttribute("hidden", count === 0);
    // On the board, the names could give answers away, so they wait to be asked for.
    details.toggleAttribute("open", leftOut.length > 0 && !details.closest("#cw-puzzle"));
    setText(
      find("summary", HTMLElement, details),
      `${counted(count, "word")} ${leftOut.length > 0 ? "left out" : "not picked"}`,
    );
    const items = leftOut.map(({ entry, reason }) =>
      make("li", {}, make("b", {}, nameOf(entry)), ` ${reason}.`),
    );
    if (unpicked.length > 0) {
      const reason = `The puzzle uses ${entries.length - count} of the list, and the seed did not pick`;
      items.push(make("li", {}, `${reason} ${unpicked.map(nameOf).join(", ")}.`));
    }
    find("ul", HTMLElement, details).replaceChildren(...items);
  }
}
