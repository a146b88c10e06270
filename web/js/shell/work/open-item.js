// The item that an editor has open. With none, its next edit makes a new one.

import { isSame } from "./items.js";
import { work } from "./work.js";

/** @import { Contents, ItemOf, Kind } from "./items.js" */

/** @param {object} content */
const sizeOf = (content) => JSON.stringify(content).length;

/** @template {Kind} K */
export class OpenItem {
  #kind;
  /** @type {ItemOf<K> | undefined} */
  #item;
  #isCut;
  /** The content as it was when it last grew, until a copy of that is kept. @type {Contents[K] | undefined} */
  #fullest;

  /**
   * @param {K} kind
   * @param {(before: Contents[K], after: Contents[K]) => boolean} [isCut] Whether edits have removed
   * enough for a copy to be kept.
   */
  constructor(kind, isCut = () => false) {
    this.#kind = kind;
    this.#isCut = isCut;
    work.onChange(() => this.#rememberKey());
  }

  get item() {
    return this.#item?.deleted ? undefined : this.#item;
  }

  /** Holding one writes nothing. @param {ItemOf<K> | undefined} item */
  hold(item) {
    this.#item = item;
    this.#fullest = item?.content;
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
    if (!item) return this.hold(work.add(this.#kind, content, { name }));
    if (isSame(item.content, content)) return;
    if (this.#fullest && this.#isCut(this.#fullest, content)) {
      this.keepCopy(this.#fullest);
      // What was pasted in its place is worth a copy too, but what is left of rubbing out is not.
      this.#fullest = this.#isCut(content, this.#fullest) ? content : undefined;
    } else if (sizeOf(content) > sizeOf(item.content)) {
      this.#fullest = content;
    }
    work.change(item, { content, time: Date.now() });
  }

  /** Before it is cleared: leaves a copy among the deleted items, which outlasts the editor's undo. */
  keepCopy(content = this.item?.content) {
    const { item } = this;
    if (item && content)
      work.add(this.#kind, content, { name: `${item.name}, earlier`, deleted: true });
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
