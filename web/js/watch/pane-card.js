// One pane's card: its menus above the maze, and its counts below.

import { codeOf } from "../shell/code/picks.js";
import { icon, make, setAttribute, setText } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { onFirstUse, withPart } from "../shell/first-use.js";
import { formatNumber } from "../shell/numbers.js";
import { titleOf, varies, verdictOf } from "../shell/titles.js";
import { showCarvers } from "./compare.js";
import { chooseGenerator, chooseProblem } from "./maze-choice.js";

/** @import { Store } from "../shell/store.js" */
/** @import { PaneStatus, Pick, Role } from "../shell/types.js" */

/** @type {Role[]} */
const ROLES = ["gen", "solve"];

export class PaneCard {
  #store;
  #index;
  #picks = {
    gen: make("button", { class: "pick gen" }),
    solve: make("button", { class: "pick solve" }),
  };
  #tune = make("button", { class: "square quiet tune", "aria-label": "Options" }, icon("sliders"));
  #edit = make(
    "button",
    { class: "square quiet code", "aria-label": "Edit the code", title: "Edit the code" },
    icon("code"),
  );
  #close = make(
    "button",
    { class: "square quiet close", "aria-label": "Close this pane", title: "Close this pane" },
    icon("close"),
  );
  #counts = make("span", { class: "counts" });
  #verdict = make("span", { class: "verdict" });
  #tick = make("input", { type: "checkbox" });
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
        make("label", { class: "check" }, this.#tick),
        gen,
        make("span", { class: "then" }, "then"),
        solve,
        this.#tune,
        this.#edit,
        this.#close,
      ),
      this.viewport,
      make("footer", {}, this.#counts, this.#verdict),
    );

    const loadPicker = onFirstUse(store, () => withPart(store, "previews", import("./picker.js")));
    const loadOptions = onFirstUse(store, () => import("./options.js"));
    for (const role of ROLES) {
      const button = this.#picks[role];

      button.disabled = isEmbedded;
      button.addEventListener("click", async () => {
        if (store.scene.sheet) return showCarvers(store, [store.scene.gen[index]]);
        (await this.#ifStillOpen(loadPicker()))?.openPicker(
          store,
          role,
          index,
          button,
          (id, isProblem) =>
            isProblem ? chooseProblem(store, id) : this.#change(role, { id, options: {} }),
        );
      });
    }
    this.#tune.addEventListener("click", async () =>
      (await this.#ifStillOpen(loadOptions()))?.openOptions(
        store,
        index,
        this.#tune,
        (role, pick) => this.#change(role, pick),
      ),
    );
    this.#edit.addEventListener("click", async () =>
      (await this.#ifStillOpen(store.own()))?.edit(this.#roleOfCode() ?? "solve", index),
    );
    this.#close.addEventListener("click", () => {
      const { scene } = store;
      const lists = Object.entries({ gen: scene.gen, solve: scene.solve, layers: scene.layers });
      const rest = lists.map(([field, list]) => [field, list?.toSpliced(index, 1)]);
      store.edit(Object.fromEntries(rest), "here");
    });
  }

  /**
   * The pane may be closed while a part of the page loads.
   * @template T
   * @param {Promise<T> | T} loading
   */
  async #ifStillOpen(loading) {
    const loaded = await loading;
    return this.element.isConnected ? loaded : undefined;
  }

  /**
   * @param {Role} role
   * @param {Pick} pick
   */
  async #change(role, pick) {
    if (!this.element.isConnected) return;
    const store = this.#store;
    const { heuristic } = store.scene.solve[this.#index].options;
    if (pick.id === "own" || (pick.options.heuristic === "own" && heuristic !== "own")) {
      const task = pick.id !== "own" ? "heuristic" : role === "gen" ? "generate" : "solve";
      document.querySelector("#options")?.closest("dialog")?.close();
      return (await this.#ifStillOpen(store.own()))?.begin(task, this.#index);
    }
    if (pick.options.heuristic !== "own") delete pick.options.n;
    if (role === "gen") return chooseGenerator(store, this.#index, pick);
    store.edit({ solve: store.scene.solve.with(this.#index, pick) }, "solving");
  }

  #roleOfCode() {
    return ROLES.findLast(
      (role) => (codeOf(this.#store.scene, role, this.#index)?.language ?? "trace") !== "trace",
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
      const { sheet } = store.scene;
      button.ariaHasPopup = sheet ? null : "menu";
      button.title =
        button.ariaLabel = `${sheet ? "Open" : role === "gen" ? "Maze:" : "Solver:"} ${title}`;
      if (role === "gen") this.#tick.ariaLabel = `Compare ${title}`;
    }
    const picks = ROLES.map((role) => ({ role, ...store.scene[role][this.#index] }));
    this.#tune.disabled = picks.every(
      ({ role, id }) => store.algorithm(role, id).options.length === 0,
    );
    this.#edit.hidden = isEmbedded || !this.#roleOfCode();
    this.#tune.hidden = this.#tune.disabled && !this.#edit.hidden;
    this.#tune.title = this.#tune.disabled ? "These algorithms have no options" : "Options";
    this.#tune.classList.toggle(
      "changed",
      picks.some(({ id, options }) => id !== "own" && Object.keys(options).length > 0),
    );
    this.element.classList.toggle("unsolved", picks[1].id === store.catalogue.none.id);
    this.element.classList.toggle("drawn", picks[0].id === store.catalogue.drawn.id);
    this.#close.hidden = store.scene.gen.length === 1;
  }

  /** @param {PaneStatus} status */
  showStatus(status) {
    const names = Object.keys(status.counts);
    if (names.join() !== this.#countNames) {
      this.#countNames = names.join();
      this.#counts.replaceChildren(
        ...names.map((name, index) =>
          make("span", {}, `${index > 0 ? " · " : ""}${name} `, make("b")),
        ),
      );
    }
    names.forEach((name, index) =>
      setText(this.#counts.children[index].children[0], formatNumber(status.counts[name])),
    );
    const [text, tone] = verdictOf(status, this.#store.report.rough);
    setText(this.#verdict, text);
    setAttribute(this.#verdict, "class", `verdict ${tone}`);
  }
}
