// The Draw tab.

import { describeCanvas, mazeInWords } from "../shell/description.js";
import { byId, find, setAttribute, setText } from "../shell/dom.js";
import { followLayout } from "../shell/layout.js";
import { counted, formatNumber } from "../shell/numbers.js";
import { showProgress } from "../shell/progress.js";
import { varies } from "../shell/titles.js";
import { work } from "../shell/work/work.js";
import { Drafts } from "./drafts.js";
import { setUpOutline } from "./outline.js";
import { setUpTools } from "./tools.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Tab, Tabs } from "../shell/tabs.js" */
/** @import { DrawStatus, Scene } from "../shell/types.js" */

/** @param {DrawStatus} status */
function showStatus({
  shape,
  size,
  length,
  coins,
  enemies,
  cursor,
  water,
  pieces = 1,
  outlined,
  canUndo,
  canRedo,
  opening,
}) {
  const counts = [
    size.includes("x") ? size.replace("x", " × ") : counted(Number(size), "ring"),
    coins > 0 && counted(coins, "coin"),
    enemies > 0 && counted(enemies, "enemy", "enemies"),
    cursor && `cursor at ${cursor}`,
  ];
  setText(find("#draw-board .counts", HTMLElement), counts.filter(Boolean).join(" · "));
  const verdict = find("#draw-board .verdict", HTMLElement);
  const solved = typeof length === "number";
  setText(
    verdict,
    opening ? "Opening…" : solved ? `Shortest path ${formatNumber(length)}` : "No path",
  );
  setAttribute(verdict, "class", `verdict ${solved || opening ? "solved" : "failed"}`);
  setAttribute(byId("draw-panel"), "data-shape", shape);

  byId("water-findings").hidden = !water;
  setText(byId("water-sealed"), counted(water?.sealed ?? 0, "sealed region"));
  setText(byId("water-loops"), counted(water?.loops ?? 0, "loop"));
  byId("outline-pieces").hidden = pieces < 2;
  setText(
    find("#outline-pieces span", HTMLElement),
    `The outline is in ${formatNumber(pieces)} separate pieces.`,
  );
  byId("draw-carve").hidden = !outlined;
  find("#draw-undo", HTMLButtonElement).disabled = !canUndo;
  find("#draw-redo", HTMLButtonElement).disabled = !canRedo;
}

/**
 * A drawing, for the solvers that Watch has.
 * @param {Store} store
 * @param {Scene} drawn
 * @param {boolean} isSameMaze Whether it began as the maze in Watch, whose look and further goals then stay.
 * @returns {Scene}
 */
function inWatchsPanes({ engine, scene, report }, drawn, isSameMaze) {
  if (!report.hasSolver) return drawn;
  const regridded = engine.send("regrid", { shape: drawn.shape, tiles: false });
  // Panes that differed only in their mazes would now be all alike.
  const solve = /** @type {Scene["solve"]} */ (regridded.solve).slice(
    0,
    varies(scene.solve) ? undefined : 1,
  );
  const { conventions, layers, style, thickness, wall, floor, path, goals, caption } = scene;
  const look = isSameMaze && { style, thickness, wall, floor, path, goals, caption };
  return { ...drawn, ...look, solve, conventions, layers: layers?.slice(0, solve.length) };
}

/**
 * @param {Store} store
 * @param {Tabs} tabs
 * @returns {Tab}
 */
export function setUp(store, tabs) {
  const canvas = find("#canvas", HTMLCanvasElement);
  const send = store.engine.to("draw");
  const drafts = new Drafts(store);
  const layOut = followLayout(store.engine, canvas, "draw", () => [
    find("#draw-board .viewport", HTMLElement),
  ]);
  setUpTools(store, () => drafts.keepCopy());
  const takePicture = setUpOutline(store, drafts);

  store.viewers.set("draw", {
    onStatus(/** @type {DrawStatus} */ status) {
      showStatus(status);
      drafts.follow(status);
      const label = `Opening: step ${formatNumber(status.step ?? 0)}`;
      showProgress(status.opening ? { label, cancel: () => drafts.cancelOpening() } : null);
      setAttribute(byId("stage"), "aria-busy", status.busy);
      describeCanvas(
        `Your drawing, a ${mazeInWords(status)}`,
        find("#draw-board .verdict", HTMLElement).textContent,
      );
    },
    state: () => ({ ...send("state"), saved: drafts.saved }),
  });

  byId("draw-watch").addEventListener("click", () =>
    tabs.send("watch", { scene: inWatchsPanes(store, send("scene").scene, drafts.isFromWatch) }),
  );
  byId("draw-play").addEventListener("click", () =>
    tabs.send("play", { scene: send("scene").scene }),
  );
  byId("draw-carve").addEventListener("click", () => {
    const { scene } = send("scene");
    const { id } = store.catalogue.generators.filter(
      ({ shapes, needsWholeGrid }) => shapes.includes(scene.shape) && !needsWholeGrid,
    )[0];
    // The drawing's own start and goal may lie outside the outline.
    const { start, goal } = send("state");
    tabs.send("watch", { scene: { ...scene, start, goal, gen: [{ id, options: {} }] } });
  });

  return {
    prepare: () => work.refresh(),
    open(_link, { scene, name, item }) {
      drafts.resume();
      if (scene) drafts.begin(scene, name);
      if (item?.kind === "drawing") drafts.reopen(item);
      layOut();
      store.engine.to("draw")("show");
    },
    leave: () => drafts.follow(send("state")),
    subject: () => send("scene"),
    takePicture,
  };
}
