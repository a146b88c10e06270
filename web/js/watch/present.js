// Fills the screen with the mazes, in type that can be read from the back of a room.

import { byId } from "../shell/dom.js";

const isExplaining = () => byId("inspector").classList.contains("open");

/** @returns {() => void} Begins or ends presenting. */
export function setUpPresenting() {
  const { body } = document;
  let wasExplaining = false;

  /** @param {boolean} isOn */
  const present = (isOn) => {
    if (isOn === "presenting" in body.dataset) return;
    if (isOn) wasExplaining = isExplaining();
    body.toggleAttribute("data-presenting", isOn);
    // The pseudocode is the inspector's. A phone has no room for it.
    const wantsCode = isOn ? innerWidth >= 900 : wasExplaining;
    // In a lesson, each slide says whether it wants that.
    if (!body.dataset.lesson && wantsCode !== isExplaining()) byId("show-inspector").click();
    // An iPhone has no full screen for a page, and a browser may refuse it. The layout holds anyway.
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  };

  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
  /** Escape first closes a menu, or puts down the pen. @param {KeyboardEvent} event */
  const onKey = ({ key }) =>
    key === "Escape" &&
    !document.querySelector("dialog[open], #pen:not([hidden])") &&
    present(false);
  document.addEventListener("keydown", onKey, { capture: true });
  addEventListener("hashchange", () => body.dataset.tab === "watch" || present(false));
  byId("stop-presenting").addEventListener("click", () => present(false));
  return () => present(!("presenting" in body.dataset));
}
