// The Share button and its popup.

import { byId, find, input } from "./dom.js";
import { download, fileNameOf } from "./download.js";
import { snippetFor } from "./embed.js";
import { counted, formatNumber } from "./numbers.js";
import { openPopup } from "./popup.js";

/** @import { Store } from "./store.js" */
/** @import { Tabs } from "./tabs.js" */

const LONGEST_LINK = 32_000;

/**
 * The choices of how a link to Watch begins.
 * @param {Store} store
 * @param {() => void} onChange
 */
function setUpCue(store, onChange) {
  const boxes = ["step", "play", "speed", "loop", "key"].map((name) => input(`share-${name}`));
  const [atStep, plays, atSpeed, loops, showsKey] = boxes;
  let { status } = store;
  for (const box of boxes) box.addEventListener("change", onChange);
  return {
    /** Takes the moment that is on screen. */
    reset() {
      ({ status } = store);
      const { step, firstStep, playing, speed } = status;
      atStep.checked = step > firstStep || !playing;
      plays.checked = playing;
      find("#share-step + span", HTMLElement).textContent =
        `Open at step ${formatNumber(step - firstStep)}`;
      find("#share-speed + span", HTMLElement).textContent =
        speed === "max" ? "At full speed" : `At ${counted(speed, "step")} a second`;
    },
    /** @param {boolean} isEmbed */
    link(isEmbed) {
      // From the start or in a loop, a link always plays.
      plays.disabled = !atStep.checked || loops.checked;
      plays.checked ||= plays.disabled;
      return store.engine.send("link", {
        step: atStep.checked ? status.step : undefined,
        play: plays.checked,
        speed: atSpeed.checked ? status.speed : undefined,
        loop: loops.checked,
        key: isEmbed && showsKey.checked,
      });
    },
  };
}

/**
 * @param {Store} store
 * @param {Tabs} tabs
 */
export function setUpShare(store, tabs) {
  const dialog = find("#share-popup", HTMLDialogElement);
  const [field, snippet, caption] = ["link", "snippet", "caption"].map((name) =>
    input(`share-${name}`),
  );
  const result = byId("share-result");
  const cue = setUpCue(store, () => copy());
  /** A link that a tab has offered in place of its own. */
  let offered = "";

  const linkToShare = () => {
    if (store.sharedLesson) return store.sharedLesson.link;
    if (tabs.name === "watch") return cue.link(false);
    if (tabs.name === "lab") return location.hash;
    return tabs.current?.link?.() ?? (offered || tabs.subject().link);
  };

  /**
   * @param {HTMLInputElement} source
   * @param {string} noun
   */
  const copyFrom = async (source, noun) => {
    field.value = new URL(linkToShare(), location.href).href;
    snippet.value = snippetFor(store.sharedLesson?.link ?? cue.link(true));
    result.textContent = "Copying…";
    try {
      await navigator.clipboard.writeText(source.value);
      result.textContent = `${noun} copied`;
    } catch {
      // There is no clipboard on plain http, or without permission.
      result.textContent = `Copy this ${noun.toLowerCase()}`;
      source.select();
    }
  };
  const copy = () => copyFrom(field, "Link");

  /** @param {Event} event */
  const show = (event) => {
    offered = event instanceof CustomEvent ? event.detail : "";
    const lesson = store.sharedLesson;
    if (tabs.name === "watch" && !lesson) store.keepNumbers();
    byId("share-cue").hidden = byId("share-key-field").hidden = Boolean(lesson);
    cue.reset();
    caption.value = store.scene.caption ?? "";
    const fits = lesson
      ? lesson.link !== ""
      : tabs.name === "lab" || Boolean(tabs.current?.link) || tabs.subject().fitsInLink;
    const noun = tabs.subject().scene.code ? "scene" : "drawing";
    byId("share-file").textContent = `Download the ${lesson ? "lesson's" : "scene"} file`;
    byId("share-by-link").hidden = !fits;
    byId("share-by-file").hidden = fits;
    result.textContent = `This ${lesson ? "lesson" : noun} is too large for a link`;
    openPopup(dialog, byId("share"));
    if (fits) copy();
    byId("share-long").hidden = !fits || field.value.length <= LONGEST_LINK;
  };
  for (const type of ["click", "offer"]) byId("share").addEventListener(type, show);
  byId("share-copy").addEventListener("click", copy);
  byId("share-copy-snippet").addEventListener("click", () => copyFrom(snippet, "Snippet"));
  byId("share-file").addEventListener("click", () => {
    if (store.sharedLesson) return store.sharedLesson.save();
    const { scene } = tabs.subject();
    download(
      `${fileNameOf(scene)}.json`,
      new Blob([JSON.stringify(scene, null, 2)], { type: "application/json" }),
    );
  });
  caption.addEventListener(
    "change",
    () => store.edit({ caption: caption.value.trim() }, "here") && copy(),
  );
}
