// The Export dialog.

import { byId, find, input, make } from "../dom.js";
import { download, fileNameOf } from "../download.js";
import { Refusal } from "../module.js";
import { remembered, remember } from "../storage.js";
import { titleOf } from "../titles.js";
import { FileDialog } from "./dialog.js";
import { recordGif } from "./gif.js";

/** @import { Store } from "../store.js" */
/** @import { Tabs } from "../tabs.js" */

/** The form's fields that the jobs read.
 * @typedef {"format" | "difficulty" | "paper" | "title" | "count" | "perPage" | "cellWidth" | "cellHeight"} Field */

/**
 * `job` is the Worker's, where the file module does not write the file by itself.
 * @type {{ id: string, name: string, extension: string, type: string, job?: "pdf" | "xlsx" | "tiled", tiles?: boolean }[]}
 */
const FORMATS = [
  { id: "png", name: "Picture (PNG)", extension: "png", type: "image/png" },
  { id: "svg", name: "Vector picture (SVG)", extension: "svg", type: "image/svg+xml" },
  { id: "pdf", name: "Worksheet (PDF)", extension: "pdf", type: "application/pdf", job: "pdf" },
  { id: "gif", name: "Animation (GIF)", extension: "gif", type: "image/gif" },
  {
    id: "xlsx",
    name: "Spreadsheet (.xlsx)",
    extension: "xlsx",
    type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    job: "xlsx",
    tiles: true,
  },
  { id: "text", name: "Text", extension: "txt", type: "text/plain", tiles: true },
  { id: "csv", name: "Table (CSV)", extension: "csv", type: "text/csv", tiles: true },
  {
    id: "tiled",
    name: "Tiled map and tileset (zip)",
    extension: "zip",
    type: "application/zip",
    job: "tiled",
    tiles: true,
  },
  {
    id: "makecode",
    name: "MakeCode Arcade tilemap",
    extension: "ts",
    type: "text/plain",
    tiles: true,
  },
  { id: "graph", name: "Graph (JSON)", extension: "graph.json", type: "application/json" },
  { id: "clew", name: "Scene file, to open in Clew", extension: "json", type: "application/json" },
];

/** @param {string} hostname */
const isLoopback = (hostname) =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|)$/.test(hostname);

/** @param {string} text */
function urlIn(text) {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

/**
 * Where QR codes should lead: the address that was typed, or else this page's. Null if that is only this machine.
 * @param {string} typed
 */
function publicAddress(typed) {
  const text =
    typed.trim() && !typed.includes("://")
      ? `https://${typed.trim()}`
      : typed.trim() || location.href;
  const url = urlIn(text);
  if (!url?.protocol.startsWith("http")) {
    throw new Refusal({
      field: "address",
      message: "The public address must be a web address, such as https://example.org/clew/.",
    });
  }
  return isLoopback(url.hostname) ? null : url.origin + url.pathname;
}

/** @param {Promise<Blob>} text */
const copy = async (text) => navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);

/**
 * @param {Store} store
 * @param {Tabs} tabs
 * @returns {() => void} Shows the dialog.
 */
export function setUpExport(store, tabs) {
  const dialog = new FileDialog("export");
  const menu = find("#export-format", HTMLSelectElement);
  const panes = find("#export-pane", HTMLSelectElement);
  const result = byId("export-result");
  let { scene } = store;
  const format = () => FORMATS[menu.selectedIndex];
  const fromSeeds = () =>
    scene.gen[Math.max(panes.selectedIndex, 0)].id !== store.catalogue.drawn.id;
  const subject = () => ({
    scene,
    pane: Math.max(panes.selectedIndex, 0),
    solution: "solution" in dialog.values,
  });

  const showOptions = () => {
    for (const field of dialog.form.querySelectorAll("[data-for]")) {
      const wanted = field.getAttribute("data-for")?.split(" ").includes(format().id);
      const applies =
        !(field.contains(panes) && scene.gen.length === 1) &&
        (fromSeeds() || !field.matches(".seeded"));
      field.toggleAttribute("hidden", !wanted || !applies);
    }
    byId("export-copy").hidden = !format().type.startsWith("text/");
    result.textContent = dialog.error.textContent = "";
  };
  const preview = () => dialog.attempt(async () => void (await dialog.preview(subject())));

  /** @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, notices?: string[] }>} */
  const write = async () => {
    const { values, progress } = dialog;
    const onProgress = (/** @type {number} */ share) => void (progress.value = share);
    if (format().id === "gif")
      return recordGif(
        store,
        dialog.fileWorker,
        Number(values.seconds),
        onProgress,
        () => !dialog.element.open,
      );
    const wantsCodes = format().id === "pdf" && "codes" in values;
    const address = wantsCodes ? publicAddress(values.address) : null;
    if (wantsCodes) remember("address", values.address);
    const details = {
      .../** @type {Record<Field, string>} */ (values),
      ...subject(),
      width: format().id === "png" ? values.width : "",
      name: fileNameOf(scene),
      answers: "answers" in values,
      fromSeeds: fromSeeds(),
      address,
    };
    /** @type {{ bytes: Uint8Array<ArrayBuffer>, notices?: string[] }} */
    const written = await dialog.fileWorker.run(format().job ?? "write", details, onProgress);
    if (wantsCodes && !address)
      written.notices?.push(
        "There are no QR codes, because this page's address works only on this machine. Give a public address to get them.",
      );
    return written;
  };

  menu.append(...FORMATS.map(({ id }) => make("option", { value: id })));
  input("export-address").value = remembered("address") ?? "";
  menu.addEventListener("change", showOptions);
  panes.addEventListener("change", showOptions);
  for (const control of [panes, input("export-solution")])
    control.addEventListener("change", preview);

  let isSaving = false;
  byId("export-save").addEventListener(
    "click",
    () =>
      isSaving ||
      dialog.attempt(async () => {
        result.textContent = "";
        const { extension, type } = format();
        isSaving = true;
        const { bytes, notices = [] } = await write().finally(() => (isSaving = false));
        const name = `${fileNameOf(scene)}.${extension}`;
        download(name, new Blob([bytes], { type }));
        result.textContent = [`Saved as ${name}.`, ...notices].join(" ");
      }),
  );
  byId("export-copy").addEventListener("click", () =>
    dialog.attempt(async () => {
      const text = write().then(({ bytes }) => new Blob([bytes], { type: "text/plain" }));
      // Safari allows copying only within the click, so the clipboard is promised the text now.
      const [made, copied] = await Promise.allSettled([text, copy(text)]);
      if (made.status === "rejected") throw made.reason;
      result.textContent =
        copied.status === "fulfilled"
          ? "Copied."
          : "This browser does not allow copying here. Download it instead.";
    }),
  );

  return () => {
    ({ scene } = tabs.subject());
    FORMATS.forEach(({ id, name, tiles }, index) => {
      const obstacle =
        (tiles && !["square", "tile"].includes(scene.shape) && "only squares and tiles") ||
        (id === "gif" && tabs.name !== "watch" && "only in Watch");
      Object.assign(menu.options[index], {
        disabled: Boolean(obstacle),
        text: obstacle ? `${name}: ${obstacle}` : name,
      });
    });
    if (menu.selectedOptions[0].disabled) menu.selectedIndex = 0;
    panes.replaceChildren(
      ...scene.gen.map((pick, index) =>
        make("option", {}, `${index + 1}: ${titleOf(store, "gen", pick)}`),
      ),
    );
    dialog.picture.hidden = true;
    showOptions();
    dialog.element.showModal();
    preview();
  };
}
