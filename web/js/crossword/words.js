// The dialog in which a list is typed, pasted, opened and edited.

import { byId, find, icon, input, make } from "../dom.js";
import { Courier, reportingTo } from "../files/courier.js";

/** @import { Studio } from "./studio.js" */
/** @import { Entry, List } from "./types.js" */

const SHOWN_AS_READ = 2;

/**
 * @param {Studio} studio
 * @param {(list: List, isNew: boolean) => void} use Throws a Refusal if the list will not do.
 * @returns {(list: List, files: File[]) => void} Opens it.
 */
export function setUpWords(studio, use) {
  const dialog = find("#cw-words", HTMLDialogElement);
  const error = find(".field-error", HTMLElement, dialog);
  const body = find("tbody", HTMLElement, dialog);
  const text = find("#cw-text", HTMLTextAreaElement);
  const [sheet, separator, first] = ["sheet", "separator", "first"].map((id) =>
    find(`#cw-${id}`, HTMLSelectElement),
  );
  const courier = new Courier();
  /** The file's sheets, or the file or the typed text alone. @type {{ name: string, data: Uint8Array | string }[]} */
  let sources = [];
  /** @type {List | undefined} */
  let read;
  /** A table that was refused stays, to be put right. */
  let isRefused = false;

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
  const useTable = (isNew = false) =>
    attempt(() => {
      isRefused = true;
      use({ title: input("cw-name").value, entries: entries() }, isNew);
      isRefused = false;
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
    } = studio.ask("read", { separator: separator.value, first: first.value }, source.data);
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
      offer(await courier.run("wordLists", { file }));
    });
  /** @param {(list: List) => List} merged */
  const take = (merged) => () => {
    if (!read) return;
    showTable(merged(read));
    // A workbook's other sheets stay on offer.
    if (sources.length === 1) offer([]);
    text.value = "";
    useTable(true);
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
  byId("cw-replace").addEventListener(
    "click",
    take((list) => list),
  );
  byId("cw-append").addEventListener(
    "click",
    take((list) => ({ title: input("cw-name").value, entries: [...entries(), ...list.entries] })),
  );
  for (const edited of [body, byId("cw-name")]) edited.addEventListener("change", () => useTable());
  byId("cw-add").addEventListener("click", () =>
    find("input", HTMLElement, body.appendChild(rowOf(["", ""]))).focus(),
  );
  dialog.addEventListener("close", () => courier.stop());

  return (list, [file]) => {
    if (!isRefused && !dialog.open) showTable(list);
    dialog.showModal();
    openFile(file);
  };
}
