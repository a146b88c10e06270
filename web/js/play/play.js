// The Play tab.

import { writeAddress } from "../shell/address.js";
import { zoom, zoomShortcuts } from "../shell/camera.js";
import { noteClosedCave } from "../shell/closed-cave.js";
import { describeCanvas, mazeInWords } from "../shell/description.js";
import { byId, find, input, setAttribute } from "../shell/dom.js";
import { addKeyboard, COMMON_SHORTCUTS } from "../shell/keys.js";
import { followLayout } from "../shell/layout.js";
import { say, withdraw } from "../shell/messages.js";
import { formatNumber } from "../shell/numbers.js";
import { showProgress } from "../shell/progress.js";
import { isSameMaze } from "../shell/work/items.js";
import { work } from "../shell/work/work.js";
import { Controls } from "./controls.js";
import { setUpEditor } from "./editor.js";
import { setUpOptions } from "./options.js";
import { Programs, RULES } from "./programs.js";
import { setUpScoreboard } from "./scoreboard.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Tab, Tabs } from "../shell/tabs.js" */
/** @import { GameSource, PlayStatus, Scene } from "../shell/types.js" */
/** @import { ItemOf } from "../shell/work/items.js" */

const COMPASS = "north north-east east south-east south south-west west north-west".split(" ");

/** @param {number} degrees Clockwise from the top. */
const compassPoint = (degrees) => COMPASS[Math.round(degrees / 45) % 8];

/**
 * @param {Store} store
 * @param {Record<string, () => unknown>} actions
 */
function addKeys(store, { newMaze, restart, hint, solution, run, step, switchView }) {
  const climb = (/** @type {string} */ way) => store.engine.to("play")("input", { climb: way });
  addKeyboard("play", {
    pointing:
      "On the maze: swipe to move, and scroll or pinch to zoom. In first person, drag sideways to turn, and up or down to walk.",
    shortcuts: [
      { caps: ["←", "↑", "↓", "→"], does: "Move; in first person, walk and turn", keys: {} },
      { caps: ["W", "A", "S", "D"], does: "The same; in first person, A and D sidestep", keys: {} },
      { caps: ["Q", "E", "Z", "C"], does: "Move on a slant, on the shapes that do", keys: {} },
      {
        caps: ["PgUp", "PgDn"],
        does: "Take the stairs up or down",
        keys: { PageUp: () => climb("up"), PageDown: () => climb("down") },
      },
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
  const send = store.engine.to("play");
  let report = send("scene");
  /** @type {PlayStatus | undefined} */
  let status;
  /** The link of the scene that Watch had when this tab last looked. */
  let watched = "";
  const usualMaze = report.scene;
  /** False while the maze is only the one that the page opens with. */
  let isMazeChosen = false;
  /** What Cancel goes back to. */
  let lastReady = report.setup;
  const programs = new Programs();

  /**
   * @param {GameSource} source
   * @param {boolean} asNewEntry
   * @param {boolean} [isEdit]
   */
  const load = (source, asNewEntry, isEdit = false) => {
    const loaded = store.act(() => (report = send("load", source)));
    if (loaded) {
      programs.follow(report.setup, isEdit);
      if (tabs.name === "play") writeAddress(report.link, asNewEntry, report);
    }
    options.show(report);
    editor.show(report.setup.source);
    return loaded;
  };
  /** @param {Record<string, unknown>} changes */
  const edit = (changes) => {
    editor.flush();
    const before = report.scene;
    const isNewMaze = "seed" in changes || "size" in changes;
    if (!load({ setup: { ...report.setup, ...changes } }, isNewMaze, true)) return false;
    isMazeChosen ||= !isSameMaze(before, report.scene);
    if ("mode" in changes) bringBackProgram();
    return true;
  };
  /** The rules stay, as far as they suit the new maze. @param {Partial<Scene>} scene */
  const take = (scene) => {
    if (scene.goals) say("goals", { text: "A game has one goal, so it uses only the first." });
    const { mode, view, source } = report.setup;
    const rules = Object.fromEntries(RULES.map((rule) => [rule, report.setup[rule]]));
    [{ mode, view }, { view }, {}, { enemies: undefined }].some((more) =>
      load({ setup: { ...scene, ...rules, source, ...more } }, false),
    );
    isMazeChosen = !isSameMaze(report.scene, usualMaze);
  };

  /** @type {(item: ItemOf<"program">, asNewEntry?: boolean) => void} */
  const openProgram = ({ content: { source, setup = report.setup } }, asNewEntry = false) => {
    editor.forgetTyping();
    isMazeChosen = true;
    if (!load({ setup: { ...setup, mode: "program", source } }, asNewEntry))
      load({ setup: { ...usualMaze, mode: "program", source } }, asNewEntry);
  };
  /** An empty editor gets the program for this maze, or the last one with its own maze. */
  const bringBackProgram = () => {
    if (report.setup.source) return;
    const [own, { latest }] = [programs.writtenFor(report.setup), programs];
    if (own) return void load({ setup: { ...report.setup, source: own.content.source } }, false);
    if (!latest || report.setup.mode !== "program") return;
    if (!isMazeChosen) return openProgram(latest);
    const action = { label: "Open it", run: () => openProgram(latest, true) };
    say("program", { text: `Your last program, “${latest.name}”, is for another maze.`, action });
  };
  /** @param {string} source */
  const replaceProgram = (source) => {
    editor.flush();
    const [before, { current }] = [report.setup, programs];
    load({ setup: { ...before, source } }, true);
    if (!current) return withdraw("program");
    const action = { label: "Undo", run: () => load({ setup: before }, true) };
    say("program", { text: `“${current.name}” is still in Your work.`, action });
  };

  const options = setUpOptions(store, () => report, edit);
  const editor = setUpEditor(send("examples"), {
    keep(source) {
      withdraw("program");
      programs.keep(source, report.setup);
    },
    use: (source) => edit({ source }),
    replace: replaceProgram,
  });
  const controls = new Controls(
    (inputs) => send("input", inputs),
    (factor) => send("zoom", { factor }),
  );
  const showScore = setUpScoreboard();
  const layOut = followLayout(store.engine, canvas, "play", () => [viewport, byId("play-minimap")]);
  new ResizeObserver(layOut).observe(viewport);

  /** @param {"restart" | "hint" | "solution" | "run" | "halt" | "step"} command */
  const act = (command) => store.act(() => send(command));
  /** @type {typeof act} */
  const afterTyping = (command) => {
    editor.flush();
    return act(command);
  };
  const actions = {
    newMaze: options.newMaze,
    restart: () => act("restart"),
    hint: () => act("hint"),
    solution: () => act("solution"),
    run: () => status?.mode !== "hand" && afterTyping(status?.running ? "halt" : "run"),
    step: () => status?.mode !== "hand" && afterTyping("step"),
    switchView: () => edit({ view: report.setup.view === "first" ? "above" : "first" }),
  };
  addKeys(store, actions);
  for (const name of /** @type {const} */ (["restart", "hint", "solution", "run", "step"]))
    byId(`play-${name}`).addEventListener("click", actions[name]);
  byId("play-again").addEventListener("click", actions.restart);
  byId("play-challenge").addEventListener("click", () => {
    const link = store.attempt("edit", () => send("challenge"));
    if (link) byId("share").dispatchEvent(new CustomEvent("offer", { detail: link }));
  });
  viewport.addEventListener("wheel", ({ deltaY }) => zoom(store, -Math.sign(deltaY)), {
    passive: true,
  });
  const speed = input("play-speed");
  speed.addEventListener("input", () => send("speed", { speed: speed.value }));

  const pause = () => {
    controls.releaseAll();
    send("pause");
  };
  document.addEventListener("visibilitychange", () => document.hidden && pause());
  new MutationObserver(
    () => tabs.name === "play" && document.querySelector("dialog[open]") && pause(),
  ).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  const cancel = () => load({ setup: lastReady }, false);

  store.viewers.set("play", {
    onStatus(/** @type {PlayStatus} */ latest) {
      status = latest;
      if (status.ready && status.mode !== report.setup.mode) edit({ mode: status.mode });
      if (status.ready) lastReady = report.setup;
      const label = `Making the maze: step ${formatNumber(status.step ?? 0)}`;
      showProgress(status.ready ? null : { label, cancel });
      noteClosedCave(status.closedUp ? report.link : "", report.setup.gen, edit);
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
    state: () => ({ ...send("state"), saved: work.isSettled }),
  });

  return {
    prepare: () => work.refresh(),
    open(link, { scene, item }) {
      editor.forgetTyping();
      if (item?.kind === "program") openProgram(item);
      else if (scene) take(scene);
      else if (link.includes("&")) {
        load({ link, drawing: history.state?.drawing }, false);
        isMazeChosen = link.includes("&seed=") || !isSameMaze(report.scene, usualMaze);
      } else if (watched !== store.report.link) take(store.sceneOfMaze());
      else edit({});
      if (!store.problem) bringBackProgram();
      watched = store.report.link;
      layOut();
      send("show");
    },
    leave() {
      pause();
      withdraw("program");
    },
    subject: () => report,
  };
}
