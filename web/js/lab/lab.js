// The Lab tab: runs an experiment, and keeps its findings on screen as they come in.

import { writeAddress } from "../shell/address.js";
import { byId, find, lightTheme, make, setText, shownTab } from "../shell/dom.js";
import { downloadCsv } from "../shell/download.js";
import { addStyle } from "../shell/markup.js";
import { Refusal } from "../shell/module.js";
import { formatNumber } from "../shell/numbers.js";
import { Bias } from "./bias.js";
import { LabCode } from "./code.js";
import { findingsOf } from "./findings.js";
import { ExperimentForm } from "./form.js";
import { loadPlot } from "./plots.js";
import { setUpSelection } from "./selection.js";
import { startWorkers } from "./worker-pool.js";

/** @import { Store } from "../shell/store.js" */

/** Plots are drawn again no more often than this, and never for more than a fifth of the time. */
const REDRAW_MILLISECONDS = 400;

/**
 * @param {Store} store
 * @returns {Promise<import("../shell/tabs.js").Tab>}
 */
export async function setUp(store) {
  await Promise.all([loadPlot(), addStyle("css/consent.css")]);
  const { engine } = store;
  const form = new ExperimentForm(store);
  const bias = new Bias(store);
  const progress = find("#lab-progress", HTMLProgressElement);
  const beside = make("p", { class: "field-error", role: "alert" });
  const send = engine.to("lab");
  const code = new LabCode(store, (status) => showProgress(status));
  let plan = send("plan", { link: "" });
  /** @type {(() => void) | null} */
  let stopWorkers = null;
  let [done, started, nextRedraw] = [0, 0, 0];
  /** Of the plotted conditions, by generator. @type {import("../shell/lab-types.js").Sample[]} */
  let samples = [];

  /** Plots another part of the same results. @type {(field: string, value: string) => void} */
  const select = (field, value) => {
    const fields = Object.entries({ ...plan.fields, [field]: value }).filter(
      ([name, text]) => text || name !== field,
    );
    run(`#${fields.map((pair) => pair.join("=")).join("&")}`, "selection");
  };
  const showSelection = setUpSelection(select);

  const redraw = () => {
    if (shownTab() !== "lab") return;
    const began = performance.now();
    const sampleOf = (/** @type {number} */ generator) =>
      (samples[generator] ??= send("sample", { generator }));
    byId("plots").replaceChildren(
      ...findingsOf(store, plan.fields, send("summary"), sampleOf, select),
      bias.element,
    );
    nextRedraw = began + Math.max(REDRAW_MILLISECONDS, 5 * (performance.now() - began));
  };

  /** @param {string} status */
  const showProgress = (status) => {
    setText(byId("lab-status"), status);
    byId("lab-cancel").hidden = progress.hidden = !stopWorkers;
    // Only the last word is worth announcing.
    byId("lab-status").ariaBusy = String(Boolean(stopWorkers));
    progress.value = done / plan.mazes;
    find("#lab-csv", HTMLButtonElement).disabled = done === 0;
  };
  const count = () => `${formatNumber(done)} of ${formatNumber(plan.mazes)} mazes`;

  /** @param {string} status */
  const stop = (status) => {
    stopWorkers?.();
    stopWorkers = null;
    if (done < plan.mazes) code.stop();
    redraw();
    showProgress(status);
  };

  /** @type {(first: number, trials: number[][]) => void} */
  const onTrials = (first, trials) => {
    send("add", { first, trials });
    done += trials.length;
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    if (done === plan.mazes) {
      stop(`${formatNumber(done)} mazes in ${seconds} s`);
      return bias.study(plan.fields);
    }
    showProgress(count());
    if (performance.now() > nextRedraw) redraw();
  };
  code.onFailure = (message) => {
    stop(`Stopped at ${count()}`);
    byId("lab-error").textContent = message;
  };
  const onFailure = () =>
    code.onFailure(
      "A Worker failed to load or ran out of memory. Try again, or try smaller sizes.",
    );

  /** A user's generator must carve its sample before that can be drawn. */
  const carveSamples = async () => {
    const planned = plan;
    for (const generator of plan.code.length > 0 ? plan.fields.gen.split(",").keys() : []) {
      const job = send("sampleJob", { generator });
      const recording = job && (await code.run(job));
      if (plan !== planned) return;
      if (!recording) continue;
      send("finishJob", recording);
      samples = [];
      if (done > 0) redraw();
    }
  };

  const start = () => {
    bias.clear();
    stopWorkers?.();
    code.stop();
    [done, started, stopWorkers] = [0, performance.now(), null];
    const card = code.cardFor(plan.code, start);
    byId("plots").replaceChildren(...(card ? [card] : []));
    if (card) return showProgress("Not run");
    nextRedraw = started + REDRAW_MILLISECONDS;
    carveSamples();
    stopWorkers = startWorkers(plan.link, plan.mazes, { onTrials, onFailure, runCode: code.run });
    showProgress(count());
  };

  /**
   * A refused experiment leaves the last one as it was.
   * @param {string} link
   * @param {"form" | "link" | "selection"} source Only the form runs the same experiment again.
   */
  const run = (link, source) => {
    const fromForm = source === "form";
    beside.remove();
    byId("lab-error").textContent = "";
    try {
      plan = send("plan", { link, keepsResults: started > 0 && !fromForm });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const field = fromForm && form.element.querySelector(`[data-lab~="${error.field}"]`);
      (field ? field.appendChild(beside) : byId("lab-error")).textContent = error.message;
      if (field) beside.scrollIntoView({ block: "nearest" });
      return;
    }
    writeAddress(plan.link, source !== "link");
    find("#tab-lab", HTMLAnchorElement).href = plan.link;
    if (source !== "selection") form.show(plan);
    showSelection(plan.fields);
    samples = [];
    if (plan.isNew || done === 0) return start();
    carveSamples();
    redraw();
  };

  form.show(plan);
  showProgress("");
  form.element.addEventListener("submit", () => run(form.link(), "form"));
  byId("lab-cancel").addEventListener("click", () => stop(`Cancelled at ${count()}`));
  byId("lab-csv").addEventListener("click", () => downloadCsv("clew-lab.csv", send("csv")));

  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth && done > 0) redraw();
    width = innerWidth;
  });
  lightTheme.addEventListener("change", () => done > 0 && redraw());

  // Coming back to an experiment finds it as it was left.
  return {
    open(link) {
      run(link, "link");
      if (done === plan.mazes) bias.study(plan.fields);
    },
  };
}
