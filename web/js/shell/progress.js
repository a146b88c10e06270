// The panel over the stage that shows long work, and cancels it.

import { byId, find, setText } from "./dom.js";

/** Work that is over sooner than this shows no progress. */
const PATIENCE_MS = 250;

let timer = 0;

/** @param {{ label: string, share?: number | null, cancel(): void } | null} work None once it is over. */
export function showProgress(work) {
  const panel = byId("progress");
  if (!work) {
    clearTimeout(timer);
    timer = 0;
    panel.hidden = true;
    return;
  }
  timer ||= setTimeout(() => (panel.hidden = false), PATIENCE_MS);
  find("button", HTMLElement, panel).onclick = work.cancel;
  setText(byId("progress-label"), work.label);
  const meter = find("progress", HTMLProgressElement, panel);
  if (typeof work.share === "number") meter.value = work.share;
  else meter.removeAttribute("value");
}
