// One pane's card: its menus above the maze, and its counts below.

import { icon, make, setAttribute, setText } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { formatNumber } from "../shell/numbers.js";
import { titleOf } from "../shell/titles.js";
import { varies } from "./compare.js";
import { openOptions } from "./options.js";
import { openPicker } from "./picker.js";

/** @import { Store } from "../shell/store.js" */
/** @import { PaneStatus, Pick, Role } from "../shell/types.js" */

/** @type {Role[]} */
const ROLES = ["gen", "solve"];

/**
 * @param {PaneStatus} pane
 * @returns {[text: string, tone: string]}
 */
export function verdictOf({ outcome, length, carved, solveSteps }) {
  if (outcome === "solved") return [`Solved · path ${formatNumber(length ?? 0)}`, "solved"];
  if (outcome) return [outcome === "no-path" ? "No path" : "Gave up", "failed"];
  if (!carved) return ["carving…", ""];
  return [solveSteps > 0 ? "searching…" : "carved", ""];
}

export class PaneCard {
  #store;
  #index;
  #picks = {
    gen: make("button", { class: "pick gen" }),
    solve: make("button", { class: "pick solve" }),
  };
  #tune = make("button", { class: "square quiet tune", "aria-label": "Options" }, icon("sliders"));
  #close = make(
    "button",
    { class: "square quiet close", "aria-label": "Close this pane", title: "Close this pane" },
    icon("close"),
  );
  #counts = make("span", { class: "counts" });
  #verdict = make("span", { class: "verdict" });
  #countNames = "";

  /** The space that the engine draws the maze in. */
  viewport = make("div", { class: "viewport" });

  /**
   * @param {Store} store
   * @param {number} index
   */
  constructor(store, index) {
    this.#store = store;
    this.#index = index;
    const { gen, solve } = this.#picks;
    this.element = make(
      "section",
      { class: "pane", "aria-label": `Pane ${index + 1}` },
      make(
        "header",
        {},
        gen,
        make("span", { class: "then" }, "then"),
        solve,
        this.#tune,
        this.#close,
      ),
      this.viewport,
      make("footer", {}, this.#counts, this.#verdict),
    );

    for (const role of ROLES) {
      const button = this.#picks[role];
      button.ariaHasPopup = "menu";
      button.disabled = isEmbedded;
      button.addEventListener("click", () =>
        openPicker(store, role, store.scene[role][index].id, button, (id) =>
          this.#change(role, { id, options: {} }),
        ),
      );
    }
    this.#tune.addEventListener("click", () =>
      openOptions(store, index, this.#tune, (role, pick) => this.#change(role, pick)),
    );
    this.#close.addEventListener("click", () => {
      store.edit(
        { gen: store.scene.gen.toSpliced(index, 1), solve: store.scene.solve.toSpliced(index, 1) },
        "here",
      );
    });
  }

  /**
   * @param {Role} role
   * @param {Pick} pick
   */
  #change(role, pick) {
    this.#store.edit(
      { [role]: this.#store.scene[role].with(this.#index, pick) },
      role === "gen" ? "start" : "solving",
    );
  }

  showScene() {
    const store = this.#store;
    for (const role of ROLES) {
      const title = titleOf(store, role, store.scene[role][this.#index]);
      const button = this.#picks[role];
      if (button.textContent !== title)
        button.replaceChildren(make("span", {}, title), icon("down"));
      const other = role === "gen" ? "solve" : "gen";
      button.classList.toggle("shared", !varies(store.scene[role]) && varies(store.scene[other]));
      button.title = button.ariaLabel = `${role === "gen" ? "Generator" : "Solver"}: ${title}`;
    }
    const picks = ROLES.map((role) => ({ role, ...store.scene[role][this.#index] }));
    this.#tune.disabled = picks.every(
      ({ role, id }) => store.algorithm(role, id).options.length === 0,
    );
    this.#tune.title = this.#tune.disabled ? "These algorithms have no options" : "Options";
    this.#tune.classList.toggle(
      "changed",
      picks.some(({ options }) => Object.keys(options).length > 0),
    );
    this.#close.hidden = store.scene.gen.length === 1;
  }

  /** @param {PaneStatus} status */
  showStatus(status) {
    const names = Object.keys(status.counts);
    if (names.join() !== this.#countNames) {
      this.#countNames = names.join();
      this.#counts.replaceChildren(
        ...names.flatMap((name, index) => [`${index > 0 ? " · " : ""}${name} `, make("b")]),
      );
    }
    names.forEach((name, index) =>
      setText(this.#counts.children[index], formatNumber(status.counts[name])),
    );
    const [text, tone] = verdictOf(status);
    setText(this.#verdict, text);
    setAttribute(this.#verdict, "class", `verdict ${tone}`);
  }
}
