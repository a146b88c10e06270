// Keeps the address bar and the scene in step, both ways.

import { shownTab } from "./dom.js";
import { isEmbedded } from "./embed.js";
import { titleOf } from "./titles.js";

/** @import { Playback } from "./playback.js" */
/** @import { Store } from "./store.js" */
/** @import { LinkedScene } from "./types.js" */

/** Browsers limit how often a page may write its history. */
const ADJUSTING_DELAY_MS = 150;

/** Where playback was on each entry of the history. @type {Map<number, { step: number, playing: boolean }>} */
const places = new Map();
/** Names the entry that is on screen, once the page has written it. @type {number | undefined} */
let entry;
/** A lesson keeps the address to itself, whatever becomes of its scenes. */
let isHeld = false;

/** @param {boolean} held */
export const holdAddress = (held) => void (isHeld = held);

/**
 * @param {string} link
 * @param {boolean} asNewEntry
 * @param {LinkedScene} [linked] If its drawing or code is too large for the link, that is kept beside it,
 * for Back and for a reload.
 */
export function writeAddress(link, asNewEntry, linked) {
  if (isEmbedded || isHeld) return;
  const { drawing = undefined, code = undefined } =
    linked && !linked.fitsInLink ? linked.scene : {};
  const isThere = link === location.hash;
  const pushes = asNewEntry && !isThere;
  const written = pushes ? undefined : history.state?.entry;
  entry = written ?? Math.random();
  if (isThere && written !== undefined && (!drawing || history.state.drawing) && !code) return;
  try {
    history[pushes ? "pushState" : "replaceState"]({ entry, drawing, code }, "", link);
  } catch {
    // Some browsers refuse after a hundred writes in a row. The next one will put it right.
  }
}

/**
 * After Back or Forward, puts playback where it was when that entry was left.
 * @param {Playback} playback
 */
export function resumePlayback(playback) {
  const place = places.get(history.state?.entry);
  if (!place) return;
  playback.send("pause");
  playback.send("scrub", { step: place.step });
  if (place.playing) playback.send("play");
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
    const drawn =
      scene.problem || scene.shape === "graph" ? titleOf(store, "gen", scene.gen[0]) : "A drawing";
    const name = scene.caption ?? (store.report.drawn ? drawn : scene.seed || "A maze");
    if (shownTab() === "watch") document.title = `${name} · Clew`;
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

  store.playback.onStatus(({ step, playing, seeking }) => {
    if (entry !== undefined && !seeking) places.set(entry, { step, playing });
  });

  following = true;
  addEventListener("hashchange", () => {
    entry = undefined;
    open(location.hash);
  });
  open(opened);
}
