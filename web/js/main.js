import { offerInspector } from "./inspect/opening.js";
import { offerLessons } from "./lesson/opening.js";
import { offerMeshes } from "./shell/meshes.js";
import { offerOwnCode } from "./own/opening.js";
import { followAddress } from "./shell/address.js";
import { publishApi } from "./shell/api.js";
import { zoomShortcuts } from "./shell/camera.js";
import { keepSdlToCanvas, setUpCanvas } from "./shell/canvas.js";
import { watchForClosedCaves } from "./shell/closed-cave.js";
import { find } from "./shell/dom.js";
import { setUpDrawers } from "./shell/drawers.js";
import { isEmbedded, setUpEmbed } from "./shell/embed.js";
import { Engine } from "./shell/engine.js";
import { setUpFiles } from "./shell/files/buttons.js";
import { setUpFocus } from "./shell/focus.js";
import { addKeyboard, setUpKeys } from "./shell/keys.js";
import { keepForOffline } from "./shell/offline.js";
import { playbackShortcuts } from "./shell/playback-keys.js";
import { closeOnOutsideClick } from "./shell/popup.js";
import { showProblems } from "./shell/problems.js";
import { setUpShare } from "./shell/share.js";
import { Store } from "./shell/store.js";
import { Tabs } from "./shell/tabs.js";
import { setUpTimeline } from "./shell/timeline.js";
import { setUpTransport } from "./shell/transport.js";
import { setUpAppearance } from "./watch/appearance.js";
import { setUpCompare } from "./watch/compare.js";
import { setUpDrawn } from "./watch/drawn.js";
import { showHeadline } from "./watch/headline.js";
import { addWatchKeys } from "./watch/keys.js";
import { setUpLayers } from "./watch/layers.js";
import { showLegend } from "./watch/legend.js";
import { setUpPanes } from "./watch/panes.js";
import { showRace } from "./watch/race.js";
import { setUpSettings } from "./watch/settings.js";
import { setUpShape } from "./watch/shape.js";
import { setUpSheet } from "./watch/sheet.js";
import { offerLab } from "./watch/to-lab.js";
import { offerTools } from "./watch/tools.js";

/** @type {import("./shell/tabs.js").Scripts} */
const TABS = {
  crossword: () => import("./crossword/crossword.js"),
  draw: () => import("./draw/draw.js"),
  lab: () => import("./lab/lab.js"),
  play: () => import("./play/play.js"),
};

/**
 * All that an embedded maze goes without.
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 */
function setUpWholePage(store, canvas) {
  setUpDrawers();
  document.querySelectorAll("dialog").forEach(closeOnOutsideClick);
  setUpShape(store);
  setUpSettings(store);
  setUpAppearance(store);
  setUpCompare(store);
  setUpSheet(store, canvas);
  offerLab(store);
  addWatchKeys(store, offerTools(store, canvas));
  offerInspector(store, canvas);
  const tabs = new Tabs(store, TABS, offerLessons(store, canvas));
  setUpDrawn(store, tabs);
  setUpShare(store, tabs);
  setUpFiles(store, tabs);
  followAddress(store, (link) => tabs.open(link));
  publishApi(store, tabs);
  keepForOffline();
}

async function start() {
  const canvas = find("#canvas", HTMLCanvasElement);
  keepSdlToCanvas(canvas);
  const engine = await Engine.start(canvas);
  const store = new Store(engine);

  setUpCanvas(engine, canvas);
  showProblems(store);
  // These come before the panes, which measure the room that is left.
  showRace(store);
  showHeadline(store);
  showLegend(store);
  setUpPanes(store, canvas);
  setUpLayers(store, canvas);
  setUpTransport(store);
  setUpTimeline(store);
  setUpFocus();
  setUpKeys(canvas);
  watchForClosedCaves(store);
  offerOwnCode(store);
  store.loadMeshes = offerMeshes(store);
  if (!isEmbedded) return setUpWholePage(store, canvas);

  const shortcuts = [...playbackShortcuts(store), ...zoomShortcuts(store)];
  addKeyboard("watch", { shortcuts, pointing: "", pans: true });
  // A lesson may ask for walls.
  offerTools(store, canvas);
  const openLesson = offerLessons(store, canvas);
  setUpEmbed(store, canvas, openLesson);
  publishApi(store, new Tabs(store, TABS, openLesson));
}

try {
  await start();
  document.body.dataset.state = "ready";
} catch (error) {
  document.body.dataset.state = "failed";
  find("#splash p", HTMLElement).textContent =
    error instanceof Error ? error.message : String(error);
  console.error(error);
}
