// window.clew, the page's public interface. clew.d.ts describes it.

/** @import { Store } from "./store.js" */

/** @import { Tabs } from "./tabs.js" */

/**
 * @param {Store} store
 * @param {Tabs} tabs
 */
export function publishApi(store, tabs) {
  /** @type {import("../../clew.d.ts").Clew} */
  const clew = {
    load(scene) {
      try {
        const json = typeof scene === "string" ? scene : (JSON.stringify(scene) ?? "null");
        const before = store.shown;
        if (!tabs.watch(json)) return false;
        const trust = () => store.scene.code?.forEach(({ source }) => store.trusted.add(source));
        if (store.shown === before) trust();
        else store.shown.then((isShown) => isShown && trust());
        return true;
      } catch (error) {
        if (!(error instanceof TypeError)) throw error;
        store.setProblem({ field: "", message: "The scene cannot be written as JSON." }, "link");
        return false;
      }
    },
    state() {
      const watch = store.engine.send("state");
      const other = store.viewers.get(tabs.name)?.state();
      const busy =
        tabs.loading || store.loading > 0 || (tabs.name === "watch" ? watch : other)?.busy === true;
      return {
        ...watch,
        ...(other && { [tabs.name]: other }),
        tab: /** @type {import("../../clew.d.ts").State["tab"]} */ (tabs.name),
        busy,
        error: store.problem?.message ?? null,
      };
    },
    scene: () => structuredClone(store.scene),
  };
  window.clew = Object.freeze(clew);
  dispatchEvent(new Event("clewready"));
}
