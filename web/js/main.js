import { followAddress } from "./address.js";
import { publishApi } from "./api.js";
import { setUpAppearance } from "./appearance.js";
import { setUpCanvas } from "./canvas.js";
import { setUpCompare } from "./compare.js";
import { find } from "./dom.js";
import { setUpDrawers } from "./drawers.js";
import { setUpDrawn } from "./drawn.js";
import { Engine } from "./engine.js";
import { setUpFiles } from "./files/buttons.js";
import { setUpInspector } from "./inspector.js";
import { showKey } from "./key.js";
import { setUpKeys } from "./keys.js";
import { closeOnOutsideClick } from "./popup.js";
import { showProblems } from "./problems.js";
import { showRace } from "./race.js";
import { setUpSettings } from "./settings.js";
import { setUpShape } from "./shape.js";
import { setUpShare } from "./share.js";
import { setUpShortcuts } from "./shortcuts.js";
import { setUpStage } from "./stage.js";
import { Store } from "./store.js";
import { Tabs } from "./tabs.js";
import { setUpTimeline } from "./timeline.js";
import { setUpTours } from "./tours.js";
import { setUpTransport } from "./transport.js";

async function start() {
  const canvas = find("#canvas", HTMLCanvasElement);
  const engine = await Engine.start(canvas);
  const store = new Store(engine);

  setUpCanvas(engine, canvas);
  setUpDrawers();
  document.querySelectorAll("dialog").forEach(closeOnOutsideClick);
  showProblems(store);
  showKey(store);
  showRace(store); // Before the stage, which measures the room that the race leaves it.
  setUpStage(store, canvas);
  setUpShape(store);
  setUpSettings(store);
  setUpAppearance(store);
  setUpCompare(store);
  setUpTransport(store);
  setUpTimeline(store);
  setUpKeys();
  setUpShortcuts(store);
  const inspect = setUpInspector(store, canvas);
  const tabs = new Tabs(store, setUpTours(store, inspect));
  setUpDrawn(store, tabs);
  setUpShare(store, tabs);
  setUpFiles(store, tabs);
  followAddress(store, (link) => tabs.open(link));
  publishApi(store, tabs);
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
