// The Play tab.

import { writeAddress } from "../address.js";
import { zoom, zoomShortcuts } from "../camera.js";
import { describeCanvas, mazeInWords } from "../description.js";
import { byId, find, input, setAttribute } from "../dom.js";
import { addKeyboard, COMMON_SHORTCUTS } from "../keys.js";
import { followLayout } from "../layout.js";
import { remembered } from "../storage.js";
import { Controls } from "./controls.js";
import { setUpEditor } from "./editor.js";
import { setUpOptions } from "./options.js";
import { setUpScoreboard } from "./scoreboard.js";

/** @import { Store } from "../store.js" */
/** @import { Tab, Tabs } from "../tabs.js" */
/** @import { PlayReport, PlayStatus, Scene } from "../types.js" */

const COMPASS = "north north-east east south-east south south-west west north-west".split(" ");

/** @param {number} degrees Clockwise from the top. */
const compassPoint = (degrees) => COMPASS[Math.round(degrees / 45) % 8];

/**
 * @param {Store} store
 * @param {Record<string, () => unknown>} actions
 */
function addKeys(store, { newMaze, restart, hint, solution, run, step, switchView }) {
  addKeyboard("play", {
    pointing:
      "On the maze: swipe to move. In first person, drag sideways to turn, and up or down to walk.",
    shortcuts: [
      { caps: ["←", "↑", "↓", "→"], does: "Move; in first person, walk and turn", keys: {} },
      { caps: ["W", "A", "S", "D"], does: "The same; in first person, A and D sidestep", keys: {} },
      { caps: ["Q", "E", "Z", "C"], does: "Move on a slant, on the shapes that do", keys: {} },
      { caps: ["V"], does: "From above or first person", keys: { v: switchView } },
      { caps: ["N"], does: "New maze", keys: { n: newMaze } },
      { caps: ["R"], does: "Start again", keys: { r: restart } },
      { caps: ["H"], does: "Hint", keys: { h: hint } },
      { caps: ["G"], does: "Show the way to the goal", keys: { g: solution } },
      { caps: ["Space"], does: "Run or pause a program or a ride", keys: { " ": run } },
      { caps: ["."], does: "One step of it", keys: { ".": step } },
      ...zoomShortcuts(store),
      ...COMMON_SHORTCUTS,
    ],
  });
}

/**
 * @param {Store} store
 * @param {Tabs} tabs
 * @returns {Tab}
 */
export function setUp(store, tabs) {
  const canvas = find("#canvas", HTMLCanvasElement);
  const viewport = find("#play-board .viewport", HTMLElement);
  /** @type {(command: string, details?: object) => any} */
  const send = (command, details) => store.sendTo("play", command, details);
  /** @type {PlayReport} */
  let report = send("scene");
  /** @type {PlayStatus | undefined} */
  let status;
  /** The link of the scene that Watch had when this tab last looked. */
  let watched = "";

  /**
   * @param {object} source
   * @param {boolean} asNewEntry
   */
  const load = (source, asNewEntry) => {
    const loaded = send("load", source);
    if (loaded) {
      report = loaded;
      if (tabs.name === "play") writeAddress(report.link, asNewEntry, report);
    }
    options.show(report);
    editor.show(report.setup.source);
    return Boolean(loaded);
  };
  /** @param {Record<string, unknown>} changes */
  const edit = (changes) =>
    load({ setup: { ...report.setup, ...changes } }, "seed" in changes || "size" in changes);
  /** The rules stay, as far as they suit the new maze. @param {Partial<Scene>} scene */
  const take = (scene) => {
    const { fog, coins, price, enemies, manner, pace, mode, view } = report.setup;
    const source = report.setup.source || (remembered("program") ?? "");
    const rules = { fog, coins, price, manner, pace, source };
    [{ enemies, mode, view }, { enemies, view }, { enemies }, {}].some((more) =>
      load({ setup: { ...scene, ...rules, ...more } }, false),
    );
  };

  const options = setUpOptions(store, () => report, edit);
  const editor = setUpEditor(send("examples"), (source) => edit({ source }));
  const controls = new Controls((inputs) => store.engine.send("input", { ...inputs, to: "play" }));
  const showScore = setUpScoreboard();
  const layOut = followLayout(store.engine, canvas, "play", () => [viewport, byId("play-minimap")]);
  new ResizeObserver(layOut).observe(viewport);

  /** @param {string} command */
  const afterTyping = (command) => {
    editor.flush();
    return send(command);
  };
  const actions = {
    newMaze: options.newMaze,
    restart: () => send("restart"),
    hint: () => send("hint"),
    solution: () => send("solution"),
    run: () => status?.mode !== "hand" && afterTyping(status?.running ? "halt" : "run"),
    step: () => status?.mode !== "hand" && afterTyping("step"),
    switchView: () => edit({ view: report.setup.view === "first" ? "above" : "first" }),
  };
  addKeys(store, actions);
  for (const name of /** @type {const} */ (["restart", "hint", "solution", "run", "step"]))
    byId(`play-${name}`).addEventListener("click", actions[name]);
  byId("play-again").addEventListener("click", actions.restart);
  byId("play-challenge").addEventListener("click", () => {
    const link = send("challenge");
    if (link) byId("share").dispatchEvent(new CustomEvent("offer", { detail: link }));
  });
  viewport.addEventListener("wheel", ({ deltaY }) => zoom(store, -Math.sign(deltaY)), {
    passive: true,
  });
  const speed = input("play-speed");
  speed.addEventListener("input", () => send("speed", { speed: speed.value }));
  // After a choice, the arrow keys should move the player and not the menu.
  byId("play-panel").addEventListener("change", ({ target }) => {
    if (
      target instanceof HTMLElement &&
      target.matches("select, input") &&
      !target.matches(":focus-visible")
    )
      target.blur();
  });

  const pause = () => {
    controls.releaseAll();
    store.engine.send("pause", { to: "play" });
  };
  document.addEventListener("visibilitychange", () => document.hidden && pause());

  store.viewers.set("play", {
    onStatus(/** @type {PlayStatus} */ latest) {
      status = latest;
      if (status.ready && status.mode !== report.setup.mode) edit({ mode: status.mode });
      showScore(status);
      options.follow(status);
      editor.follow(status);
      controls.follow(status, report.solvedShape);
      setAttribute(byId("stage"), "aria-busy", status.busy);
      describeCanvas(
        `A ${mazeInWords(report.setup)}`,
        status.ready && `You are at ${status.cell}, and the goal is at ${status.goal}`,
        status.ready &&
          `The ways out are: ${(status.exits ?? []).map(compassPoint).join(", ") || "none"}`,
      );
    },
    state: () => send("state"),
  });

  return {
    open(link, scene) {
      if (scene) take(scene);
      else if (link.includes("&")) {
        const source = link.includes("&program=")
          ? {}
          : { source: report.setup.source || (remembered("program") ?? "") };
        if (load({ link, drawing: history.state?.drawing }, false) && source.source) edit(source);
      } else if (watched !== store.report.link) take(store.scene);
      else edit({});
      watched = store.report.link;
      layOut();
      store.engine.send("show", { to: "play" });
    },
    leave: pause,
    subject: () => report,
  };
}
