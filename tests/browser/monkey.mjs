// Clicks, types, drags, resizes and navigates, with real input and without waiting for results.
import { fileURLToPath } from "node:url";

const TEXTS = [
  "",
  "0",
  "1",
  "2",
  "7",
  "12",
  "40",
  "-3",
  "1.5",
  "99999999",
  "9x9",
  "30x4",
  "3,3",
  "5,8",
  "x",
  " ",
  "<b>é迷🙂",
  "=1+1",
  "go right",
  "repeat 3\n forward\nend",
  "cat,Pet\ntap,Faucet\nact,Deed",
  "#####\n#S E#\n#####",
];
const KEYS = [
  ..." []nvlitmrhgfwasdqezcp.,+-?1234567890",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Shift+ArrowRight",
  "Home",
  "End",
  "Enter",
  "Tab",
  "Shift+Tab",
  "Escape",
  "Escape",
  "Backspace",
  "Control+z",
  "Control+Shift+z",
];
const LINKS = [
  "",
  "shape=hex&gen=wilson,prim&size=9x9",
  "shape=tile&gen=cave&solve=jps,astar&diagonal=1",
  "shape=polar&size=5&step=end",
  "problem=trap&solve=astar,greedy&layers=f:from&caption=Hello",
  "size=12x9&lens=flood&step=end",
  "size=9x7&sheet=1&gen=prim,wilson,eller,kruskal,division,sidewinder,backtracker&solve=none&together=1",
  "shape=cube&size=4&solve=astar,bfs",
  "shape=sphere&size=5&step=end",
  "wrap=klein&size=9x7&step=60",
  "floors=3&size=5x4&gen=wilson",
  "weave=60&size=9x9&step=end",
  "shape=voronoi&size=8x6&lens=tree",
  "shape=graph&solve=astar,dijkstra",
  "problem=rooms&solve=d-star-lite,lpa-star,theta-star",
  "size=8x8&solve=own",
  "size=1x1",
  "size=90x90&step=9000",
  "size=0",
  "v=9",
  "drawing=cut",
  "tour=bfs-list",
  "tour=search&slide=5",
  "tour=greedy-terrain&slide=2",
  "tour=making-mazes&slide=end",
  "v=2&lesson=cut",
  "tour=none",
  "tab=draw",
  "tab=play",
  "tab=play&size=3x3&coins=2&enemies=1",
  "tab=play&shape=triangle&view=first&fog=1",
  "tab=play&floors=2&size=5x4",
  "tab=play&mode=ride&size=6x6",
  "tab=crossword&effort=1",
  "tab=crossword&build=greedy,backtracking&effort=1&count=7",
  "tab=crossword&build=beam&effort=1&count=7&width=9",
  "tab=crossword&words=cut",
  "tab=lab&sizes=5,7&seeds=4",
  "tab=nowhere",
];
const WINDOWS = [
  [800, 500],
  [390, 640],
  [640, 340],
  [1100, 480],
  [320, 400],
];
/** A page that takes longer than this over one action has hung. */
const PATIENCE_MS = 30_000;

/** Runs in the page: scrolls to one of the controls that are on show, and says where it is. */
function findControl([share, selector]) {
  const root = document.querySelector("dialog[open]") ?? document;
  const all = [...root.querySelectorAll(selector)].filter((one) =>
    one.checkVisibility({ visibilityProperty: true }),
  );
  const control = all[Math.floor(share * all.length)];
  if (!control) return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  window.chosen = control;
  return {
    x,
    y,
    width,
    height,
    name: control.id || control.ariaLabel || control.textContent.slice(0, 20),
    tag: control.tagName,
  };
}

export class Monkey {
  /** The last few actions, and how many there have been on each tab. */
  lately = [];
  tally = {};
  #page;
  #state;

  constructor(page, seed, files) {
    this.#page = page;
    this.#state = seed;
    page.on("dialog", (dialog) => dialog.accept());
    // The field may be gone by the time that the file is chosen.
    page.on("filechooser", (chooser) =>
      chooser.setFiles(fileURLToPath(this.#pick(files))).catch(() => {}),
    );
  }

  #random() {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }

  #pick(items) {
    return items[Math.floor(this.#random() * items.length)];
  }

  #find(selector) {
    return this.#page.evaluate(findControl, [this.#random(), selector]);
  }

  #pointIn({ x, y, width, height }) {
    return [x + width * (0.1 + 0.8 * this.#random()), y + height * (0.1 + 0.8 * this.#random())];
  }

  async #click() {
    const control = await this.#find(
      "button, a[href]:not([target]), summary, input[type=checkbox], input[type=range], #cw-grid input:focus, #timeline, .viewport",
    );
    if (control) await this.#page.mouse.click(...this.#pointIn(control));
    return `click ${control?.name}`;
  }

  async #choose() {
    const control = await this.#find("select:enabled");
    if (!control) return this.#click();
    await this.#page.evaluate((share) => {
      const options = [...window.chosen.options].filter(({ disabled }) => !disabled);
      if (options.length === 0) return;
      options[Math.floor(share * options.length)].selected = true;
      window.chosen.dispatchEvent(new Event("change", { bubbles: true }));
    }, this.#random());
    return `choose in ${control.name}`;
  }

  async #type() {
    const control = await this.#find(
      ":is(input:not([type]), input[type=number], textarea):enabled",
    );
    if (!control) return this.#press();
    const text = this.#pick(TEXTS);
    await this.#page.evaluate(() => (window.chosen.focus(), window.chosen.select()));
    await (text ? this.#page.keyboard.insertText(text) : this.#page.keyboard.press("Delete"));
    await this.#page.keyboard.press(this.#pick(["Enter", "Tab"]));
    return `type ${JSON.stringify(text)} in ${control.name}`;
  }

  async #press() {
    const key = this.#pick(KEYS);
    // A menu that a key opened would take the input that follows.
    await this.#page.evaluate(
      (leaves) =>
        (leaves || document.activeElement.matches("select, [type=color]")) &&
        document.activeElement.blur(),
      this.#random() < 0.5,
    );
    await this.#page.keyboard.press(key);
    return `press ${key}`;
  }

  async #drag() {
    const control = await this.#find(".viewport, #timeline");
    if (!control) return this.#click();
    const { mouse } = this.#page;
    await mouse.move(...this.#pointIn(control));
    if (this.#random() < 0.2) {
      await mouse.wheel(0, this.#pick([-300, 200]));
      return "scroll";
    }
    await mouse.down();
    await mouse.move(...this.#pointIn(control));
    // Sometimes something else happens in mid-drag.
    const also =
      this.#random() < 0.15
        ? await this.#pick([() => this.#press(), () => this.#navigate()])()
        : "";
    await mouse.up();
    return `drag ${also}`;
  }

  /** A window on the full screen cannot be resized. */
  async #leaveFullScreen() {
    await this.#page
      .waitForFunction(
        () => !document.fullscreenElement === !("presenting" in document.body.dataset),
        null,
        { timeout: 1000 },
      )
      .catch(() => {});
    await this.#page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  }

  async #resize() {
    const [width, height] = this.#pick(WINDOWS);
    await this.#leaveFullScreen();
    await this.#page.setViewportSize({ width, height });
    const media = {
      colorScheme: this.#pick(["dark", "light"]),
      reducedMotion: this.#pick(["reduce", "no-preference"]),
    };
    await this.#page.emulateMedia(media);
    return `resize to ${width}x${height}, ${Object.values(media)}`;
  }

  go(link) {
    return this.#page.evaluate((fragment) => void (location.hash = fragment), link);
  }

  async #navigate() {
    const way = this.#pick(["back", "forward", "link", "link", "link"]);
    if (way === "link") {
      const link = this.#pick(LINKS);
      await this.go(link);
      return `open #${link}`;
    }
    await this.#page.evaluate(
      (name) =>
        window.navigation[name === "back" ? "canGoBack" : "canGoForward"] && history[name](),
      way,
    );
    return way;
  }

  /** Closes any dialog, and goes back to the first window's size. */
  async rest() {
    await this.#page.keyboard.press("Escape");
    await this.#leaveFullScreen();
    await this.#page.setViewportSize({ width: WINDOWS[0][0], height: WINDOWS[0][1] });
  }

  async act() {
    const roll = this.#random();
    const [, action] = [
      [0.42, () => this.#click()],
      [0.5, () => this.#choose()],
      [0.6, () => this.#type()],
      [0.82, () => this.#press()],
      [0.93, () => this.#drag()],
      [0.95, () => this.#resize()],
      [1, () => this.#navigate()],
    ].find(([below]) => roll < below);
    let timer;
    const hang = new Promise((_, reject) => {
      timer = setTimeout(
        () => reject(new Error(`The page hung in ${action}, after: ${this.lately.join("; ")}`)),
        PATIENCE_MS,
      );
    });
    const done = async () => {
      this.lately = [...this.lately.slice(-11), await action()];
      const tab = await this.#page.evaluate(() => window.clew.state().tab);
      this.tally[tab] = (this.tally[tab] ?? 0) + 1;
    };
    await Promise.race([done(), hang]).finally(() => clearTimeout(timer));
  }
}
