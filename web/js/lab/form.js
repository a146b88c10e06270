// The experiment's form, which reads and writes the fields of its link.

import { find, input, make } from "../shell/dom.js";
import { titleOf } from "../shell/titles.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Role } from "../shell/types.js" */

/** @type {Role[]} */
const ROLES = ["gen", "solve"];

/** The code of the experiment on show, which its algorithms are named after. @type {{ name: string }[]} */
let code = [];

/**
 * The name of an algorithm as a link spells it, with any options.
 * @param {Store} store
 * @param {Role} role
 * @param {string} spelling
 */
export function nameOf(store, role, spelling) {
  const [id, ...options] = spelling.split(":");
  return titleOf(
    store,
    role,
    {
      id,
      options: Object.fromEntries(options.map((option) => option.split("="))),
    },
    code,
  );
}

export class ExperimentForm {
  #store;
  /** @type {string | undefined} */
  #packedCode;
  /** The floors, crossings or graph of the experiment on show, which last while its shape does. */
  #amounts = { shape: "", fields: /** @type {string[]} */ ([]) };
  element = find("#experiment", HTMLFormElement);
  #shape = find("#lab-shape", HTMLSelectElement);

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#shape.append(
      ...store.catalogue.shapeDetails.map(({ id, name }) =>
        make("option", { value: id, hidden: id === "digraph" ? "" : undefined }, name),
      ),
    );
    this.#shape.addEventListener("change", () => {
      for (const role of ROLES) this.#list(role, this.#ticked(role));
    });
  }

  /** @param {Role} role */
  #ticked(role) {
    return new FormData(this.element).getAll(role).map(String);
  }

  /**
   * Lists the algorithms for the shape. If none of the wanted ones is among them, it ticks a few.
   * @param {Role} role
   * @param {string[]} wanted
   */
  #list(role, wanted) {
    const ids = this.#store.catalogue[role === "gen" ? "generators" : "solvers"]
      .filter(({ shapes }) => shapes.includes(this.#shape.value))
      .map(({ id }) => id);
    const kept = wanted.filter((spelling) => [...ids, "own"].includes(spelling.split(":")[0]));
    const ticked = kept.length === 0 && wanted.length > 0 ? ids.slice(0, 3) : kept;
    const labels = [...new Set([...ids, ...kept])].map((value) => {
      const box = make("input", { type: "checkbox", name: role, value });
      box.checked = ticked.includes(value);
      return make("label", { class: "check" }, box, nameOf(this.#store, role, value));
    });
    find(`[data-lab="${role}"] .ticks`, HTMLElement).replaceChildren(...labels);
  }

  /** @param {import("../shell/lab-types.js").Plan} plan */
  show({ fields, code: named }) {
    code = named;
    this.#packedCode = fields.code;
    const given = ["floors", "weave", "drawing"].filter((name) => name in fields);
    this.#amounts = { shape: fields.shape, fields: given.map((name) => `${name}=${fields[name]}`) };

    this.#shape.value = fields.shape;
    for (const name of ["sizes", "seeds", "loops"]) input(`lab-${name}`).value = fields[name];
    find("#lab-terrain", HTMLSelectElement).value = fields.terrain.split(",").toSorted().join();
    for (const role of ROLES) this.#list(role, fields[role].split(",").filter(Boolean));
  }

  link() {
    const data = new FormData(this.element);
    const names = ["shape", "sizes", "seeds", "loops", "terrain", ...ROLES];
    const valueOf = (/** @type {string} */ name) =>
      data
        .getAll(name)
        .join(",")
        .replace(/\s*,\s*/g, ",")
        .trim();
    const fields = names.map((name) => `${name}=${encodeURIComponent(valueOf(name))}`);
    if (this.#amounts.shape === this.#shape.value) fields.push(...this.#amounts.fields);
    if (this.#packedCode) fields.push(`code=${this.#packedCode}`);
    // Only a maze with loops can tell solvers' paths apart, so one of those is plotted first.
    const looped = valueOf("loops")
      .split(",")
      .find((share) => /^[1-9]\d*$/.test(share));
    return `#${[...fields, ...(looped ? [`show-loops=${looped}`] : [])].join("&")}`;
  }
}
