// The Crossword tab: a plan, which is either watched as it is built or solved as a puzzle.

import { resumePlayback, writeAddress } from "../shell/address.js";
import { fetchText } from "../shell/assets.js";
import { PAN_SHORTCUT, zoomShortcuts } from "../shell/camera.js";
import { byId, reducedMotion, shownTab } from "../shell/dom.js";
import { addKeyboard, COMMON_SHORTCUTS, HELP_SHORTCUT } from "../shell/keys.js";
import { addMarkup } from "../shell/markup.js";
import { hideOverlay } from "../shell/overlay.js";
import { EXPLAIN_SHORTCUT, playbackShortcuts } from "../shell/playback-keys.js";
import { work } from "../shell/work/work.js";
import { setUpBuilderCards } from "./builder-cards.js";
import { setUpExport } from "./export.js";
import { writeLetters } from "./lettering.js";
import { Lists, USUAL_COUNT } from "./lists.js";
import { Puzzles } from "./puzzles.js";
import { setUpSettings, showLeftOut } from "./settings.js";
import { Solving } from "./solving.js";
import { setUpWords } from "./words.js";

/** @import { List, Puzzle, Source, Status } from "../shell/crossword-types.js" */
/** @import { Shortcut } from "../shell/keys.js" */
/** @import { Store } from "../shell/store.js" */

/** @type {Shortcut[]} */
const SOLVING_KEYS = [
  { caps: ["←", "↑", "↓", "→"], does: "Move", keys: {} },
  { caps: ["Space"], does: "Across or down", keys: {} },
  { caps: ["Enter", "Tab"], does: "Next clue; with Shift, the one before", keys: {} },
  { caps: ["Backspace"], does: "Rub out", keys: {} },
  { caps: ["Ctrl", "Z"], does: "Undo", keys: {} },
  { caps: ["Esc"], does: "Leave the grid", keys: {} },
  HELP_SHORTCUT,
];

/**
 * @param {Store} store
 * @returns {Promise<import("../shell/tabs.js").Tab>}
 */
export async function setUp(store) {
  const themesText = await fetchText("themes.json");
  await addMarkup("crossword.html");
  const send = store.engine.to("crossword");
  const source = { send };
  /** @type {List[]} */
  const themes = JSON.parse(themesText);
  const builders = send("builders");
  const [lists, puzzles] = [new Lists(themes), new Puzzles()];
  const solving = new Solving(
    (text) => send("spell", { text }),
    () => puzzles.keepCopy(),
  );
  let report = send("load", { plan: { ...themes[0], count: USUAL_COUNT, build: "beam" } });
  /** Once the dry run has found it. @type {Puzzle | undefined} */
  let puzzle;
  let building = true;
  let isFirstVisit = true;

  const watch = () => send(reducedMotion.matches ? "toEnd" : "play");
  /** @param {boolean} asNewEntry */
  const showAddress = (asNewEntry) =>
    writeAddress(building ? report.link.replace("&", "&mode=build&") : report.link, asNewEntry);

  /**
   * Throws a Refusal, and changes nothing, if it is bad.
   * @param {Source} from
   */
  const load = (from) => {
    report = send("load", from);
    puzzle = undefined;
    solving.close();
    showPlan(report.plan);
    showLeftOut(report.plan);
    if (store.problem) store.setProblem(null, "edit");
    if (!report.isNew) return;
    store.playback.beginRun(source);
    if (building) watch();
  };
  /** @param {Record<string, unknown>} changes */
  const change = (changes) => {
    load({ plan: { ...report.plan, ...changes } });
    showAddress(true);
  };
  /** @param {Record<string, unknown>} changes */
  const edit = (changes) =>
    store.attempt("edit", () => {
      change(changes);
      if (lists.current) lists.keep(report.plan);
    });
  const newSeed = () => edit({ seed: store.suggestSeed() });

  /** @param {boolean} wanted */
  const setBuilding = (wanted) => {
    building = wanted;
    document.body.toggleAttribute("data-building", building);
    if (building) showBuilderCards(send("state"), report.words);
    else send("pause");
    const shortcuts = building
      ? [
          ...playbackShortcuts(store),
          EXPLAIN_SHORTCUT,
          ...zoomShortcuts(store),
          PAN_SHORTCUT,
          { caps: ["N"], does: "New seed", keys: { n: newSeed } },
          ...COMMON_SHORTCUTS,
        ]
      : SOLVING_KEYS;
    addKeyboard("crossword", {
      shortcuts,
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
    if (wanted && send("state").step === 0) watch();
    if (!wanted) solving.takeFocus();
  };

  const showPlan = setUpSettings(
    builders,
    lists,
    ({ plan, item }) => {
      lists.hold(item);
      store.attempt("edit", () => change(plan));
    },
    edit,
  );
  const showBuilderCards = setUpBuilderCards(store, builders, () => switchTo(false));
  const openWords = setUpWords(send, themes, (list, how) => {
    const wasTheme = lists.isTheme(report.plan);
    // A word that has just been typed must not be passed over by the seed.
    const isNew = (/** @type {string[]} */ [answer]) =>
      report.plan.entries.every(([known]) => known !== answer.trim());
    change({
      ...list,
      count: how === "edited" && !list.entries.some(isNew) ? report.plan.count : 0,
    });
    // A theme that has only been given a title is not worth keeping beside the new list.
    if (how === "replaced" && !wasTheme) lists.hold(undefined);
    const isEditedTheme =
      wasTheme && how !== "replaced" && themes.some(({ title }) => title === list.title);
    lists.keep(report.plan, isEditedTheme ? `${list.title}, edited` : report.plan.title);
    showPlan(report.plan);
  });
  // The table would give away the answers of a puzzle that is being solved.
  /** @param {File[]} files */
  const openFiles = (files) => openWords(building ? report.plan : undefined, files);
  byId("cw-edit").addEventListener("click", () => openFiles([]));
  byId("cw-new-seed").addEventListener("click", newSeed);
  byId("cw-to-build").addEventListener("click", () => switchTo(true));

  store.onLettering = (panes) => writeLetters(panes, report.words);
  /** @param {Status} status */
  const onStatus = (status) => {
    store.playback.report(source, status);
    if (building && shownTab() === "crossword") showBuilderCards(status, report.words);
    if (puzzle || !status.measured) return;
    const finished = (puzzle = send("puzzle"));
    showLeftOut(report.plan, finished);
    solving.open(finished.clues.length > 0 ? puzzles.attempt(finished, report.link) : undefined);
    if (!building) solving.offerFocus();
  };
  store.viewers.set("crossword", {
    onStatus,
    state: () => ({
      ...send("state"),
      ...(!puzzle && { busy: true }),
      mode: building ? "build" : "solve",
      solved: solving.attempt?.isSolved ?? false,
      saved: work.isSettled,
    }),
  });

  return {
    prepare: () => work.refresh(),
    open(address, { item }) {
      const link = (item?.kind === "puzzle" && item.content.link) || address;
      const fields = new URLSearchParams(link.slice(1));
      const hasWords = fields.has("words");
      const before = building;
      setBuilding(hasWords ? fields.get("mode") === "build" : before || item?.kind === "list");
      store.playback.use(source, send("state"));
      send("show");
      // Without words, a link's other fields apply to the list that is in use.
      const own = item?.kind === "list" ? item : isFirstVisit ? lists.latest : undefined;
      // A link or a kept list that names no builder has always meant backtracking.
      const isGiven = own || (isFirstVisit && [...fields].length > 1);
      const plan = {
        ...report.plan,
        ...(isGiven && { build: "backtracking" }),
        ...(own && { turkish: false, ...own.content.plan }),
        ...Object.fromEntries(fields),
      };
      if (item?.kind === "puzzle") puzzles.prefer(item);
      if (item?.kind === "list") lists.hold(item);
      store.attempt("link", () => {
        load(hasWords ? { link } : { plan });
        lists.follow(report.plan);
      });
      const isGood = !store.problem;
      if (isGood) showAddress(false);
      else setBuilding(before);
      showPlan(report.plan);
      if (building && isFirstVisit) watch();
      if (building) resumePlayback(store.playback);
      isFirstVisit = false;
    },
    leave() {
      send("pause");
      document.body.removeAttribute("data-building");
      hideOverlay();
      store.playback.use(store.engine, store.status);
    },
    link: () => report.link,
    files: { open: openFiles, export: setUpExport(send, () => report.plan) },
  };
}
