// The Lab tab: runs an experiment, and keeps its findings on screen as they come in.

import { writeAddress } from "../shell/address.js";
import { byId, find, lightTheme, make, setText, shownTab } from "../shell/dom.js";
import { downloadCsv } from "../shell/download.js";
import { Refusal } from "../shell/module.js";
import { formatNumber } from "../shell/numbers.js";
import { showFindings } from "./findings.js";
import { ExperimentForm } from "./form.js";
import { loadPlot } from "./plots.js";
import { startWorkers } from "./worker-pool.js";

/** @import { Store } from "../shell/store.js" */

/** Plots are drawn again no more often than this, and never for more than a fifth of the time. */
const REDRAW_MILLISECONDS = 400;

/**
 * @param {Store} store
 * @returns {Promise<import("../shell/tabs.js").Tab>}
 */
export async function setUp(store) {
  await loadPlot();
  const { engine } = store;
  const form = new ExperimentForm(store);
  const size = find("#lab-size", HTMLSelectElement);
  const progress = find("#lab-progress", HTMLProgressElement);
  const beside = make("p", { class: "field-error", role: "alert" });
  const send = engine.to("lab");
  let plan = send("plan", { link: "" });
  /** @type {(() => void) | null} */
  let stopWorkers = null;
  let [done, started, nextRedraw] = [0, 0, 0];

  const redraw = () => {
    if (shownTab() !== "lab") return;
    const start = performance.now();
    showFindings(store, plan.fields, send("summary", { size: size.selectedIndex }));
    nextRedraw = start + Math.max(REDRAW_MILLISECONDS, 5 * (performance.now() - start));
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
    redraw();
    showProgress(status);
  };

  /** @type {(first: number, trials: number[][]) => void} */
  const onTrials = (first, trials) => {
    send("add", { first, trials });
    done += trials.length;
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    if (done === plan.mazes) return stop(`${formatNumber(done)} mazes in ${seconds} s`);
    showProgress(count());
    if (performance.now() > nextRedraw) redraw();
  };
  const onFailure = () => {
    stop(`Stopped at ${count()}`);
    byId("lab-error").textContent =
      "A Worker failed to load or ran out of memory. Try again, or try smaller sizes.";
  };

  /**
   * A refused experiment leaves the last one as it was.
   * @param {string} link
   * @param {boolean} fromForm
   */
  const run = (link, fromForm) => {
    beside.remove();
    byId("lab-error").textContent = "";
    try {
      plan = send("plan", { link });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const field = fromForm && form.element.querySelector(`[data-lab~="${error.field}"]`);
      (field ? field.appendChild(beside) : byId("lab-error")).textContent = error.message;
      if (field) beside.scrollIntoView({ block: "nearest" });
      return;
    }
    writeAddress(plan.link, fromForm);
    find("#tab-lab", HTMLAnchorElement).href = plan.link;
    form.show(plan.fields);
    const unit = (/** @type {string} */ side) =>
      plan.fields.shape === "polar"
        ? `${side} rings`
        : side.replace(/^\d+$/, "$&x$&").replace("x", " × ");
    size.replaceChildren(
      ...plan.fields.sizes.split(",").map((side) => make("option", {}, unit(side))),
    );
    size.selectedIndex = size.length - 1;

    stopWorkers?.();
    [done, started] = [0, performance.now()];
    nextRedraw = started + REDRAW_MILLISECONDS;
    stopWorkers = startWorkers(plan.link, plan.mazes, { onTrials, onFailure });
    byId("plots").replaceChildren();
    showProgress(count());
  };

  form.show(plan.fields);
  showProgress("");
  form.element.addEventListener("submit", () => run(form.link(), true));
  byId("lab-cancel").addEventListener("click", () => stop(`Cancelled at ${count()}`));
  byId("lab-csv").addEventListener("click", () => downloadCsv("clew-lab.csv", send("csv")));
  size.addEventListener("change", redraw);
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth && done > 0) redraw();
    width = innerWidth;
  });
  lightTheme.addEventListener("change", () => done > 0 && redraw());

  // Coming back to an experiment finds it as it was left.
  return { open: (link) => void (started > 0 && link === plan.link ? redraw() : run(link, false)) };
}
