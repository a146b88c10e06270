// Keeps the address bar and the scene in step, both ways.

import { shownTab } from "./dom.js";
import { isEmbedded } from "./embed.js";

/** @import { Store } from "./store.js" */
/** @import { LinkedScene } from "./types.js" */

/** Browsers limit how often a page may write its history. */
const ADJUSTING_DELAY_MS = 150;

/**
 * @param {string} link
 * @param {boolean} asNewEntry
 * @param {LinkedScene} [linked] If its drawing is too large for the link, that is kept beside it,
 * for Back and for a reload.
 */
export function writeAddress(link, asNewEntry, linked) {
  const state = linked && !linked.fitsInLink ? { drawing: linked.scene.drawing } : null;
  const isThere = link === location.hash;
  if (isEmbedded || (isThere && (!state || history.state))) return;
  try {
    history[asNewEntry && !isThere ? "pushState" : "replaceState"](state, "", link);
  } catch {
    // Some browsers refuse after a hundred writes in a row. The next one will put it right.
  }
}

/**
 * @param {Store} store
 * @param {(link: string) => void} open Shows whatever a link is to.
 */
export function followAddress(store, open) {
  const opened = location.hash;
  let following = false;
  let adjusting = false;
  let timer = 0;
  /** The step in the address, once it is on screen. It is dropped when the viewer moves on. */
  let linkedStep = /** @type {number | "pending" | null} */ (null);

  /**
   * @param {string} link
   * @param {boolean} asNewEntry
   */
  const write = (link, asNewEntry) => {
    if (shownTab() === "watch") writeAddress(link, asNewEntry, store.report);
  };

  store.onScene((scene, cause) => {
    if (!following) return;
    const { link, linkToStep } = store.report;
    linkedStep = linkToStep ? "pending" : null;
    const isDrawn = scene.gen[0].id === store.catalogue.drawn.id;
    if (shownTab() === "watch")
      document.title = `${isDrawn ? "A drawing" : scene.seed || "A maze"} · Clew`;
    clearTimeout(timer);
    if (cause === "adjusting" && adjusting) {
      timer = setTimeout(() => write(link, false), ADJUSTING_DELAY_MS);
    } else {
      write(linkToStep ?? link, cause !== "link" && !adjusting);
    }
    adjusting = cause === "adjusting";
  });

  store.onStatus(({ step, seeking, playing }) => {
    if (linkedStep === null || seeking || store.problem) return;
    if (linkedStep === "pending") linkedStep = step;
    if (playing || step !== linkedStep) {
      linkedStep = null;
      write(store.report.link, false);
    }
  });

  // A bad link stays in the address, to be corrected, until its message is dismissed.
  store.onProblem((problem, cause) => {
    const { link, linkToStep = link } = store.report;
    if (!problem && cause === "link") write(linkedStep === null ? link : linkToStep, false);
  });

  following = true;
  addEventListener("hashchange", () => open(location.hash));
  open(opened);
}
