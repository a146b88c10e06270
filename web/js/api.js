// window.clew, the page's public interface. docs/links.md describes it.

/** @import { Store } from "./store.js" */

/** @param {Store} store */
export function publishApi(store) {
  const clew = Object.freeze({
    /**
     * @param {object | string} scene An object, or its JSON text.
     * @returns {boolean} Whether it was accepted. If not, `state().error` says why.
     */
    load(scene) {
      try {
        return store.openJson(
          typeof scene === "string" ? scene : (JSON.stringify(scene) ?? "null"),
        );
      } catch (error) {
        if (!(error instanceof TypeError)) throw error;
        store.setProblem({ field: "", message: "The scene cannot be written as JSON." }, "link");
        return false;
      }
    },
    state: () => ({ ...store.engine.send("state"), error: store.problem?.message ?? null }),
    scene: () => structuredClone(store.scene),
  });
  Object.assign(window, { clew });
}
