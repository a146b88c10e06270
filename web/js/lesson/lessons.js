// Joins the parts of lessons: the menu, taking one, Predict and the editor.

import { holdAddress } from "../shell/address.js";
import { byId, find, make, shownTab } from "../shell/dom.js";
import { checkedSize } from "../shell/files/file-size.js";
import { library } from "../shell/files/library.js";
import { onFirstUse } from "../shell/first-use.js";
import { markdownText } from "../shell/markdown.js";
import { addMarkup } from "../shell/markup.js";
import { Refusal } from "../shell/module.js";
import { openPopup } from "../shell/popup.js";
import { Asker } from "./asker.js";
import { Cells } from "./cells.js";
import { courses, lessonCalled } from "./courses.js";
import { setUpPredict } from "./predict.js";
import { setUpSaving } from "./saving.js";
import { Taking } from "./taking.js";

/** @import { Lesson, Lessons } from "../shell/lesson-types.js" */
/** @import { Store } from "../shell/store.js" */

/** @param {Awaited<ReturnType<typeof courses>>[number]} course */
const courseEntry = ({ id, title, summary, chapters }) =>
  make(
    "section",
    { "aria-label": title },
    make(
      "a",
      { href: `#tour=${id}` },
      make("b", {}, title),
      make("span", { class: "note" }, summary),
    ),
    make(
      "ol",
      {},
      ...chapters.map((chapter) =>
        make("li", {}, make("a", { href: `#tour=${chapter.id}` }, chapter.title)),
      ),
    ),
  );

/**
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<Lessons>}
 */
export async function setUp(store, canvas) {
  const [{ lexer }, all] = await Promise.all([library("marked"), courses()]);
  await addMarkup("lesson.html");
  const send = store.engine.to("lesson");
  const cells = new Cells(store, canvas);
  const asker = new Asker(store, cells, lexer);
  const taking = new Taking(store, cells, asker, lexer);
  const predict = setUpPredict(store, asker);
  const menu = find("#lesson-menu", HTMLDialogElement);
  const offerSaving = setUpSaving();

  /** @param {Lesson} lesson */
  const read = (lesson) => send("read", { text: JSON.stringify(lesson) });
  /** @param {() => Lesson} work A link that is refused stays in the address, as any other does. */
  const lessonFrom = (work) => {
    const lesson = store.attempt("link", work, "");
    if (lesson) predict.stop();
    return lesson;
  };
  const editor = onFirstUse(store, async () => {
    const { Editor } = await import("./editor.js");
    return Editor.load(store, cells, {
      offerSaving,
      plainText: (markdown) => markdownText(lexer, markdown),
      take(draft, slide) {
        const lesson = lessonFrom(() => read(draft));
        if (lesson) taking.open(lesson, { slide, onClose: () => write() });
        return Boolean(lesson);
      },
    });
  });
  /** @type {import("./editor.js").Editor | undefined} */
  let writer;
  /** @param {Parameters<import("./editor.js").Editor["open"]>[0]} [what] */
  const write = async (what) => {
    writer = await editor();
    predict.stop();
    taking.close();
    writer?.open(what);
  };

  byId("lesson-courses").append(...all.map(courseEntry));
  menu.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a, button")) menu.close();
  });
  byId("lesson-predict").addEventListener("click", () => {
    taking.close();
    writer?.close();
    predict.start();
  });
  byId("lesson-write").addEventListener("click", () => write());
  byId("lesson-close").addEventListener("click", () => {
    predict.stop();
    taking.end();
    byId("show-lessons").focus();
  });
  byId("lesson-more").addEventListener("click", () => {
    const { lesson } = taking;
    if (lesson) offerSaving(lesson, byId("lesson-more"), () => write({ lesson }));
  });
  taking.onOpen = () => writer?.close();

  return {
    async openLink(fields) {
      const [tour, packed] = [fields.get("tour"), fields.get("lesson") ?? ""];
      const lesson = lessonFrom(() => {
        if (tour !== null) return read(lessonCalled(all, tour));
        if (packed !== "~") return send("unpack", { packed });
        if (history.state?.lesson) return read(history.state.lesson);
        const message = "This lesson was too large for a link. Open its file instead.";
        throw new Refusal({ field: "", message });
      });
      if (!lesson) return holdAddress(Boolean(taking.lesson));
      taking.open(lesson, { tour, slide: fields.get("slide"), isLinked: true });
    },
    async openFile(file) {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      if (!store.attempt("link", () => checkedSize(file), "")) return;
      const text = (await file.text()).trim();
      if (/^\S*#\S*$/.test(text) && !text.startsWith("{")) {
        location.hash = text.slice(text.indexOf("#"));
        return;
      }
      const lesson = lessonFrom(() => send("read", { text }));
      if (lesson) taking.open(lesson, {});
    },
    edit: (item) => write({ item }),
    async showMenu() {
      if (shownTab() === "watch") openPopup(menu, byId("show-lessons"));
    },
    leave() {
      taking.close({ writesAddress: false });
      if (shownTab() !== "watch" || location.hash.includes("tab=")) predict.stop();
    },
  };
}
