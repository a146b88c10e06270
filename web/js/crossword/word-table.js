// A table of answers and clues, in which each cell can be edited and a doubtful row says why.

import { icon, make } from "../shell/dom.js";

/** @import { Entry } from "../shell/crossword-types.js" */

export class WordTable {
  #body;
  #doubtsAbout;
  #onChange;

  /**
   * @param {HTMLElement} body
   * @param {(entries: Entry[]) => string[]} doubtsAbout
   * @param {() => void} onChange
   */
  constructor(body, doubtsAbout, onChange) {
    this.#body = body;
    this.#doubtsAbout = doubtsAbout;
    this.#onChange = onChange;
    body.addEventListener("change", ({ target }) =>
      this.#changed(/** @type {Element} */ (target).closest("tr")),
    );
  }

  /** Without the rows that are empty. */
  get entries() {
    return this.#filled().map(({ entry }) => entry);
  }

  /**
   * @param {Entry[]} entries
   * @param {string[]} [doubts] The reader's own, which stay with a row until it is edited.
   */
  show(entries, doubts = []) {
    const general = this.#doubtsAbout(entries);
    this.#body.replaceChildren(
      ...entries.map((entry, index) =>
        this.#rowOf(entry, doubts[index] === general[index] ? "" : doubts[index]),
      ),
    );
    this.#mark();
  }

  addRow() {
    this.#body
      .appendChild(this.#rowOf(["", ""]))
      .querySelector("input")
      ?.focus();
  }

  #filled() {
    return [...this.#body.querySelectorAll("tr")]
      .map((row) => ({
        row,
        entry: /** @type {Entry} */ ([...row.querySelectorAll("input")].map(({ value }) => value)),
      }))
      .filter(({ entry }) => entry.join("").trim());
  }

  #mark() {
    const filled = this.#filled();
    const doubts = this.#doubtsAbout(filled.map(({ entry }) => entry));
    filled.forEach(({ row }, index) => {
      const doubt = doubts[index] || row.dataset.doubt;
      row.classList.toggle("doubtful", Boolean(doubt));
      row.querySelector("small")?.replaceChildren(doubt ? `It ${doubt}.` : "");
    });
  }

  /** @param {HTMLElement | null} row */
  #changed(row) {
    delete row?.dataset.doubt;
    this.#mark();
    this.#onChange();
  }

  /** @param {Entry} entry */
  #rowOf([answer, clue], doubt = "") {
    /** @type {(value: string, name: string) => HTMLElement} */
    const cellOf = (value, name) =>
      make(
        "td",
        {},
        make("input", { value, "aria-label": name, autocomplete: "off", dir: "auto" }),
      );
    const remove = make(
      "button",
      { class: "square quiet", "aria-label": `Remove ${answer || "this word"}` },
      icon("bin"),
    );
    const row = make(
      "tr",
      { "data-doubt": doubt },
      cellOf(answer, "Answer"),
      cellOf(clue, "Clue"),
      make("td", {}, remove),
    );
    row.cells[1].append(make("small"));
    remove.addEventListener("click", () => {
      const next = row.nextElementSibling ?? row.previousElementSibling;
      (next?.querySelector("button") ?? this.#body.closest("dialog"))?.focus();
      row.remove();
      this.#changed(null);
    });
    return row;
  }
}
