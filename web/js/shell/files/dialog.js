// What the Open and Export dialogs share: a job at a time, its progress, its refusal and a preview.

import { find } from "../dom.js";
import { FileWorker, reportingTo } from "./file-worker.js";

export class FileDialog {
  fileWorker = new FileWorker();
  #jobs = 0;

  /** @param {string} id */
  constructor(id) {
    this.element = find(`#${id}`, HTMLDialogElement);
    this.form = find("form.options", HTMLFormElement, this.element);
    this.progress = find("progress", HTMLProgressElement, this.element);
    this.error = find(".field-error", HTMLElement, this.element);
    this.picture = find("img", HTMLImageElement, this.element);

    this.element.addEventListener("close", () => this.fileWorker.stop());
  }

  /** The form's fields, by name. A box that is not ticked is left out. */
  get values() {
    return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(this.form)));
  }

  /**
   * Shows progress while some work goes on, and its refusal if it fails.
   * @param {() => Promise<void>} work
   */
  async attempt(work) {
    const job = (this.#jobs += 1);

    this.element.ariaBusy = "true";
    this.progress.removeAttribute("value");
    try {
      await reportingTo(this.error, work);
    } finally {
      if (job === this.#jobs) this.element.ariaBusy = "false";
    }
  }

  /**
   * @param {import("../types.js").Export & { format?: string }} details With a format, the result has its losses.
   */
  async preview(details) {
    const { bytes, ...facts } = await this.fileWorker.run("preview", { format: null, ...details });
    this.show(new Blob([bytes], { type: "image/png" }));
    return facts;
  }

  /** @param {Blob} picture */
  show(picture) {
    URL.revokeObjectURL(this.picture.src);
    this.picture.hidden = picture.size === 0;
    if (picture.size > 0) this.picture.src = URL.createObjectURL(picture);
  }
}
