// Predict: asks for the next cell, again and again, of whatever scene is on screen.

import { byId, find, make, setText } from "../shell/dom.js";
import { Refusal } from "../shell/module.js";
import { nameOfPane } from "../shell/titles.js";
import { showPanel } from "./panel.js";
import { isSameRun, showInspector } from "./showing.js";

/** @import { Store } from "../shell/store.js" */

/**
 * @param {Store} store
 * @param {import("./asker.js").Asker} asker
 */
export function setUpPredict(store, asker) {
  const panes = find("#predict-pane", HTMLSelectElement);
  let isOn = false;
  let [right, asked] = [0, 0];
  /** Where the last question was asked, or was found to be impossible. @type {number | null} */
  let step = null;
  let scene = store.scene;
  let isPreparing = false;

  const ask = async () => {
    const slide = store.engine.to("lesson")("moment");
    [step, isPreparing] = [store.status.step, true];
    try {
      const posed = await asker.prepare({
        ...slide,
        question: { ask: "next", pane: panes.selectedIndex + 1 },
      });
      if (posed && isOn && !store.status.playing && store.status.step === step) {
        // Steps with nothing to predict are passed over.
        if (posed.step === step) asker.show(posed);
        else store.engine.send("scrub", { step: Number(posed.step) });
        asker.describe();
        setText(byId("lesson-note"), "");
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      asker.suspend(true);
      setText(byId("lesson-note"), error.message);
    } finally {
      isPreparing = false;
    }
    follow();
  };
  /** Wherever playback comes to rest, there is a new question. */
  const follow = () => {
    if (!isOn) return;
    const { playing, seeking, step: now } = store.status;
    if (!seeking) asker.describe();
    if (playing) {
      asker.suspend(true);
      setText(byId("lesson-note"), "Pause where you want to predict.");
      step = null;
    } else if (!seeking && !isPreparing && now !== step) ask();
  };
  const listPanes = () => {
    const chosen = Math.max(panes.selectedIndex, 0);
    panes.replaceChildren(
      ...store.scene.solve.map((_, pane) => make("option", {}, nameOfPane(store, pane))),
    );
    panes.selectedIndex = chosen < panes.length ? chosen : 0;
    panes.hidden = !isOn || panes.length === 1;
  };
  const showScore = () =>
    setText(byId("lesson-place"), asked > 0 ? `${right} of ${asked} right` : "");

  store.onStatus(follow);
  store.onScene((now) => {
    if (!isOn || isSameRun(scene, (scene = now))) return;
    asker.clear();
    listPanes();
    step = null;
    // The engine's next status will be of the new scene.
    requestAnimationFrame(() => setTimeout(follow));
  });
  panes.addEventListener("change", () => {
    step = null;
    follow();
  });

  return {
    start() {
      [isOn, right, asked, step, scene] = [true, 0, 0, null, store.scene];
      asker.clear();
      asker.onVerdict = (verdict) => {
        asked += 1;
        right += verdict.result === "right" ? 1 : 0;
        showScore();
        if (verdict.step !== null) store.engine.send("scrub", { step: verdict.step });
      };
      showPanel("predict", "Predict");
      showInspector(false);
      showScore();
      listPanes();
      store.engine.send("pause");
      if (store.status.step === store.status.steps) store.engine.send("skipBack");
      else follow();
    },
    stop() {
      if (!isOn) return;
      isOn = false;
      panes.hidden = true;
      asker.clear();
      store.engine.to("lesson")("forget");
      showPanel(null);
    },
  };
}
