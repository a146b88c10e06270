// window.clew, the page's public interface. docs/links.md describes it.

/** @import { Store } from "./store.js" */

/** @import { Tabs } from "./tabs.js" */

/**
 * @param {Store} store
 * @param {Tabs} tabs
 */
export function publishApi(store, tabs) {
  const clew = Object.freeze({
    /**
     * @param {object | string} scene An object, or its JSON text.
     * @returns {boolean} Whether it was accepted. If not, `state().error` says why.
     */
    load(scene) {
      try {
        return tabs.watch(typeof scene === "string" ? scene : (JSON.stringify(scene) ?? "null"));
      } catch (error) {
        if (!(error instanceof TypeError)) throw error;
        store.setProblem({ field: "", message: "The scene cannot be written as JSON." }, "link");
        return false;
      }
    },
    state() {
      const watch = store.engine.send("state");
      const other = store.viewers.get(tabs.name)?.state();
      const busy = tabs.loading || (other ?? watch).busy;
      return {
        ...watch,
        ...(other && { [tabs.name]: other }),
        tab: tabs.name,
        busy,
        error: store.problem?.message ?? null,
      };
    },
    scene: () => structuredClone(store.scene),
  });
  Object.assign(window, { clew });
}
