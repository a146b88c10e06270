// The item that an editor has open. With none, its next edit makes a new one.

import { isSame } from "./items.js";
import { work } from "./work.js";

/** @import { Contents, ItemOf, Kind } from "./items.js" */

/** @template {Kind} K */
export class OpenItem {
  #kind;
  /** @type {ItemOf<K> | undefined} */
  #item;

  /** @param {K} kind */
  constructor(kind) {
    this.#kind = kind;
    work.onChange(() => this.#rememberKey());
  }

  get item() {
    return this.#item?.deleted ? undefined : this.#item;
  }

  /** Holding one writes nothing. @param {ItemOf<K> | undefined} item */
  hold(item) {
    this.#item = item;
    this.#rememberKey();
  }

  /**
   * Of the items that pass a test: the one that is open, or that this window had open before a reload,
   * or else the newest.
   * @param {(content: Contents[K]) => boolean} [test]
   */
  find(test = () => true) {
    const passing = work.all(this.#kind).filter(({ content }) => test(content));
    const key = this.#rememberKey();
    return passing.find((item) => item.key === key) ?? passing.at(0);
  }

  /**
   * @param {Contents[K]} content
   * @param {string} [name] For a new item.
   */
  save(content, name) {
    const { item } = this;
    if (!item) this.hold(work.add(this.#kind, content, { name }));
    else if (!isSame(item.content, content)) work.change(item, { content, time: Date.now() });
  }

  /** Before it is cleared: leaves a copy among the deleted items, which outlasts the editor's undo. */
  keepCopy() {
    const { item } = this;
    if (item) work.add(this.#kind, item.content, { name: `${item.name}, earlier`, deleted: true });
  }

  /** Each window remembers its own, so that a reload does not bring up another's. */
  #rememberKey() {
    const name = `clew.open-${this.#kind}`;
    try {
      if (this.item) sessionStorage.setItem(name, this.item.key);
      return sessionStorage.getItem(name);
    } catch {
      return this.item?.key;
    }
  }
}
