// The ways into opening and exporting. What lies behind them is loaded on first use.

import { byId } from "../dom.js";
import { onFirstUse } from "../first-use.js";
import { takesText } from "../focus.js";

/** @import { Store } from "../store.js" */
/** @import { Tabs } from "../tabs.js" */

/** @param {File} file */
const openingOf = (file) =>
  file
    .slice(0, 2000)
    .text()
    .catch(() => "");

/**
 * @param {Store} store
 * @param {Tabs} tabs
 */
export function setUpFiles(store, tabs) {
  /** @type {<T>(load: () => Promise<T>) => () => Promise<T | undefined>} */
  const once = (load) => onFirstUse(store, load);
  /** @type {() => Promise<((files: File[]) => void) | undefined>} */
  const opener = once(async () => (await import("./open.js")).setUpOpening(store, tabs, open));
  const exporter = once(async () => (await import("./export.js")).setUpExport(store, tabs));
  const yourWork = once(async () => (await import("../work/dialog.js")).setUpWork(tabs));
  store.books = once(async () => (await import("./book/dialog.js")).setUpBook(store));
  /** @param {File[]} files */
  const open = async (files) => {
    const opening = files.length === 1 ? await openingOf(files[0]) : "";
    if (/"format":\s*"clew-work"/.test(opening)) return (await yourWork())?.(files[0]);
    if (/"clew-book"|"sections"\s*:/i.test(opening))
      return (await store.books())?.({ file: files[0] });
    if (/"clew-lesson"|"slides"\s*:|^\s*\S*[#&](lesson|tour)=/.test(opening)) {
      if (tabs.name !== "watch") tabs.watch(JSON.stringify(store.scene));
      return (await store.lessons())?.openFile(files[0]);
    }
    (tabs.current?.files?.open ?? (await opener()))?.(files);
  };

  /** @param {File[]} files */
  const receive = (files) => {
    const take = tabs.current?.takePicture;
    const isPicture = files.length === 1 && files[0].type.startsWith("image/");
    if (take && isPicture && !document.querySelector("#open[open]"))
      take(files[0], () => open(files));
    else open(files);
  };

  byId("show-open").addEventListener("click", () => open([]));
  document.addEventListener("click", async ({ target }) => {
    if (target instanceof Element && target.closest(".show-work")) (await yourWork())?.();
  });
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
    receive(files);
  });
  document.addEventListener("paste", (event) => {
    const isForMaze = event.target === document.querySelector("#open-paste");
    if (!event.clipboardData || (takesText(event.target) && !isForMaze)) return;
    // A spreadsheet copies its cells as a picture too, but the text is exact.
    const text = event.clipboardData.getData("text/plain");
    const files = [...event.clipboardData.files];
    const useText = text.trim() && (files.length === 0 || text.includes("\t"));
    if (!useText && files.length === 0) return;
    event.preventDefault();
    receive(useText ? [new File([text], "Pasted text")] : files);
  });
}
