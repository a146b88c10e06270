// The dialog in which a list is typed, pasted, opened and edited.

import { byId, find, input, make } from "../shell/dom.js";
import { listEncodings } from "../shell/files/encodings.js";
import { FileWorker, reportingTo } from "../shell/files/file-worker.js";
import { counted } from "../shell/numbers.js";
import { isSame } from "../shell/work/items.js";
import { WordTable } from "./word-table.js";

/** @import { Entry, List } from "../shell/crossword-types.js" */
/** @import { Sender } from "../shell/module.js" */

/** @typedef {"edited" | "extended" | "replaced"} How */

/**
 * @param {Sender<"crossword">} send
 * @param {List[]} themes
 * @param {(list: List, how: How) => void} use Throws a Refusal if the list will not do.
 * @returns {(list: List | undefined, files: File[]) => void} Opens it on a list, or to begin one.
 */
export function setUpWords(send, themes, use) {
  const dialog = find("#cw-words", HTMLDialogElement);
  const error = find(".field-error", HTMLElement, dialog);
  const turkish = input("cw-turkish");
  const text = find("#cw-text", HTMLTextAreaElement);
  const [sheet, separator, first, encoding] = ["sheet", "separator", "first", "encoding"].map(
    (id) => find(`#cw-${id}`, HTMLSelectElement),
  );
  const fileWorker = new FileWorker();
  /** The file's sheets, or the file or the typed text alone. @type {{ name: string, data: Uint8Array | string }[]} */
  let sources = [];
  /** @type {List | undefined} */
  let read;
  /** Whether words have been typed or opened, and not yet put in the table. */
  let isWaiting = false;
  /** A table that was refused stays, to be put right. */
  let isRefused = false;
  /** Whether the table is to become another list than the one in use. */
  let isAnother = false;
  /** What the table has held of this list, ending with what it holds now. @type {List[]} */
  let past = [];
  const undo = find("#cw-words-undo", HTMLButtonElement);

  /** @param {() => void | Promise<void>} work */
  const attempt = (work) => reportingTo(error, work);

  const doubtsAbout = (/** @type {Entry[]} */ entries) => send("doubts", { entries });
  const words = new WordTable(find("#cw-list-table tbody", HTMLElement), doubtsAbout, () =>
    useTable(),
  );
  const preview = new WordTable(find("#cw-found tbody", HTMLElement), doubtsAbout, () => {});
  const table = () => ({
    title: input("cw-name").value,
    entries: words.entries,
    turkish: turkish.checked,
  });
  /** @param {How} [how] */
  const useTable = (how = "edited") =>
    attempt(() => {
      const list = table();
      isAnother ||= how === "replaced";
      offerTurkish();
      isRefused = true;
      undo.disabled = false;
      use(list, isAnother ? "replaced" : how);
      isRefused = isAnother = false;
      // The list that was replaced is still in Your work.
      past = [...(how === "replaced" ? [] : past), list];
      undo.disabled = past.length < 2;
    });

  /** @param {List} list */
  const showTable = (list) => {
    input("cw-name").value = list.title;
    turkish.checked = list.turkish ?? false;
    words.show(list.entries);
    offerTurkish();
  };
  /** Only a list that may be Turkish is asked. */
  const offerTurkish = () =>
    void (byId("cw-turkish-field").hidden =
      !turkish.checked && !/[ıİğĞşŞçÇöÖüÜ]/.test(words.entries.join()));

  const hidePreview = () => {
    byId("cw-found").hidden = true;
    preview.show([], []);
  };
  const readSource = () => {
    const source = sources[Math.max(sheet.selectedIndex, 0)];
    read = undefined;
    byId("cw-reading").hidden = !source;
    byId("cw-understood").textContent = "";
    hidePreview();
    if (!source) return;
    encoding.hidden = typeof source.data === "string";
    const choices = { separator: separator.value, first: first.value, encoding: encoding.value };
    const { understood, notices, doubts, ...list } = send("read", {
      ...choices,
      bytes: source.data,
    });
    read = { ...list, title: list.title || source.name };
    const doubtful = doubts.filter(Boolean).length;
    const warning = doubtful > 0 ? [`Check the ${counted(doubtful, "marked row")}.`] : [];
    byId("cw-understood").textContent = [`Read ${understood}.`, ...notices, ...warning].join(" ");
    preview.show(list.entries, doubts);
    byId("cw-found").hidden = false;
  };
  /** @param {typeof sources} found */
  const offer = (found) => {
    // One list's settings do not bind the next.
    if (found.length === 0) separator.value = first.value = encoding.value = "";
    sources = found;
    isWaiting = found.length > 0;
    sheet.replaceChildren(...found.map(({ name }) => make("option", {}, name)));
    sheet.hidden = found.length < 2;
    readSource();
  };
  /** @param {File | undefined} file */
  const openFile = (file) =>
    attempt(async () => {
      if (!file) return;
      text.value = "";
      offer([]);
      offer(await fileWorker.run("wordLists", { file }));
    });
  /** @param {How} how */
  const take = (how) => {
    if (!read) return;
    const typed = input("cw-name").value;
    // A title that was typed stays, but a theme's own does not go with other words.
    const own = themes.some(({ title }) => title === typed) ? "" : typed;
    showTable(
      how === "replaced"
        ? { ...read, title: read.title || own, entries: preview.entries }
        : {
            title: typed,
            entries: [...words.entries, ...preview.entries],
            turkish: turkish.checked || read.turkish,
          },
    );
    // A workbook's other sheets stay on offer.
    if (sources.length === 1) offer([]);
    hidePreview();
    isWaiting = false;
    text.value = "";
    useTable(how);
  };

  byId("cw-choose").addEventListener("click", () => input("cw-file").click());
  input("cw-file").addEventListener("change", () => {
    openFile(input("cw-file").files?.[0]);
    input("cw-file").value = "";
  });
  text.addEventListener("paste", () => {
    if (text.selectionEnd - text.selectionStart === text.value.length) offer([]);
  });
  text.addEventListener("input", () =>
    attempt(() => {
      if (sources[0]?.name || typeof sources[0]?.data === "object") offer([]);
      offer(text.value.trim() ? [{ name: "", data: text.value }] : []);
    }),
  );
  listEncodings(encoding);
  sheet.addEventListener("change", () => (separator.value = first.value = ""));
  for (const select of [sheet, separator, first, encoding])
    select.addEventListener("change", () => attempt(readSource));
  byId("cw-replace").addEventListener("click", () => take("replaced"));
  byId("cw-append").addEventListener("click", () => take("extended"));
  byId("cw-done").addEventListener("click", (event) => {
    if (isWaiting) take("replaced");
    // What cannot be used stays on show, with the reason.
    if (isRefused || text.value.trim()) event.preventDefault();
  });
  undo.addEventListener("click", () => {
    if (!isRefused) past.pop();
    const earlier = /** @type {List} */ (past.pop());
    isAnother = earlier.entries.length === 0;
    showTable(earlier);
    useTable();
  });
  for (const edited of [turkish, byId("cw-name")])
    edited.addEventListener("change", () => useTable());
  byId("cw-add").addEventListener("click", () => words.addRow());
  dialog.addEventListener("close", () => {
    fileWorker.stop();
    // Esc leaves a field without its change being reported.
    if (!isRefused && !isSame(table(), past.at(-1))) useTable();
  });

  return (list, [file]) => {
    const wanted = {
      title: list?.title ?? "",
      entries: list?.entries ?? [],
      turkish: list?.turkish ?? false,
    };
    if (!dialog.open && !isSame(wanted, past.at(-1))) {
      past = [wanted];
      // A table that was left refused is not this list's, so it must not be written over it.
      isAnother = isRefused || !list;
      undo.disabled = !isRefused;
      if (!isRefused) showTable(wanted);
    }
    dialog.showModal();
    openFile(file);
  };
}
