// Puts a slide's scene on screen.

import { byId, reducedMotion } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";
import { isSame, isSameMaze } from "../shell/work/items.js";

/** @import { Slide } from "../shell/lesson-types.js" */
/** @import { Store } from "../shell/store.js" */
/** @import { Scene } from "../shell/types.js" */

/** @param {Slide} slide */
export const stepOf = ({ link }) => new URLSearchParams(link.slice(1)).get("step") ?? "0";

/**
 * @param {Store} store
 * @param {Slide} slide
 * @param {number | string} [step] If not its own.
 */
export function showScene(store, slide, step = stepOf(slide)) {
  if (!store.openLink(`${slide.link}&step=${step}`, slide)) return false;
  const look = () => store.engine.to("lesson")("look", { camera: slide.camera ?? [] });
  look();
  // A solid can be turned only once it is there.
  const { link } = store.report;
  if (slide.camera?.length === 5)
    store.loadMeshes().then(() => link === store.report.link && look());
  return true;
}

/**
 * Plays a slide's stretch, if it has one.
 * @param {Store} store
 * @param {Slide} slide
 * @param {number} from
 */
export function playOn(store, { until }, from) {
  if (until === undefined || Number(until) <= from) return;
  const last = until === "end" ? null : Number(until);
  if (!reducedMotion.matches) store.engine.to("lesson")("play", { from, until: last });
  else if (last === null) store.engine.send("toEnd");
  else store.engine.send("scrub", { step: last });
}

/** @param {boolean} isWanted */
export function showInspector(isWanted) {
  // A phone on its side has no room for the lesson, the maze and the inspector too.
  const hasRoom = innerWidth >= 760 || innerHeight >= 540;
  if (!isEmbedded && (isWanted && hasRoom) !== byId("inspector").classList.contains("open"))
    byId("show-inspector").click();
}

/** Whether two scenes have the same runs, however each is shown. @type {(one: Scene, other: Scene) => boolean} */
export const isSameRun = (one, other) =>
  isSameMaze(one, other) &&
  /** @type {const} */ (["gen", "solve", "goals", "changes", "conventions"]).every((field) =>
    isSame(one[field], other[field]),
  );
