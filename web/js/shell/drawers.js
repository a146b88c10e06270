// On a narrow screen the side panels are drawers, of which one is open at a time.

import { byId } from "./dom.js";

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onDrawers = (listener) => listeners.push(listener);

export function setUpDrawers() {
  const toggles = [...document.querySelectorAll(".drawer-toggle")];
  for (const clicked of toggles) {
    clicked.addEventListener("click", () => {
      for (const toggle of toggles) {
        const open = toggle === clicked && toggle.ariaExpanded !== "true";
        toggle.ariaExpanded = String(open);
        byId(toggle.getAttribute("aria-controls") ?? "").classList.toggle("open", open);
      }
      for (const listener of listeners) listener();
    });
  }
}
