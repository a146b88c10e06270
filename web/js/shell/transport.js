// The playback buttons, the speed, the zoom buttons and the progress of a long seek.

import { assetUrl } from "./assets.js";
import { fit, zoom } from "./camera.js";
import { byId, find, setAttribute, setText } from "./dom.js";
import { formatNumber } from "./numbers.js";
import { showProgress } from "./progress.js";

/** @import { Store } from "./store.js" */

/** Steps a second, at each notch of the slider. */
const SPEEDS = [
  1,
  2,
  3,
  5,
  ...[10, 100, 1e3, 1e4, 1e5].flatMap((decade) =>
    [1, 1.5, 2, 3, 5, 7].map((factor) => factor * decade),
  ),
  1e6,
  Infinity,
];

const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {number | "max"} speed */
const notchOf = (speed) => SPEEDS.findLastIndex((notch) => speed === "max" || notch <= speed);

/**
 * What the buttons and the keys can do.
 * @param {Store} store
 */
export function transportActions(store) {
  const { playback } = store;
  /** @param {number} notch */
  const setNotch = (notch) => {
    const speed = SPEEDS[Math.min(Math.max(notch, 0), SPEEDS.length - 1)];
    playback.status.speed = speed === Infinity ? "max" : speed;
    playback.send("speed", { speed: playback.status.speed });
  };
  return {
    setNotch,
    togglePlay: () => playback.send("togglePlay"),
    /** @param {number} steps */
    stepBy: (steps) => playback.send("stepBy", { steps }),
    /** @param {number} notches */
    speedBy: (notches) => setNotch(notchOf(playback.status.speed) + notches),
  };
}

/** @param {Store} store */
export function setUpTransport(store) {
  const actions = transportActions(store);
  const clicks = {
    play: actions.togglePlay,
    "step-back": () => actions.stepBy(-1),
    "step-forward": () => actions.stepBy(1),
    "skip-back": () => store.playback.send("skipBack"),
    "skip-forward": () => store.playback.send("skipForward"),
    "zoom-in": () => zoom(store, 1),
    "zoom-out": () => zoom(store, -1),
    fit: () => fit(store),
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener("click", action);

  const slider = find("#speed", HTMLInputElement);
  slider.max = String(SPEEDS.length - 1);
  slider.addEventListener("input", () => actions.setNotch(slider.valueAsNumber));

  store.playback.onStatus(({ playing, speed }) => {
    setAttribute(byId("play"), "aria-label", playing ? "Pause" : "Play");
    setAttribute(
      find("#play use", SVGElement),
      "href",
      assetUrl(`icons.svg#icon-${playing ? "pause" : "play"}`),
    );
    const unit = speed === 1 ? "step/s" : "steps/s";
    slider.value = String(notchOf(speed));
    setText(byId("speed-value"), speed === "max" ? "Fastest" : compact.format(speed));
    setText(byId("speed-unit"), speed === "max" ? "" : unit);
    setAttribute(
      slider,
      "aria-valuetext",
      speed === "max" ? "As fast as possible" : `${speed} ${unit}`,
    );
  });
  const cancel = () => store.playback.send("cancel");
  store.playback.onStatus(({ seeking, progress: share, step, firstStep }) =>
    showProgress(
      seeking ? { label: `At step ${formatNumber(step - firstStep)}`, share, cancel } : null,
    ),
  );
}
