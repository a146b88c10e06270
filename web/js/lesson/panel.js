// The panel that a lesson and Predict share.

import { byId, setText } from "../shell/dom.js";

/**
 * Empties it, and gives it the focus, so that a screen reader reads on from its title.
 * @param {"slide" | "summary" | "predict" | null} mode None to put it away.
 * @param {string} [title]
 */
export function showPanel(mode, title = "") {
  const panel = byId("lesson");
  const hadFocus = panel.hidden || panel.contains(document.activeElement);
  panel.hidden = !mode;
  if (mode) document.body.dataset.lesson = mode;
  else delete document.body.dataset.lesson;
  setText(byId("lesson-title"), title);
  for (const part of ["caption", "after", "note", "summary"])
    byId(`lesson-${part}`).replaceChildren();
  byId("lesson-return").hidden = byId("lesson-another").hidden = true;
  panel.removeAttribute("data-strayed");
  byId("lesson-body").scrollTop = 0;
  // In a frame, taking the focus unasked would scroll the page round it.
  if (mode && hadFocus && document.hasFocus()) byId("lesson-body").focus({ preventScroll: true });
}
