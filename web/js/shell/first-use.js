// Loads a part of the page when it is first wanted.

/** @import { Store } from "./store.js" */

/**
 * @template T
 * @param {Store} store
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T | undefined>} If loading fails it says so, and the next call tries again.
 */
export function onFirstUse(store, load) {
  /** @type {Promise<T | undefined> | undefined} */
  let loading;
  const attempt = async () => {
    store.loading += 1;
    try {
      return await load();
    } catch (error) {
      loading = undefined;
      const message = "That part of Clew failed to load. Check your connection and reload.";
      store.setProblem({ field: "", message }, "link");
      console.error(error);
    } finally {
      store.loading -= 1;
    }
  };
  return () => (loading ??= attempt());
}

/**
 * A script, with the C++ that it sends commands to.
 * @template T
 * @param {Store} store
 * @param {import("./parts.js").Part} part
 * @param {Promise<T>} script
 */
export const withPart = async (store, part, script) =>
  (await Promise.all([script, store.engine.parts.load(part)]))[0];
