// The Open dialog: it shows what was understood of a file, and takes corrections.

import { byId, find, input, make } from "../dom.js";
import { formatNumber } from "../numbers.js";
import { FileDialog } from "./dialog.js";

/** @import { Tabs } from "../tabs.js" */
/** @import { Scene } from "../types.js" */
/** @import { Reading } from "../types.js" */

/**
 * @param {Tabs} tabs
 * @param {(files: File[]) => void} route Takes the files that are chosen, which may not be mazes.
 * @returns {(files: File[]) => void} Shows the dialog, with any files to read.
 */
export function setUpOpening(tabs, route) {
  const dialog = new FileDialog("open");
  const picker = input("open-files");
  /** @type {File[]} */
  let files = [];
  /** @type {Scene | null} */
  let scene = null;

  /** @param {Scene | null} read */
  const offer = (read) => {
    scene = read;
    byId("open-result").hidden = !scene;
    for (const button of byId("open-targets").querySelectorAll("button")) button.disabled = !scene;
  };

  /** @param {Reading["scenarios"]} scenarios */
  const chosenScenario = (scenarios = []) => {
    const field = input("open-scenario");
    byId("open-scenarios").hidden = scenarios.length === 0;
    field.max = String(scenarios.length);
    field.valueAsNumber = Math.min(
      Math.max(Math.round(field.valueAsNumber) || 1, 1),
      scenarios.length,
    );
    find("#open-scenarios label", HTMLElement).textContent =
      `Scenario, of ${formatNumber(scenarios.length)}`;
    return scenarios.at(field.valueAsNumber - 1);
  };

  const read = () =>
    dialog.attempt(async () => {
      offer(null);
      const { start, goal, ...corrections } = dialog.values;
      const reading = await dialog.fileWorker.run("read", {
        files,
        corrections: { ...corrections, start, goal },
      });
      const scenario = chosenScenario(reading.scenarios);
      const notices = scenario
        ? [
            `From ${scenario.start} to ${scenario.goal} with diagonal moves, its published length is ${formatNumber(scenario.length)}.`,
          ]
        : reading.notices;
      byId("open-understood").textContent =
        `${scenario ? reading.understood.split(", start")[0] : reading.understood}.`;
      byId("open-notices").replaceChildren(...notices.map((notice) => make("li", {}, notice)));
      byId("open-walls").replaceChildren(
        ...reading.wallChoices.map((value) => make("option", { value })),
      );
      input("open-wall").placeholder = reading.wall;
      [input("open-start").placeholder, input("open-goal").placeholder] = [
        reading.scene.start ?? "x,y",
        reading.scene.goal ?? "x,y",
      ];
      for (const field of dialog.form.querySelectorAll(".traced"))
        field.toggleAttribute("hidden", !reading.wasTraced);
      dialog.picture.hidden = true;
      byId("open-length").textContent = "";
      const opened = {
        ...reading.scene,
        ...(scenario && { start: scenario.start, goal: scenario.goal, diagonal: true }),
      };
      offer(opened);

      const length = await dialog.preview({ scene: opened, solution: true });
      byId("open-length").textContent =
        length === null
          ? "No path joins its start and goal."
          : `Its shortest path is ${formatNumber(length)}.`;
    });

  /** @param {File[]} chosen */
  const show = (chosen) => {
    const isScenarios = chosen.length === 1 && /\.scen$/i.test(chosen[0].name) && files.length > 0;
    files = isScenarios
      ? [files.find(({ name }) => !/\.scen$/i.test(name)) ?? files[0], ...chosen]
      : chosen;
    dialog.form.reset();
    dialog.form.hidden = files.length === 0;
    dialog.error.textContent = "";
    for (const field of dialog.form.querySelectorAll(".traced")) field.removeAttribute("hidden");
    for (const name of ["wall", "start", "goal"])
      input(`open-${name}`).placeholder = name === "wall" ? "" : "x,y";
    byId("open-scenarios").hidden = true;
    byId("open-name").textContent = files.map(({ name }) => name).join(" and ");
    offer(null);
    if (!dialog.element.open) dialog.element.showModal();
    if (files.length > 0) read();
  };

  byId("open-choose").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    route([...(picker.files ?? [])]);
    picker.value = "";
  });
  dialog.form.addEventListener("change", read);
  for (const button of byId("open-targets").querySelectorAll("button")) {
    button.addEventListener("click", () => {
      dialog.element.close();
      if (scene) tabs.send(button.value, { scene, name: files[0].name.replace(/\.\w+$/, "") });
    });
  }
  return show;
}
