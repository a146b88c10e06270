// The ways into opening and exporting. What lies behind them is loaded on first use.

import { byId } from "../dom.js";

/** @import { Store } from "../store.js" */
/** @import { Tabs } from "../tabs.js" */

/**
 * @param {Store} store
 * @param {Tabs} tabs
 */
export function setUpFiles(store, tabs) {
  /**
   * @template T
   * @param {() => Promise<T>} load
   * @returns {() => Promise<T | undefined>}
   */
  const once = (load) => {
    /** @type {Promise<T | undefined> | undefined} */
    let loading;
    return () =>
      (loading ??= load().catch((error) => {
        loading = undefined;
        store.setProblem(
          { field: "", message: "That part of Clew failed to load. Check your connection." },
          "link",
        );
        return void console.error(error);
      }));
  };
  const opener = once(async () => (await import("./open.js")).setUpOpening(tabs));
  const exporter = once(async () => (await import("./export.js")).setUpExport(store, tabs));
  /** @param {File[]} files */
  const open = async (files) => (tabs.current?.files?.open ?? (await opener()))?.(files);

  byId("show-open").addEventListener("click", () => open([]));
  byId("show-export").addEventListener("click", async () =>
    (tabs.current?.files?.export ?? (await exporter()))?.(),
  );

  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    open(files);
  });
  document.addEventListener("paste", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("input:not([type=checkbox], [type=range]), textarea");
    if (!event.clipboardData || (typing && event.target !== byId("open-paste"))) return;
    // A spreadsheet copies its cells as a picture too, but the text is exact.
    const text = event.clipboardData.getData("text/plain");
    const files = [...event.clipboardData.files];
    const useText = text.trim() && (files.length === 0 || text.includes("\t"));
    if (!useText && files.length === 0) return;
    event.preventDefault();
    open(useText ? [new File([text], "Pasted text")] : files);
  });
}
