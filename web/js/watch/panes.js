// Lays out the panes' cards, and tells the engine where on the canvas to draw.

import { describeCanvas, mazeInWords } from "../shell/description.js";
import { byId, setAttribute } from "../shell/dom.js";
import { followLayout } from "../shell/layout.js";
import { formatNumber } from "../shell/numbers.js";
import { titleOf, verdictOf } from "../shell/titles.js";
import { PaneCard } from "./pane-card.js";

/** @import { Store } from "../shell/store.js" */

/**
 * The ways to set a card, from the roomiest: the least width and height that each needs, and the
 * height that its header and footer take, in CSS pixels. panes.css has their classes.
 */
const FITTINGS = [
  { classes: "", width: 440, height: 200, chrome: 76 },
  { classes: "snug", width: 350, height: 200, chrome: 76 },
  { classes: "tight", width: 250, height: 160, chrome: 58 },
  { classes: "tight tiny", width: 0, height: 215, chrome: 93 },
  { classes: "tight slim", width: 250, height: 135, chrome: 46 },
  { classes: "tight slim narrow", width: 0, height: 135, chrome: 46 },
  { classes: "tight slim bare", width: 250, height: 0, chrome: 28 },
  { classes: "tight slim bare narrow", width: 0, height: 0, chrome: 28 },
];
/** While presenting, this is used wherever it fits. tools.css has its class. */
const LARGE_FITTING = { classes: "large", width: 280, height: 150, chrome: 74 };
const SHEET_FITTING = { classes: "tight slim sheet-of-panes", width: 0, height: 0, chrome: 28 };
const NARROWEST_CARD = 170;
const NARROWEST_ON_SHEET = 88;
const LOW_CARD = 340;
/** A roomier card is chosen if its maze is at least this share of the size. */
const FAIR_SHARE = 0.96;

/**
 * The arrangement that shows the mazes largest, if these fittings allow any.
 * @param {number} panes
 * @param {number} aspect
 * @param {{ width: number, height: number }} room
 * @param {typeof FITTINGS} fittings
 */
function bestArrangement(panes, aspect, room, fittings) {
  const narrowest = fittings[0] === SHEET_FITTING ? NARROWEST_ON_SHEET : NARROWEST_CARD;
  const most = Math.max(Math.min(panes, Math.floor(room.width / narrowest)), 1);
  const arrangements = Array.from({ length: most }, (_, index) => {
    const columns = index + 1;
    const [width, height] = [room.width / columns, room.height / Math.ceil(panes / columns)];
    const fits = fittings
      .filter((fitting) => width >= fitting.width && height >= fitting.height)
      .map(({ classes, chrome }) => ({
        columns,
        classes,
        mazeWidth: Math.min(width, (height - chrome) * aspect),
      }));
    // In a low card, smaller type makes for a larger maze.
    const slim = height < LOW_CARD && fits.find(({ classes }) => classes === "tight slim");
    return fits
      .filter(({ mazeWidth }) => !slim || mazeWidth >= FAIR_SHARE * slim.mazeWidth)
      .slice(0, 1);
  });
  return arrangements
    .flat()
    .toSorted((one, other) => other.mazeWidth - one.mazeWidth)
    .slice(0, 1);
}

/**
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 */
export function setUpPanes(store, canvas) {
  const grid = byId("panes");
  /** @type {PaneCard[]} */
  const cards = [];

  /** While panes play the carving of one maze, the first shows it for all. */
  let inCommon = false;

  const layOut = followLayout(store.engine, canvas, "watch", () => {
    const shown = inCommon ? cards.slice(0, 1) : cards;
    const room = grid.getBoundingClientRect();
    const isLarge =
      "presenting" in document.body.dataset && innerWidth >= 900 && innerHeight >= 540;
    const choices = store.scene.sheet
      ? [[SHEET_FITTING]]
      : [isLarge ? [LARGE_FITTING] : [], FITTINGS];
    const [{ columns, classes }] = choices.flatMap((fittings) =>
      bestArrangement(shown.length, store.report.aspect, room, fittings),
    );
    grid.style.setProperty("--columns", String(columns));
    grid.className = inCommon ? `${classes} common` : classes;
    return shown.map(({ viewport }) => viewport);
  });
  new ResizeObserver(layOut).observe(grid);

  store.onScene((scene) => {
    for (const card of cards.splice(scene.gen.length)) card.element.remove();
    while (cards.length < scene.gen.length) {
      const card = new PaneCard(store, cards.length);
      cards.push(card);
      grid.append(card.element);
    }
    for (const card of cards) card.showScene();
    inCommon = cards.length > 1 && store.engine.send("state").carvesInCommon;
    layOut();
  });

  store.onStatus(({ panes, busy, playing, seeking, step, firstStep, carvesInCommon }) => {
    if (inCommon !== carvesInCommon) {
      inCommon = carvesInCommon;
      layOut();
    }
    setAttribute(byId("stage"), "aria-busy", String(busy));
    // In mid-seek the pictures stand still, so the counts beneath them do too.
    if (!seeking && !store.scene.sheet)
      panes.forEach((pane, index) => cards[index]?.showStatus(pane));
    if (busy) return;
    const { scene } = store;
    describeCanvas(
      `A ${mazeInWords(scene)}, ${playing ? "playing" : `at step ${formatNumber(step - firstStep)}`}`,
      ...panes
        .slice(0, scene.gen.length)
        .map((pane, index) =>
          [
            `${titleOf(store, "gen", scene.gen[index])}, then ${titleOf(store, "solve", scene.solve[index])}`,
            pane.start && pane.goal && `from ${pane.start} to ${pane.goal}`,
            verdictOf(pane, store.report.rough)[0].replace(/ ·|…/, ""),
          ]
            .filter(Boolean)
            .join(", "),
        ),
    );
  });
}
