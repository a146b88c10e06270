// The Open dialog: it shows what was understood of a file, and takes corrections.

import { byId, find, input, make } from "../dom.js";
import { obstacleToDrawing } from "../drawable.js";
import { addMarkup } from "../markup.js";
import { Refusal } from "../module.js";
import { formatNumber } from "../numbers.js";
import { FileDialog } from "./dialog.js";
import { listEncodings } from "./encodings.js";
import { LegendTable } from "./legend-table.js";

/** @import { Tabs } from "../tabs.js" */
/** @import { Reading, Scene } from "../types.js" */

/** The fields that only some files have. @param {Reading | undefined} reading */
function showFieldsFor(reading) {
  const shown = {
    result: reading,
    "layer-field": (reading?.layers.length ?? 0) > 1,
    "legend-field": reading?.legend.length,
    edges: reading?.legend.length,
    // A picture that was refused may yet be read another way.
    more: !reading || (reading.wasTraced && !reading.graph),
    "directed-field": reading?.graph,
    wall: !reading || reading.isPicture,
    scenarios: reading?.scenarios?.length,
  };
  for (const [name, isShown] of Object.entries(shown)) byId(`open-${name}`).hidden = !isShown;
}

/** @param {Reading["scenarios"]} scenarios */
function chosenScenario(scenarios = []) {
  const field = input("open-scenario");
  field.max = String(scenarios.length);
  field.valueAsNumber = Math.min(
    Math.max(Math.round(field.valueAsNumber) || 1, 1),
    scenarios.length,
  );
  find("#open-scenarios label", HTMLElement).textContent =
    `Scenario, of ${formatNumber(scenarios.length)}`;
  return scenarios.at(field.valueAsNumber - 1);
}

/**
 * @param {Reading} reading
 * @returns {Scene} With the chosen scenario's ends, if it has scenarios.
 */
function describe(reading) {
  const scenario = chosenScenario(reading.scenarios);
  const notices = scenario
    ? [
        `From ${scenario.start} to ${scenario.goal} with diagonal moves, its published length is ${formatNumber(scenario.length)}.`,
      ]
    : reading.notices;
  byId("open-understood").textContent =
    `${scenario ? reading.understood.split(", start")[0] : reading.understood.replace(/^a /, "A ")}.`;
  byId("open-notices").replaceChildren(...notices.map((notice) => make("li", {}, notice)));
  byId("open-length").textContent = "";
  input("open-start").placeholder =
    reading.scene.start ?? (reading.graph ? "A node's name" : "x,y");
  input("open-goal").placeholder = reading.scene.goal ?? (reading.graph ? "A node's name" : "x,y");
  return {
    ...reading.scene,
    ...(scenario && { start: scenario.start, goal: scenario.goal, diagonal: true }),
  };
}

/**
 * Where a click fell on a picture that is fitted inside its element, from 0 to 1 each way.
 * @param {HTMLImageElement} picture
 * @param {MouseEvent} event
 */
function shareOfPicture(
  { naturalWidth, naturalHeight, clientWidth, clientHeight },
  { offsetX, offsetY },
) {
  const scale = Math.min(clientWidth / naturalWidth, clientHeight / naturalHeight);
  return {
    x: 0.5 + (offsetX - clientWidth / 2) / (scale * naturalWidth),
    y: 0.5 + (offsetY - clientHeight / 2) / (scale * naturalHeight),
  };
}

/**
 * @param {import("../store.js").Store} store
 * @param {Tabs} tabs
 * @param {(files: File[]) => void} route Takes the files that are chosen, which may not be mazes.
 * @returns {Promise<(files: File[]) => void>} Shows the dialog, with any files to read.
 */
export async function setUpOpening(store, tabs, route) {
  await addMarkup("open.html");
  const dialog = new FileDialog("open");
  const picker = input("open-files");
  const [layers, encodings] = ["layer", "encoding"].map((name) =>
    find(`#open-${name}`, HTMLSelectElement),
  );
  const legend = new LegendTable(byId("open-legend"));
  const edges = [...byId("open-edges").querySelectorAll("input")];
  const targets = [...byId("open-targets").querySelectorAll("button")];
  const ends = [...byId("open-click").querySelectorAll("button")];
  /** @type {File[]} */
  let files = [];
  /** The last that could be shown. It stays while a correction is wrong. @type {Scene | undefined} */
  let scene;
  /** @type {string | undefined} */
  let layer;

  /** @param {boolean} isGood */
  const offer = (isGood) => {
    for (const button of targets) {
      /** @type {Record<string, string>} */
      const obstacles = {
        draw: scene ? obstacleToDrawing(store, scene) : "",
        play: scene?.shape === "graph" ? "A graph has no corridors to walk." : "",
      };
      button.title = obstacles[button.value] ?? "";
      button.disabled = !isGood || Boolean(button.title);
    }
  };

  const read = () =>
    dialog.attempt(async () => {
      offer(false);
      const corrections = {
        ...dialog.values,
        layer,
        legend: [...legend.changes],
        edges: edges.map(({ valueAsNumber }) =>
          Math.max(Math.min(Math.round(valueAsNumber) || 0, 4096), -4096),
        ),
      };
      const reading = await dialog.fileWorker.run("read", { files, corrections }).catch((error) => {
        if (error instanceof Refusal && error.message.includes("encoding"))
          byId("open-encoding-field").hidden = false;
        throw error;
      });
      if ("trace" in reading) {
        dialog.element.close();
        return tabs.send("watch", {
          ...reading,
          name: files[0].name.replace(/\.\w+$/, "").slice(0, 80),
        });
      }
      if (reading.isEncodingGuessed) byId("open-encoding-field").hidden = false;
      showFieldsFor(reading);
      legend.show(reading.legend);
      if (layers.length === 0)
        layers.append(...reading.layers.map((value) => make("option", { value }, value)));
      layers.value = reading.layer;
      scene = describe(reading);
      offer(!reading.problem);
      dialog.error.textContent = reading.problem?.message ?? "";

      const { length } = await dialog.preview({ scene, solution: true });
      if (reading.problem) return;
      byId("open-length").textContent =
        length === null
          ? "No path joins its start and goal."
          : `Its shortest path is ${formatNumber(length)}${reading.graph?.isStreets ? " m" : ""}.`;
    });

  const forgetCorrections = () => {
    legend.changes.clear();
    dialog.form.reset();
  };

  /** @param {File[]} chosen */
  const show = (chosen) => {
    const isScenarios = chosen.length === 1 && /\.scen$/i.test(chosen[0].name) && files.length > 0;
    files = isScenarios
      ? [files.find(({ name }) => !/\.scen$/i.test(name)) ?? files[0], ...chosen]
      : chosen;
    scene = layer = undefined;
    forgetCorrections();
    layers.replaceChildren();
    dialog.form.hidden = files.length === 0;
    dialog.error.textContent = "";
    dialog.picture.hidden = byId("open-encoding-field").hidden = true;
    showFieldsFor(undefined);
    for (const end of ends) input(`open-${end.value}`).placeholder = "x,y";
    byId("open-name").textContent = files.map(({ name }) => name).join(" and ");
    offer(false);
    if (!dialog.element.open) dialog.element.showModal();
    if (files.length > 0) read();
  };

  listEncodings(encodings);
  byId("open-choose").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    route([...(picker.files ?? [])]);
    picker.value = "";
  });
  layers.addEventListener("change", () => {
    const chosen = layers.value;
    forgetCorrections();
    layer = layers.value = chosen;
  });
  dialog.form.addEventListener("change", read);
  for (const button of ends) {
    button.addEventListener("click", () =>
      ends.forEach((end) => end.setAttribute("aria-pressed", String(end === button))),
    );
  }
  dialog.picture.addEventListener("click", (event) =>
    dialog.attempt(async () => {
      if (!scene) return;
      const end = ends.find((button) => button.getAttribute("aria-pressed") === "true")?.value;
      input(`open-${end}`).value = await dialog.fileWorker.run("placeInPreview", {
        scene,
        ...shareOfPicture(dialog.picture, event),
      });
      read();
    }),
  );
  for (const button of targets) {
    button.addEventListener("click", () => {
      dialog.element.close();
      if (scene) tabs.send(button.value, { scene, name: files[0].name.replace(/\.\w+$/, "") });
    });
  }
  return show;
}
