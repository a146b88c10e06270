// Sends each link to the tab or the lesson that it is for. Every tab but Watch is loaded on first use.

import { resumePlayback, writeAddress } from "./address.js";
import { noteClosedCave } from "./closed-cave.js";
import { byId, find, shownTab } from "./dom.js";
import { withPart } from "./first-use.js";
import { showProgress } from "./progress.js";

/** @import { Store } from "./store.js" */
/** @import { LinkedScene, Scene } from "./types.js" */

/** @import { Item } from "./work/items.js" */

/** What a tab is to take on: a scene or the text of a trace, perhaps with a name, or something from Your work.
 * @typedef {{ scene?: Partial<Scene>, trace?: string, name?: string, item?: Item }} Sent */

/**
 * @typedef {object} Tab
 * @property {() => Promise<void>} [prepare] Comes before each open().
 * @property {(link: string, sent: Sent) => void} open
 * @property {() => void} [leave]
 * @property {() => LinkedScene} [subject] What Share and Export are about, if not Watch's scene.
 * @property {() => string} [link] What Share gives, if the tab is not about one maze.
 * @property {{ open(files: File[]): void, export(): void }} [files] What Open and Export do there.
 * @property {(picture: File, openAsMaze: () => void) => void} [takePicture] Is offered a picture that is dropped or pasted.
 */

/** For each tab, a way to fetch its script.
 * @typedef {Record<string, () => Promise<{ setUp: (store: Store, tabs: Tabs) => Tab | Promise<Tab> }>>} Scripts */

export class Tabs {
  #store;
  #scripts;
  #openLesson;
  /** @type {Map<string, Promise<Tab>>} */
  #loaded = new Map();
  /** @type {Tab | undefined} */
  #current;
  /** Whether Watch was playing when it was left. */
  #wasPlaying = false;
  /** Counts the links opened, so that a tab that was slow to load can tell that it is too late. */
  #visits = 0;
  #isOpening = false;

  /**
   * @param {Store} store
   * @param {Scripts} scripts
   * @param {(link: string) => boolean} openLesson Opens a link if it is to a lesson, and else leaves any that is open.
   */
  constructor(store, scripts, openLesson) {
    this.#store = store;
    this.#scripts = scripts;
    this.#openLesson = openLesson;
    // A tab's forms are on show before its script has loaded.
    document.addEventListener("submit", (event) => {
      if (/** @type {HTMLFormElement} */ (event.target).method !== "dialog") event.preventDefault();
    });
    store.onScene(() => {
      find("#tab-watch", HTMLAnchorElement).href = store.report.link;
    });
  }

  get name() {
    return shownTab();
  }

  /** True while the tab that is showing is still being loaded. */
  get loading() {
    return this.#isOpening;
  }

  /** The tab that is showing, unless that is Watch or is still being loaded. */
  get current() {
    return this.#current;
  }

  /** The maze that the viewer is looking at. */
  subject() {
    return this.#current?.subject?.() ?? this.#store.report;
  }

  /** @param {string} written */
  open(written) {
    /** @type {string} */
    const link = this.#store.engine.send("mendLink", { link: written });
    // A dialog is about the scene that it was opened on.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const name = new URLSearchParams(link.slice(1)).get("tab") ?? "";
    if (Object.hasOwn(this.#scripts, name)) return void this.#openOther(name, link, {});

    const returning = this.name !== "watch" && link === this.#store.report.link;
    this.#show("watch");
    if (this.#openLesson(link)) return;
    if (returning) {
      this.#store.restate();
      if (this.#wasPlaying) this.#store.engine.send("play");
    } else if (this.#store.openLink(link, history.state)) resumePlayback(this.#store.playback);
  }

  /**
   * @param {string} name
   * @param {Sent} sent
   */
  send(name, sent) {
    const { item, trace } = sent;
    if (item?.kind === "book") return void this.#store.books().then((show) => show?.({ item }));
    if (name === "watch" && !item && !trace) return void this.watch(JSON.stringify(sent.scene));
    if (name === "watch") {
      if (this.name !== name) this.watch(JSON.stringify(this.#store.scene));
      if (item?.kind === "lesson")
        return void this.#store.lessons().then((lessons) => lessons?.edit(item));
      return void this.#store
        .own()
        .then((own) =>
          item?.kind === "code" ? own?.open(item) : own?.addTrace(sent.name ?? "", trace ?? ""),
        );
    }
    this.#openLesson("");
    writeAddress(`#tab=${name}`, true);
    this.#openOther(name, `#tab=${name}`, sent);
  }

  /**
   * Shows a scene in Watch. If it is refused, the tab stays as it is.
   * @param {string} json
   */
  watch(json) {
    if (!this.#store.openJson(json)) return false;
    if (this.name === "watch") return true;
    this.#show("watch");
    writeAddress(this.#store.report.link, true, this.#store.report);
    this.#store.restate();
    return true;
  }

  /** @param {string} name */
  #show(name) {
    this.#visits += 1;
    this.#isOpening = name !== "watch";
    if (name === this.name) return;
    if (this.name === "watch") {
      this.#wasPlaying = this.#store.status.playing;
      this.#store.engine.send("pause");
    }
    this.#current?.leave?.();
    this.#current = undefined;
    showProgress(null);
    noteClosedCave("");
    document.body.dataset.tab = name;
    if (this.#store.problem) this.#store.setProblem(null, "edit");
    for (const link of document.querySelectorAll("nav a")) {
      link.ariaCurrent = link.id === `tab-${name}` ? "page" : null;
    }
    if (name === "watch") this.#store.engine.send("show");
    else document.title = `${byId(`tab-${name}`).textContent} · Clew`;
  }

  /** @param {string} name */
  async #load(name) {
    const part = /** @type {import("./parts.js").Part} */ (name);
    const { setUp } = await withPart(this.#store, part, this.#scripts[name]());
    return setUp(this.#store, this);
  }

  /**
   * @param {string} name
   * @param {string} link
   * @param {Sent} sent
   */
  async #openOther(name, link, sent) {
    this.#openLesson("");
    this.#show(name);
    const visit = this.#visits;
    const loading = this.#loaded.get(name) ?? this.#load(name);
    this.#loaded.set(name, loading);
    loading.catch(() => this.#loaded.delete(name));
    try {
      const tab = await loading;
      await tab.prepare?.();
      if (visit !== this.#visits) return;
      this.#current = tab;
      tab.open(link, sent);
    } catch (error) {
      this.#store.setProblem(
        { field: "", message: "This tab failed to load. Check your connection and reload." },
        "link",
      );
      console.error(error);
    }
    if (visit === this.#visits) this.#isOpening = false;
  }
}
