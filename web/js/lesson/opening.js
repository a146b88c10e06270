// The ways into lessons, which load on first use.

import { holdAddress } from "../shell/address.js";
import { byId } from "../shell/dom.js";
import { onFirstUse, withPart } from "../shell/first-use.js";

/**
 * @param {import("../shell/store.js").Store} store
 * @param {HTMLCanvasElement} canvas
 * @returns {(link: string) => boolean} Opens a link if it is to a lesson, and else leaves any that is open.
 */
export function offerLessons(store, canvas) {
  /** @type {import("../shell/lesson-types.js").Lessons | undefined} */
  let lessons;
  let visits = 0;
  store.lessons = onFirstUse(store, async () => {
    const { setUp } = await withPart(store, "lesson", import("./lessons.js"));
    return (lessons = await setUp(store, canvas));
  });
  byId("show-lessons").addEventListener("click", async () => (await store.lessons())?.showMenu());

  return (link) => {
    const fields = new URLSearchParams(link.slice(1));
    const isLesson = fields.has("tour") || fields.has("lesson");
    const visit = (visits += 1);
    holdAddress(isLesson);
    if (isLesson)
      store.lessons().then((loaded) => void (visit === visits && loaded?.openLink(fields)));
    else lessons?.leave();
    return isLesson;
  };
}
