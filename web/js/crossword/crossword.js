// The Crossword tab: a plan, which is either watched as it is built or solved as a puzzle.

import { writeAddress } from "../address.js";
import { fetchText } from "../assets.js";
import { PAN_SHORTCUT, zoomShortcuts } from "../camera.js";
import { byId, reducedMotion, shownTab } from "../dom.js";
import { addKeyboard, COMMON_SHORTCUTS } from "../keys.js";
import { hideOverlay } from "../overlay.js";
import { suggestSeed } from "../settings.js";
import { EXPLAIN_SHORTCUT, playbackShortcuts } from "../shortcuts.js";
import { remember, remembered } from "../storage.js";
import { setUpExport } from "./export.js";
import { addMarkup } from "./markup.js";
import { setUpSettings, showLeftOut, USUAL_COUNT } from "./settings.js";
import { setUpSites } from "./sites.js";
import { Solving } from "./solving.js";
import { Studio } from "./studio.js";
import { setUpWords } from "./words.js";

/** @import { Store } from "../store.js" */
/** @import { Shortcut } from "../keys.js" */
/** @import { List, Puzzle, Report } from "./types.js" */

/** @type {Shortcut[]} */
const SOLVING_KEYS = [
  { caps: ["←", "↑", "↓", "→"], does: "Move", keys: {} },
  { caps: ["Space"], does: "Across or down", keys: {} },
  { caps: ["Enter", "Tab"], does: "Next clue; with Shift, the one before", keys: {} },
  { caps: ["Backspace"], does: "Rub out", keys: {} },
  { caps: ["Esc"], does: "Leave the grid", keys: {} },
];

/** @returns {List | undefined} */
function ownList() {
  try {
    const { title, entries } = JSON.parse(remembered("crossword-list") ?? "");
    const isText = (/** @type {unknown} */ value) => typeof value === "string";
    const isEntry = (/** @type {unknown[]} */ entry) => entry.length === 2 && entry.every(isText);
    return isText(title) && entries.every(isEntry) ? { title, entries } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Store} store
 * @returns {Promise<import("../tabs.js").Tab>}
 */
export async function setUp(store) {
  const [studio, themesText] = await Promise.all([Studio.start(), fetchText("themes.json")]);
  await addMarkup();
  /** @type {List[]} */
  const themes = JSON.parse(themesText);
  const builders = studio.ask("builders");
  const solving = new Solving((text) => studio.ask("spell", { text }));
  /** @type {Report} */
  let report = studio.ask("load", { plan: { ...themes[0], count: USUAL_COUNT } });
  /** Once the dry run has found it. @type {Puzzle | undefined} */
  let puzzle;
  let building = true;
  let isFirstVisit = true;
  let camera = { zoom: 1, fitted: true };

  const watch = () => studio.send(reducedMotion.matches ? "toEnd" : "play");
  /** @param {boolean} asNewEntry */
  const showAddress = (asNewEntry) =>
    writeAddress(building ? report.link.replace("&", "&mode=build&") : report.link, asNewEntry);

  /**
   * Throws a Refusal, and changes nothing, if it is bad.
   * @param {{ plan: object } | { link: string }} source
   */
  const load = (source) => {
    report = studio.send("load", source);
    puzzle = undefined;
    solving.open(undefined);
    showPlan(report.plan);
    showLeftOut(report.plan, []);
    if (store.problem) store.setProblem(null, "edit");
    if (!report.isNew) return;
    store.deck.beginRun(studio);
    store.engine.send("fit", { to: "crossword" });
    if (building) watch();
  };
  /** @param {Record<string, unknown>} changes */
  const change = (changes) => {
    load({ plan: { ...report.plan, ...changes } });
    showAddress(true);
  };
  /** @param {Record<string, unknown>} changes */
  const edit = (changes) => store.attempt("edit", () => change(changes));
  const newSeed = () => edit({ seed: suggestSeed(store) });

  /** @param {boolean} wanted */
  const setBuilding = (wanted) => {
    building = wanted;
    document.body.toggleAttribute("data-building", building);
    if (building) studio.refresh();
    else studio.send("pause");
    const own = building
      ? [
          ...playbackShortcuts(store),
          EXPLAIN_SHORTCUT,
          ...zoomShortcuts(store),
          PAN_SHORTCUT,
          { caps: ["N"], does: "New seed", keys: { n: newSeed } },
        ]
      : SOLVING_KEYS;
    addKeyboard("crossword", {
      shortcuts: [...own, ...COMMON_SHORTCUTS],
      pans: building,
      pointing: building
        ? "On the grid: drag to pan, scroll or pinch to zoom, and click a builder's card to have it explained."
        : "Click a square again to change between across and down.",
    });
  };
  /** @param {boolean} wanted */
  const switchTo = (wanted) => {
    setBuilding(wanted);
    showAddress(true);
    if (wanted && studio.status.step === 0) watch();
    if (!wanted) document.querySelector("#cw-grid .here input")?.dispatchEvent(new Event("click"));
  };

  /** @returns {[string, List][]} */
  const lists = () =>
    [ownList(), ...themes].flatMap((list, index) =>
      list ? [[index === 0 ? "Your list" : list.title, list]] : [],
    );
  const showPlan = setUpSettings(builders, lists, edit);
  const showSites = setUpSites(store, builders, () => switchTo(false));
  const openWords = setUpWords(studio, (list, isNew) => {
    change({ ...list, count: isNew ? 0 : report.plan.count });
    remember("crossword-list", JSON.stringify(list));
    showPlan(report.plan);
  });
  /** @param {File[]} files */
  const openFiles = (files) => {
    // The table would give away the answers of a puzzle that is being solved.
    openWords(building ? report.plan : (ownList() ?? { title: "", entries: [] }), files);
  };
  byId("cw-edit").addEventListener("click", () => openFiles([]));
  byId("cw-new-seed").addEventListener("click", newSeed);
  byId("cw-to-build").addEventListener("click", () => switchTo(true));

  studio.onStatus = (status) => {
    store.deck.report(studio, status);
    if (building && shownTab() === "crossword") showSites(status, report.words);
    if (puzzle || !status.measured) return;
    const finished = (puzzle = /** @type {Puzzle} */ (studio.ask("puzzle")));
    showLeftOut(report.plan, finished.leftOut);
    solving.open(finished);
  };
  store.viewers.set("crossword", {
    onStatus: (latest) => (camera = latest ?? camera),
    state: () => ({
      ...camera,
      ...studio.status,
      busy: studio.busy || !puzzle,
      mode: building ? "build" : "solve",
      solved: solving.attempt?.isSolved ?? false,
    }),
  });

  return {
    open(link) {
      const fields = new URLSearchParams(link.slice(1));
      const hasWords = fields.has("words");
      const before = building;
      setBuilding(hasWords ? fields.get("mode") === "build" : before);
      store.deck.use(studio, studio.status);
      store.engine.send("show", { to: "crossword" });
      // Without words, a link's other fields apply to the list that is in use.
      const own = isFirstVisit && ownList();
      const plan = {
        ...report.plan,
        ...(own && { ...own, count: 0 }),
        ...Object.fromEntries(fields),
      };
      store.attempt("link", () => load(hasWords ? { link } : { plan }));
      const isGood = !store.problem;
      if (isGood) showAddress(false);
      else showPlan(report.plan);
      if (!isGood) setBuilding(before);
      if (building && isFirstVisit) watch();
      isFirstVisit = false;
    },
    leave() {
      studio.send("pause");
      document.body.removeAttribute("data-building");
      hideOverlay();
      store.deck.use(store.engine, store.status);
    },
    link: () => report.link,
    files: { open: openFiles, export: setUpExport(studio, () => report.plan) },
  };
}
