// A lesson as a file, and as a handout.

import { byId, find, setText } from "../shell/dom.js";
import { download, fileNameFrom } from "../shell/download.js";
import { FileWorker, reportingTo } from "../shell/files/file-worker.js";
import { openPopup } from "../shell/popup.js";

/** @import { Lesson } from "../shell/lesson-types.js" */

/** @param {Lesson} lesson */
export function saveLesson(lesson) {
  const text = JSON.stringify(lesson, (key, value) => (key === "fault" ? undefined : value), 2);
  download(
    `${fileNameFrom(lesson.title, "lesson")}.lesson.json`,
    new Blob([text], { type: "application/json" }),
  );
}

/** @returns {(lesson: Lesson, anchor: HTMLElement, edit?: () => void) => void} Shows the dialog. */
export function setUpSaving() {
  const dialog = find("#lesson-saving", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const progress = find("progress", HTMLProgressElement, dialog);
  const worker = new FileWorker();
  /** @type {Lesson} */
  let shown;
  let onEdit = () => {};

  form.addEventListener("submit", () =>
    reportingTo(find(".field-error", HTMLElement, dialog), async () => {
      const { paper, versions, key } = Object.fromEntries(new FormData(form));
      const details = {
        lesson: shown,
        paper: String(paper),
        versions: Number(versions),
        hasKey: Boolean(key),
      };
      Object.assign(progress, { hidden: false, value: 0 });
      const { bytes, notices } = await worker
        .run("handout", details, (share) => (progress.value = share))
        .finally(() => (progress.hidden = true));
      download(
        `${fileNameFrom(shown.title, "lesson")}.pdf`,
        new Blob([bytes], { type: "application/pdf" }),
      );
      setText(byId("lesson-saved"), notices.join(" "));
    }),
  );
  dialog.addEventListener("close", () => worker.stop());
  byId("lesson-file").addEventListener("click", () => saveLesson(shown));
  byId("lesson-copy").addEventListener("click", () => {
    dialog.close();
    onEdit();
  });

  return (lesson, anchor, edit) => {
    [shown, onEdit] = [lesson, edit ?? onEdit];
    byId("lesson-copy").hidden = !edit;
    for (const line of dialog.querySelectorAll("p[role]")) setText(line, "");
    openPopup(dialog, anchor);
  };
}
