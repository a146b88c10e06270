import { followAddress } from "./address.js";
import { publishApi } from "./api.js";
import { setUpAppearance } from "./appearance.js";
import { zoomShortcuts } from "./camera.js";
import { keepSdlToCanvas, setUpCanvas } from "./canvas.js";
import { watchForClosedCaves } from "./closed-cave.js";
import { setUpCompare } from "./compare.js";
import { find } from "./dom.js";
import { setUpDrawers } from "./drawers.js";
import { setUpDrawn } from "./drawn.js";
import { isEmbedded, setUpEmbed } from "./embed.js";
import { Engine } from "./engine.js";
import { setUpFiles } from "./files/buttons.js";
import { setUpFocus } from "./focus.js";
import { setUpInspector } from "./inspector.js";
import { showKey } from "./key.js";
import { addKeyboard, setUpKeys } from "./keys.js";
import { keepForOffline } from "./offline.js";
import { closeOnOutsideClick } from "./popup.js";
import { showProblems } from "./problems.js";
import { showRace } from "./race.js";
import { setUpSettings } from "./settings.js";
import { setUpShape } from "./shape.js";
import { setUpShare } from "./share.js";
import { playbackShortcuts, setUpShortcuts } from "./shortcuts.js";
import { setUpStage } from "./stage.js";
import { Store } from "./store.js";
import { Tabs } from "./tabs.js";
import { setUpTimeline } from "./timeline.js";
import { setUpTours } from "./tours.js";
import { setUpTransport } from "./transport.js";

/**
 * All that an embedded maze goes without.
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 */
function setUpWholePage(store, canvas) {
  setUpDrawers();
  document.querySelectorAll("dialog").forEach(closeOnOutsideClick);
  showKey(store);
  setUpShape(store);
  setUpSettings(store);
  setUpAppearance(store);
  setUpCompare(store);
  setUpShortcuts(store);
  const inspect = setUpInspector(store, canvas);
  const tabs = new Tabs(store, setUpTours(store, inspect));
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
  showRace(store); // Before the stage, which measures the room that the race leaves it.
  setUpStage(store, canvas);
  setUpTransport(store);
  setUpTimeline(store);
  setUpFocus();
  setUpKeys(canvas);
  watchForClosedCaves(store);
  if (!isEmbedded) return setUpWholePage(store, canvas);

  const shortcuts = [...playbackShortcuts(store), ...zoomShortcuts(store)];
  addKeyboard("watch", { shortcuts, pointing: "", pans: true });
  setUpEmbed(store, canvas);
  publishApi(store, new Tabs(store, () => {}));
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
