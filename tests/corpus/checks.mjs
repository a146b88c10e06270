// Holds the page to the corpus, in any browser. corpus_test.cpp does the same natively.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const textIn = (name, version = "v1") =>
  readFileSync(new URL(`../fixtures/${version}/${name}`, import.meta.url), "utf8");
const corpus = (name, version) => JSON.parse(textIn(`${name}.json`, version));

/** Uses only what the drivers of all browsers have in common. */
export class Visitor {
  constructor(page, address) {
    Object.assign(this, { page, address });
  }

  async until(read, argument) {
    for (const end = Date.now() + 60_000; Date.now() < end; await sleep(10)) {
      const value = await this.page.evaluate(read, argument);
      if (value) return value;
    }
    throw new Error(`Gave up waiting for ${read}`);
  }

  async settled() {
    const state = await this.until(
      () => window.clew && !window.clew.state().busy && window.clew.state(),
    );
    assert.equal(state.error, null);
    return state;
  }

  async arrive() {
    await this.page.goto(this.address);
    await this.settled();
  }

  async open(link) {
    await this.page.evaluate(
      (fragment) =>
        new Promise((done) => {
          addEventListener("hashchange", () => done(), { once: true });
          history.replaceState(null, "", "#leaving");
          location.hash = fragment;
        }),
      link,
    );
    return this.settled();
  }

  /** Sets a field, or with no value clicks a button. */
  async use(id, value) {
    await this.page.evaluate(
      ([name, text]) => {
        const control = document.getElementById(name);
        if (typeof text !== "string") return control.click();
        control.value = text;
        control.dispatchEvent(new Event("change", { bubbles: true }));
      },
      [id, value],
    );
    return this.settled();
  }

  valueOf(id) {
    return this.page.evaluate((name) => document.getElementById(name).value, id);
  }

  async runs() {
    return (await this.settled()).panes.map((pane) => [
      pane.hash,
      pane.carveSteps,
      pane.solveSteps,
      pane.outcome,
      pane.length,
    ]);
  }

  async link(link) {
    // Folding a solid takes time, and changes no run.
    const flat = /shape=(cube|sphere)/.test(link) ? `${link}&solid=0` : link;
    await this.open(link.includes("step=") ? flat : `${flat}&step=end`);
    return this.runs();
  }

  async scene(scene) {
    await this.page.evaluate((json) => window.clew.load({ ...json, step: "end" }), scene);
    return this.runs();
  }

  async game(link) {
    const { cell, shortest, pieces, ghostProblem } = (await this.open(link)).play;
    return { cell, shortest, pieces, ghostProblem, program: await this.valueOf("program-text") };
  }

  /** What is written in the crossword's grid, with a dot for a block and a space for a blank. */
  written() {
    return this.page.evaluate(() => {
      const squares = [...document.querySelectorAll("#cw-grid input")].map((field) => ({
        ...field.getBoundingClientRect().toJSON(),
        letter: field.value || " ",
      }));
      const [columns, rows] = ["x", "y"].map((axis) =>
        [...new Set(squares.map((square) => square[axis]))].sort((a, b) => a - b),
      );
      return rows.map((y) =>
        columns.map((x) => squares.find((at) => at.x === x && at.y === y)?.letter ?? ".").join(""),
      );
    });
  }

  async revealed() {
    await this.use("cw-scope", "all");
    await this.use("cw-reveal");
    return this.written();
  }

  async crossword(link) {
    await this.open(link);
    return this.revealed();
  }

  /** The FNV-1a hash of an experiment's CSV. Later versions add columns, so it has only so many. */
  async experiment(link, columns) {
    await this.open(link);
    await this.until(() => document.getElementById("lab-status").textContent.includes("mazes in"));
    return this.page.evaluate(async (kept) => {
      const [create, click] = [URL.createObjectURL, HTMLAnchorElement.prototype.click];
      let file;
      URL.createObjectURL = (blob) => create((file = blob));
      HTMLAnchorElement.prototype.click = () => {};
      document.getElementById("lab-csv").click();
      [URL.createObjectURL, HTMLAnchorElement.prototype.click] = [create, click];
      const lines = (await file.text())
        .split("\r\n")
        .map((line) => line.split(",").slice(0, kept).join());
      const bytes = new TextEncoder().encode(lines.join("\r\n"));
      return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
    }, columns);
  }

  /** Fills the browser's storage as version 1 did, from a page of the site that uses none. */
  async store({ local, drawings }) {
    await this.page.goto(`${this.address}embed.html`);
    await this.page.evaluate(
      (kept) =>
        new Promise((done) => {
          localStorage.clear();
          Object.assign(localStorage, kept.local);
          const opening = indexedDB.open("clew", 1);
          opening.onupgradeneeded = () =>
            opening.result.createObjectStore("drawings", { keyPath: "id" });
          opening.onsuccess = () => {
            const transaction = opening.result.transaction("drawings", "readwrite");
            for (const drawing of kept.drawings) transaction.objectStore("drawings").put(drawing);
            transaction.oncomplete = () => done(opening.result.close());
          };
        }),
      { local, drawings },
    );
  }
}

const each = (name, observe, version) => async (visitor) => {
  await visitor.arrive();
  const entries = Object.entries(corpus(name, version));
  assert.ok(entries.length > 0);
  for (const [key, expected] of entries)
    assert.deepEqual(await observe(visitor, key), expected, key);
};

async function checkStorage(visitor) {
  const kept = corpus("storage");
  const { expected } = kept;
  await visitor.store(kept);
  await visitor.arrive();

  for (const index of kept.drawings.keys()) {
    await visitor.open("tab=draw");
    await visitor.page.evaluate(() => document.querySelector("#draw-panel .show-work").click());
    // They are listed newest first.
    await visitor.until((at) => {
      const pictures = document.querySelectorAll("#work[open] [data-kind=drawing] .picture");
      [...pictures].at(at)?.click();
      return pictures.length > 0;
    }, -1 - index);
    await visitor.settled();
    await visitor.use("draw-watch");
    assert.deepEqual(
      await visitor.scene(await visitor.page.evaluate(() => window.clew.scene())),
      expected.drawings[index],
    );
  }

  await visitor.use("show-export");
  assert.equal(
    await visitor.until(() => document.getElementById("export-address").value),
    kept.local["clew.address"],
  );

  await visitor.open(expected.game);
  assert.equal(await visitor.valueOf("program-text"), kept.local["clew.program"]);
  for (const key of expected.keys) await visitor.page.keyboard.press(key);
  const result = await visitor.until(() => {
    const finish = document.getElementById("play-finish");
    return !finish.hidden && finish.textContent;
  });
  assert.ok(result.includes(expected.best), result);

  await visitor.open("tab=crossword");
  await visitor.page.evaluate(() => document.querySelector("#cw-panes .primary").click());
  assert.deepEqual(await visitor.written(), expected.written);
  assert.deepEqual(await visitor.revealed(), expected.crossword);
}

export const CHECKS = {
  "links give their mazes and runs": each("links", (visitor, link) => visitor.link(link)),
  "links of version 2 give theirs": each("links", (visitor, link) => visitor.link(link), "v2"),
  "scene files give theirs": each("scenes", (visitor, name) =>
    visitor.scene(JSON.parse(textIn(`scenes/${name}`))),
  ),
  "games have their pieces, programs and ghosts": each("games", (visitor, link) =>
    visitor.game(link),
  ),
  "crosswords have their grids": each("crosswords", (visitor, link) => visitor.crossword(link)),
  "crosswords of version 2 have theirs": each(
    "crosswords",
    (visitor, link) => visitor.crossword(link),
    "v2",
  ),
  "experiments give their data": each("experiments", (visitor, link) =>
    visitor.experiment(link, 18),
  ),
  "experiments of version 2 give theirs": each(
    "experiments",
    (visitor, link) => visitor.experiment(link, 24),
    "v2",
  ),
  "tours open": each("tours", async (visitor, link) => {
    await visitor.open(link);
    return visitor.until(
      () =>
        location.hash.includes("slide=1") && document.querySelector("#lesson-title").textContent,
    );
  }),
  "what a browser kept is all there": checkStorage,
};
