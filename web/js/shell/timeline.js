// The bar that shows where the run is, and scrubs it.

import { byId, find, setAttribute, setText, shareAcross } from "./dom.js";
import { formatNumber } from "./numbers.js";

/** @import { Store } from "./store.js" */
/** @import { PlaybackStatus } from "./types.js" */

/** Each phase keeps at least this share of the bar, so that a short one can still be scrubbed. */
const LEAST_SHARE = 0.2;

/** Maps between steps and shares of the bar. Lengths that are not known yet grow with the run. */
class Scale {
  /**
   * @param {PlaybackStatus} status
   * @param {number} furthest The furthest step seen in this scene.
   */
  constructor({ firstStep, carveSteps, steps, hasSecond }, furthest) {
    this.first = firstStep;
    this.carving = carveSteps ?? Math.ceil(furthest * 1.25) + 1;
    this.solving =
      steps === null
        ? Math.ceil(Math.max(furthest - this.carving, 0) * 1.25) + 1
        : steps - this.carving;
    const share = steps === null ? 0.7 : this.carving / steps;
    this.split = Math.min(Math.max(share, LEAST_SHARE), 1 - LEAST_SHARE);
    if (!hasSecond) this.split = 1;
    if (firstStep > 0) this.split = 0;
  }

  /**
   * How far through each phase a step is.
   * @param {number} step
   */
  phasesAt(step) {
    return [step / this.carving, (step - this.carving) / (this.solving || 1)].map((part) =>
      Math.min(Math.max(part, 0), 1),
    );
  }

  /** @param {number} share */
  stepAt(share) {
    const carved = this.split > 0 ? Math.min(Math.max(share / this.split, 0), 1) : 1;
    const solved = Math.min(Math.max((share - this.split) / (1 - this.split || 1), 0), 1);
    return Math.round(carved * this.carving + solved * this.solving);
  }
}

/** @param {Store} store */
export function setUpTimeline({ playback }) {
  const bar = byId("timeline");
  const phases = [".carve", ".solve"].map((selector) => find(selector, HTMLElement, bar));
  const counter = find(".counter", HTMLElement);
  let furthest = 0;
  let scale = new Scale(playback.status, 0);
  /** While the bar is held: whether to play on afterwards. */
  let held = /** @type {{ resume: boolean } | null} */ (null);

  /** @param {number} step */
  const show = (step) => {
    const done = scale.phasesAt(step);
    phases.forEach((phase, index) => phase.style.setProperty("--done", `${done[index] * 100}%`));
    bar.style.setProperty("--split", `${scale.split * 100}%`);
    bar.style.setProperty(
      "--at",
      `${(done[0] * scale.split + done[1] * (1 - scale.split)) * 100}%`,
    );
    setText(byId("step"), formatNumber(step - scale.first));
  };

  /** @param {PointerEvent} event */
  const scrubTo = ({ clientX }) => {
    const step = scale.stepAt(shareAcross(bar, clientX));
    show(step);
    playback.send("scrub", { step });
    return step;
  };

  bar.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    bar.setPointerCapture(event.pointerId);
    const { playing } = playback.status;
    playback.send("pause");
    held = { resume: playing };
    scrubTo(event);
  });
  bar.addEventListener("pointermove", (event) => {
    if (held) scrubTo(event);
  });
  bar.addEventListener("pointerup", (event) => {
    if (held?.resume && scrubTo(event) !== playback.status.steps) playback.send("play");
  });
  bar.addEventListener("lostpointercapture", () => {
    held = null;
  });

  playback.onRun(() => {
    furthest = 0;
  });
  playback.onStatus((status) => {
    if (held || status.seeking) return;
    furthest = Math.max(furthest, status.step);
    scale = new Scale(status, furthest);
    show(status.step);
    const total = status.steps === null ? "" : `of ${formatNumber(status.steps - scale.first)}`;
    phases[0].hidden = scale.split === 0;
    phases[1].hidden = scale.split === 1;
    setText(byId("steps"), total);
    if (total) counter.style.setProperty("--characters", String(2 * total.length + 3));
    setAttribute(bar, "aria-valuemax", scale.carving + scale.solving - scale.first);
    setAttribute(bar, "aria-valuenow", status.step - scale.first);
    setAttribute(bar, "aria-valuetext", `Step ${byId("step").textContent} ${total}`.trim());
  });
}
