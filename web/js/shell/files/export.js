// The Export dialog.

import { byId, find, input, make } from "../dom.js";
import { download, fileNameOf } from "../download.js";
import { addMarkup } from "../markup.js";
import { shapeIdOf } from "../shape-id.js";
import { remembered, remember } from "../storage.js";
import { titleOf } from "../titles.js";
import { screenAsPng, screenAsSvg } from "./capture.js";
import { FileDialog } from "./dialog.js";
import { recordGif, recordVideo } from "./film.js";
import { FORMATS } from "./formats.js";
import { publicAddress } from "./public-address.js";

/** @import { Store } from "../store.js" */
/** @import { Tabs } from "../tabs.js" */

/** The form's fields that the jobs read.
 * @typedef {"format" | "difficulty" | "paper" | "title" | "count" | "perPage" | "cellWidth" | "cellHeight"} Field */

const PREVIEW_SIDE = 720;

/** @param {Promise<Blob>} text */
const copy = async (text) => navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);

/**
 * @param {Store} store
 * @param {Tabs} tabs
 * @returns {Promise<() => void>} Shows the dialog.
 */
export async function setUpExport(store, tabs) {
  await addMarkup("export.html");
  const dialog = new FileDialog("export");
  const menu = find("#export-format", HTMLSelectElement);
  const panes = find("#export-pane", HTMLSelectElement);
  const looks = find("#export-look", HTMLSelectElement);
  const result = byId("export-result");
  let { scene } = store;
  const format = () => FORMATS[menu.selectedIndex];
  const isClosed = () => !dialog.element.open;
  /** What the file will hold. */
  const content = () =>
    format().copiesScreen && tabs.name === "watch" && dialog.values.look === "screen"
      ? "screen"
      : format().holds;
  const fromSeeds = () =>
    !scene.edits &&
    !scene.changes &&
    ![store.catalogue.drawn.id, "own"].includes(scene.gen[Math.max(panes.selectedIndex, 0)].id);
  /** The file's Worker runs no code, so a maze that code carved goes to it as a drawing. */
  const maze = (pane = Math.max(panes.selectedIndex, 0)) =>
    format().holds === "maze" && scene.gen[pane].id === "own"
      ? { scene: store.sceneOfMaze(pane), pane: 0 }
      : { scene, pane };
  const subject = () => ({
    ...maze(),
    solution: "solution" in dialog.values,
    format: format().id,
    look: format().copiesScreen && looks.value === "styled" ? "styled" : "print",
    width: format().id === "png" ? dialog.values.width : "",
  });

  const showOptions = () => {
    const { id, copiesScreen, type } = format();
    // A field is for some formats or contents, or for a format with one content, as in "png:screen".
    const names = [id, content(), `${id}:${content()}`];
    const unwanted = Object.entries({
      "#export-pane-field": scene.gen.length === 1,
      "#export-look-field": !copiesScreen,
      "#export-solution-field": id === "pdf",

      ".seeded": !fromSeeds(),
    }).filter(([, isUnwanted]) => isUnwanted);
    for (const field of dialog.form.querySelectorAll("[data-for]")) {
      const wanted = field
        .getAttribute("data-for")
        ?.split(" ")
        .some((name) => names.includes(name));
      field.toggleAttribute(
        "hidden",
        !wanted || unwanted.some(([selector]) => field.matches(selector)),
      );
    }
    byId("export-copy").hidden = !type.startsWith("text/");
    result.textContent = dialog.error.textContent = "";
  };
  let previewed = "";
  /** A file waits for this, since it says what the file will lack. */
  let previewing = Promise.resolve();
  const preview = () => {
    const isOfScreen = tabs.name === "watch" && content() !== "maze";
    const wanted = JSON.stringify(isOfScreen || subject());
    if (wanted === previewed) return;
    previewed = wanted;
    const isStale = () => isClosed() || previewed !== wanted;
    if (isOfScreen) dialog.fileWorker.stop();
    byId("export-losses").textContent = "";
    previewing = dialog.attempt(async () => {
      if (!isOfScreen) {
        const { losses } = await dialog.preview(subject());
        byId("export-losses").textContent = losses.join(" ");
        return;
      }
      const picture = await screenAsPng(store, PREVIEW_SIDE, isStale);
      if (!isStale()) dialog.show(picture);
    });
  };

  /** @returns {Promise<{ file: Blob, notices?: string[] }>} */
  const write = async () => {
    const { values, progress } = dialog;
    const onProgress = (/** @type {number} */ share) => void (progress.value = share);
    if (content() === "screen") {
      const isVector = format().id === "svg";
      return {
        file: await (isVector
          ? screenAsSvg(store)
          : screenAsPng(store, Number(values.side), isClosed)),
      };
    }
    if (content() === "run") {
      const film = {
        height: Number(values.height),
        seconds: Number(values.seconds),
        onProgress,
        isCancelled: isClosed,
      };
      const isGif = format().id === "gif";
      return {
        file: await (isGif ? recordGif(store, film, dialog.fileWorker) : recordVideo(store, film)),
      };
    }
    await previewing;
    const wantsCodes = format().id === "pdf" && "codes" in values;
    const address = wantsCodes ? publicAddress(values.address, location.href) : null;
    if (wantsCodes) remember("address", values.address);
    const details = {
      .../** @type {Record<Field, string>} */ (values),
      ...subject(),
      name: fileNameOf(scene),
      answers: "answers" in values,
      fromSeeds: fromSeeds(),
      address,
    };
    /** @type {{ bytes: Uint8Array<ArrayBuffer>, notices?: string[] }} */
    const written = await dialog.fileWorker.run(format().job ?? "write", details, onProgress);
    if (wantsCodes && !address)
      written.notices?.push(
        "There are no QR codes, because the address works only on this machine or its network. Give a public address to get them.",
      );
    return { file: new Blob([written.bytes], { type: format().type }), notices: written.notices };
  };

  menu.append(...FORMATS.map(({ id }) => make("option", { value: id })));
  input("export-address").value = remembered("address") ?? "";
  for (const control of [menu, panes, looks, input("export-solution"), input("export-width")]) {
    control.addEventListener("change", () => {
      showOptions();
      preview();
    });
  }
  // The run waits, so that the file has the step that the preview shows.
  let owesPlay = false;
  dialog.element.addEventListener("close", () => owesPlay && store.engine.send("play"));

  byId("export-book").addEventListener("click", async () => (await store.books())?.(maze()));

  let isSaving = false;
  byId("export-save").addEventListener(
    "click",
    () =>
      isSaving ||
      dialog.attempt(async () => {
        result.textContent = "";
        const { extension } = format();
        isSaving = true;
        const { file, notices = [] } = await write().finally(() => (isSaving = false));
        const name = `${fileNameOf(scene)}.${file.type === "video/webm" ? "webm" : extension}`;
        download(name, file);
        result.textContent = [`Saved as ${name}.`, ...notices].join(" ");
      }),
  );
  byId("export-copy").addEventListener("click", () =>
    dialog.attempt(async () => {
      const text = write().then(({ file }) => new Blob([file], { type: "text/plain" }));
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
    if (tabs.name === "watch") store.keepNumbers();
    ({ scene } = tabs.subject());
    FORMATS.forEach(({ name, holds, needsSquares }, index) => {
      const obstacle =
        (needsSquares &&
          !["square", "tile"].includes(shapeIdOf(scene)) &&
          "only squares and tiles") ||
        (holds === "run" && tabs.name !== "watch" && "only in Watch");
      Object.assign(menu.options[index], {
        disabled: Boolean(obstacle),
        text: obstacle ? `${name}: ${obstacle}` : name,
      });
    });
    if (menu.selectedOptions[0].disabled) menu.selectedIndex = 0;
    const [ofScreen] = looks.options;
    if (ofScreen.disabled !== (tabs.name !== "watch")) {
      ofScreen.disabled = ofScreen.hidden = tabs.name !== "watch";
      looks.value = ofScreen.disabled ? "styled" : "screen";
    }
    panes.replaceChildren(
      ...scene.gen.map((pick, index) =>
        make("option", {}, `${index + 1}: ${titleOf(store, "gen", pick)}`),
      ),
    );
    owesPlay = tabs.name === "watch" && store.status.playing;
    if (owesPlay) store.engine.send("pause");
    previewed = "";
    dialog.picture.hidden = true;
    showOptions();
    dialog.element.showModal();
    preview();
  };
}
