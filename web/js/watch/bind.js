// Ties a control to the scene's field of the same name. The run stays where it is.

import { input } from "../shell/dom.js";

/** @import { Store } from "../shell/store.js" */

/**
 * @param {Store} store
 * @param {"terrain" | "diagonal" | "visited" | "arrows" | "openings"} field
 */
export function bindSwitch(store, field) {
  const box = input(field);
  box.addEventListener("change", () => store.edit({ [field]: box.checked }, "here"));
  store.onScene((scene) => {
    box.checked = scene[field];
  });
}

/**
 * For a control that is dragged: the scene follows it, and the whole drag is one edit.
 * @param {Store} store
 * @param {HTMLInputElement} control
 */
export function bindSlider(store, control) {
  control.addEventListener("input", () =>
    store.edit({ [control.id]: control.value }, "here", "adjusting"),
  );
  control.addEventListener("change", () => store.edit({ [control.id]: control.value }, "here"));
}
