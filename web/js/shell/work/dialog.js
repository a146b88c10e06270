// The Your work dialog: open, rename, delete and bring back, and the file that holds it all.

import { keepBestTimes } from "../best-times.js";
import { byId, find, icon, input, make, setText } from "../dom.js";
import { reportingTo } from "../files/file-worker.js";
import { addMarkup } from "../markup.js";
import { say, withdraw } from "../messages.js";
import { counted, formatNumber } from "../numbers.js";
import { readSavedFile, saveToFile } from "./file.js";
import { KINDS } from "./items.js";
import { stopThumbnails, thumbnailOf } from "./thumbnails.js";
import { work } from "./work.js";

/** @import { Tabs } from "../tabs.js" */
/** @import { Item, ItemOf, Kind } from "./items.js" */

const dates = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

/** @param {Item} item */
function summaryOf({ kind, content }) {
  if (kind === "list") return counted(content.plan.entries.length, "word");
  if (kind === "book") return counted(content.recipe.sections.length, "section");
  if (kind === "lesson") return counted(content.lesson.slides.length, "slide");
  if (kind === "code") return content.language === "js" ? "JavaScript" : "Python";
  if (kind === "program") return counted(content.source.trim().split("\n").length, "line");
  if (kind === "puzzle") {
    const squares = content.grid.replace(/^\d+ /, "").split(",").filter(Boolean).length;
    return `${formatNumber(content.written.filter(Boolean).length)} of ${formatNumber(squares)}`;
  }
  const { size = "" } = content.scene;
  return size.includes("x") ? size.replace("x", " × ") : counted(Number(size), "ring");
}

/** @type {(item: ItemOf<Kind>, changes: { name?: string, deleted?: boolean }) => void} */
const change = (item, changes) => void work.change(item, changes);

/** Adds what is not here already, and changes nothing that is. @param {File} file */
async function restore(file) {
  const { items, damaged, times } = await readSavedFile(file);
  /** @param {Item} item */
  const identityOf = ({ kind, name, content }) => JSON.stringify([kind, name, content]);
  const here = new Map(work.items.map((item) => [identityOf(item), item]));
  let added = 0;
  for (const item of items) {
    const twin = here.get(identityOf(item));
    if (twin && (!twin.deleted || item.deleted)) continue;
    if (twin) change(twin, { deleted: false });
    else work.add(item.kind, item.content, { ...item, deleted: item.deleted === true });
    added += 1;
  }
  keepBestTimes(times);
  const text = [
    `Restored ${counted(added, "item")}.`,
    added < items.length && `${counted(items.length - added, "was", "were")} here already.`,
    damaged > 0 && `${counted(damaged, "is", "are")} damaged, and could not be read.`,
  ];
  say("work", { text: text.filter(Boolean).join(" ") });
}

/**
 * @param {Tabs} tabs
 * @returns {Promise<(file?: File) => Promise<void>>} Shows it, and restores a file if given one.
 */
export async function setUpWork(tabs) {
  await addMarkup("work.html");
  const dialog = find("#work", HTMLDialogElement);
  const error = find(".field-error", HTMLElement, dialog);

  /** @param {Item} item */
  const open = (item) => {
    if (item.kind === "puzzle" && !item.content.link) {
      const text =
        "An earlier Clew kept this puzzle's letters but not its clues. Open its link, or build it again from its list, and the letters will be there.";
      return say("work", { text });
    }
    dialog.close();
    tabs.send(KINDS[item.kind].tab, { item });
  };

  /** @type {(item: Item, deleted: boolean) => void} */
  const setDeleted = (item, deleted) => {
    change(item, { deleted });
    show();
    byId("work-label").focus();
    if (!deleted) return withdraw("work");
    const action = { label: "Undo", run: () => setDeleted(item, false) };
    say("work", { text: `“${item.name}” is deleted.`, action });
  };

  /** @param {Item} item */
  const cardOf = (item) => {
    const { deleted } = item;
    const picture = make("button", { class: "picture" }, thumbnailOf(item));
    const name = make("input", { value: item.name, "aria-label": "Name", maxlength: 80 });
    const bin = make("button", { class: "square quiet" }, icon(deleted ? "undo" : "bin"));
    const label = () => {
      picture.ariaLabel = `Open ${item.name}`;
      bin.title = bin.ariaLabel = `${deleted ? "Bring back" : "Delete"} ${item.name}`;
    };
    label();
    picture.addEventListener("click", () => {
      if (deleted) change(item, { deleted: false });
      open(item);
    });
    name.addEventListener("change", () => {
      name.value = name.value.trim() || item.name;
      change(item, { name: name.value });
      label();
    });
    bin.addEventListener("click", () => setDeleted(item, !deleted));
    return make(
      "li",
      { "data-kind": item.kind },
      picture,
      make("div", { class: "row" }, name, bin),
      make("span", { class: "note" }, `${KINDS[item.kind].noun} · ${summaryOf(item)}`),
      make("span", { class: "note" }, dates.format(item.time)),
    );
  };

  const show = () => {
    const { items } = work;
    const [kept, deleted] = [false, true].map((state) =>
      items.filter((item) => item.deleted === state),
    );
    const bin = find("#work-deleted", HTMLDetailsElement);
    byId("work-items").replaceChildren(...kept.map(cardOf));
    byId("work-empty").hidden = kept.length > 0;
    bin.hidden = deleted.length === 0;
    setText(find("summary", HTMLElement, bin), `Deleted and cleared · ${deleted.length}`);
    find("ul", HTMLElement, bin).replaceChildren(...(bin.open ? deleted.map(cardOf) : []));
  };

  const showSafety = async () => {
    const isLasting = await navigator.storage?.persisted().catch(() => false);
    setText(
      byId("work-safety"),
      work.problem ||
        (isLasting
          ? "It is kept in this browser only."
          : "It is kept in this browser only, which may clear it to make room. A file is safer."),
    );
  };

  /** @param {File | undefined} file */
  const restoreFrom = (file) =>
    reportingTo(error, async () => {
      if (file) await restore(file);
      show();
    });

  work.onChange(() => dialog.open && showSafety());
  byId("work-deleted").addEventListener("toggle", show);
  byId("work-erase").addEventListener("click", () => {
    if (!confirm("Erase the deleted items for good? That cannot be undone.")) return;
    withdraw("work");
    work.eraseDeleted();
    show();
  });
  byId("work-save").addEventListener("click", () => saveToFile(work.items));
  byId("work-restore").addEventListener("click", () => input("work-file").click());
  input("work-file").addEventListener("change", async () => {
    await restoreFrom(input("work-file").files?.[0]);
    input("work-file").value = "";
  });
  dialog.addEventListener("close", () => {
    stopThumbnails();
    withdraw("work");
  });

  return async (file) => {
    await work.refresh();
    for (const other of document.querySelectorAll("dialog")) if (other !== dialog) other.close();
    if (!dialog.open) dialog.showModal();
    showSafety();
    await restoreFrom(file);
  };
}
