// The dialog in which a list is typed, pasted, opened and edited.

import { byId, find, icon, input, make } from "../shell/dom.js";
import { FileWorker, reportingTo } from "../shell/files/file-worker.js";
import { isSame } from "../shell/work/items.js";

/** @import { Entry, List } from "../shell/crossword-types.js" */
/** @import { Sender } from "../shell/module.js" */

/** @typedef {"edited" | "extended" | "replaced"} How */

const SHOWN_AS_READ = 2;

/**
 * @param {Sender<"crossword">} send
 * @param {List[]} themes
 * @param {(list: List, how: How) => void} use Throws a Refusal if the list will not do.
 * @returns {(list: List | undefined, files: File[]) => void} Opens it on a list, or to begin one.
 */
export function setUpWords(send, themes, use) {
  const dialog = find("#cw-words", HTMLDialogElement);
  const error = find(".field-error", HTMLElement, dialog);
  const body = find("tbody", HTMLElement, dialog);
  const text = find("#cw-text", HTMLTextAreaElement);
  const [sheet, separator, first] = ["sheet", "separator", "first"].map((id) =>
    find(`#cw-${id}`, HTMLSelectElement),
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

  /** @returns {Entry[]} */
  const entries = () =>
    [...body.children]
      .map(
        (row) =>
          /** @type {Entry} */ ([...row.querySelectorAll("input")].map(({ value }) => value)),
      )
      .filter((entry) => entry.join("").trim());
  const table = () => ({ title: input("cw-name").value, entries: entries() });
  /** @param {How} [how] */
  const useTable = (how = "edited") =>
    attempt(() => {
      const list = table();
      isAnother ||= how === "replaced";
      isRefused = true;
      undo.disabled = false;
      use(list, isAnother ? "replaced" : how);
      isRefused = isAnother = false;
      // The list that was replaced is still in Your work.
      past = [...(how === "replaced" ? [] : past), list];
      undo.disabled = past.length < 2;
    });

  /** @param {Entry} entry */
  const rowOf = ([answer, clue]) => {
    const remove = make(
      "button",
      { class: "square quiet", "aria-label": `Remove ${answer || "this word"}` },
      icon("bin"),
    );
    const row = make(
      "tr",
      {},
      make("td", {}, make("input", { value: answer, "aria-label": "Answer", autocomplete: "off" })),
      make("td", {}, make("input", { value: clue, "aria-label": "Clue", autocomplete: "off" })),
      make("td", {}, remove),
    );
    remove.addEventListener("click", () => {
      (row.nextElementSibling?.querySelector("button") ?? byId("cw-add")).focus();
      row.remove();
      useTable();
    });
    return row;
  };
  /** @param {List} list */
  const showTable = (list) => {
    input("cw-name").value = list.title;
    body.replaceChildren(...list.entries.map(rowOf));
  };

  const readSource = () => {
    const source = sources[Math.max(sheet.selectedIndex, 0)];
    read = undefined;
    byId("cw-reading").hidden = !source;
    byId("cw-understood").textContent = "";
    for (const id of ["cw-replace", "cw-append"]) byId(id).hidden = true;
    if (!source) return;
    const {
      title,
      entries: found,
      understood,
      notices,
    } = send("read", { separator: separator.value, first: first.value, bytes: source.data });
    read = { title: title || source.name, entries: found };
    const samples = read.entries
      .slice(0, SHOWN_AS_READ)
      .map(([answer, clue]) => [answer.toUpperCase(), clue].filter(Boolean).join(" · "));
    byId("cw-understood").textContent = [
      [`Read ${understood}.`, ...notices].join(" "),
      ...samples,
    ].join("\n");
    for (const id of ["cw-replace", "cw-append"]) byId(id).hidden = false;
  };
  /** @param {typeof sources} found */
  const offer = (found) => {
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
      separator.value = first.value = text.value = "";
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
        ? { title: read.title || own, entries: read.entries }
        : { title: typed, entries: [...entries(), ...read.entries] },
    );
    // A workbook's other sheets stay on offer.
    if (sources.length === 1) offer([]);
    isWaiting = false;
    text.value = "";
    useTable(how);
  };

  byId("cw-choose").addEventListener("click", () => input("cw-file").click());
  input("cw-file").addEventListener("change", () => {
    openFile(input("cw-file").files?.[0]);
    input("cw-file").value = "";
  });
  text.addEventListener("input", () =>
    attempt(() => offer(text.value.trim() ? [{ name: "", data: text.value }] : [])),
  );
  for (const select of [sheet, separator, first])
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
  for (const edited of [body, byId("cw-name")]) edited.addEventListener("change", () => useTable());
  byId("cw-add").addEventListener("click", () =>
    find("input", HTMLElement, body.appendChild(rowOf(["", ""]))).focus(),
  );
  dialog.addEventListener("close", () => {
    fileWorker.stop();
    // Esc leaves a field without its change being reported.
    if (!isRefused && !isSame(table(), past.at(-1))) useTable();
  });

  return (list, [file]) => {
    const wanted = { title: list?.title ?? "", entries: list?.entries ?? [] };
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
