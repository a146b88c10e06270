// Keeps each word list that has been edited in Your work, with its seed and its other settings.

import { isSame } from "../shell/work/items.js";
import { OpenItem } from "../shell/work/open-item.js";
import { work } from "../shell/work/work.js";

/** @import { List, Plan } from "../shell/crossword-types.js" */
/** @import { Contents, ItemOf } from "../shell/work/items.js" */

/** A list in the menu. @typedef {{ name: string, plan: Partial<Plan>, item?: ItemOf<"list"> }} Offer */

/** How many of a theme's words a puzzle has to begin with. */
export const USUAL_COUNT = 20;

export class Lists {
  #open = new OpenItem(
    "list",
    (before, after) => after.plan.entries.length < before.plan.entries.length,
  );
  #themes;

  /** @param {List[]} themes */
  constructor(themes) {
    this.#themes = themes;
  }

  /** The one being edited. There is none for a theme, or for a list that came in a link. */
  get current() {
    return this.#open.item;
  }

  get latest() {
    return this.#open.find();
  }

  /** @returns {Offer[]} */
  get offers() {
    return [
      ...work
        .all("list")
        .map((item) => ({ name: item.name, plan: { turkish: false, ...item.content.plan }, item })),
      ...this.#themes.map((theme) => ({
        name: theme.title,
        plan: { ...theme, count: USUAL_COUNT, turkish: false },
      })),
    ];
  }

  /** @param {List} list */
  isTheme({ entries }) {
    return this.#themes.some((theme) => isSame(theme.entries, entries));
  }

  /** @param {ItemOf<"list"> | undefined} item */
  hold(item) {
    this.#open.hold(item);
  }

  /**
   * Call it when a link has been opened. Unless that is of a kept list, the next edit begins a new one.
   * @param {Plan} plan
   */
  follow(plan) {
    /** @param {Contents["list"]} kept */
    const isShown = (kept) =>
      Object.entries(kept.plan).every(([name, value]) =>
        isSame(value, plan[/** @type {keyof Plan} */ (name)]),
      );
    if (!this.current || !isShown(this.current.content)) this.hold(this.#open.find(isShown));
  }

  /**
   * @param {Plan} plan
   * @param {string} [name] If it is a new list.
   */
  keep(plan, name) {
    const { current } = this;
    const title = current?.content.plan.title;
    // Its name follows its title, until it is given one of its own.
    const isNamedAfterTitle = current && (!title || current.name === title);
    if (isNamedAfterTitle && plan.title && plan.title !== title)
      work.change(current, { name: plan.title });
    this.#open.save({ plan }, name);
  }
}
