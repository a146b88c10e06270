import assert from "node:assert/strict";
import { resolveObjectURL } from "node:buffer";
import { beforeEach, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { browser } from "./stand-ins.mjs";
import { bestTimes, keepBestTimes } from "../../web/js/shell/best-times.js";
import { Refusal } from "../../web/js/shell/module.js";
import { readSavedFile, saveToFile } from "../../web/js/shell/work/file.js";
import { losesMost } from "../../web/js/play/program-text.js";
import { isItem, isSameMaze } from "../../web/js/shell/work/items.js";
import { OpenItem } from "../../web/js/shell/work/open-item.js";
import { work } from "../../web/js/shell/work/work.js";

const ITEMS = Object.entries({
  drawing: { scene: { size: "4x3" } },
  program: { source: "go left", setup: { size: "5" } },
  list: { plan: { title: "Cafés", entries: [["TEA", "A drink"]] } },
  puzzle: { grid: "2 A,T", written: ["A", ""], revealed: [0], link: "#x" },
}).map(([kind, content], time) => ({ kind, name: kind, time, deleted: time === 1, content }));

const fileOf = (value) => new File([JSON.stringify(value)], "mine.json");
const stored = () => [...browser.items.values()].map(({ content }) => content.source).sort();

async function settled() {
  while (!work.isSettled) await setImmediate();
}

/** Copies of a value, each with one part made null. */
const damaged = (value) => [
  null,
  ...Object.entries(typeof value === "object" ? value : {}).flatMap(([key, part]) =>
    damaged(part).map((bad) => Object.assign(structuredClone(value), { [key]: bad })),
  ),
];

beforeEach(async () => {
  await settled();
  Object.assign(browser, { local: new Map(), items: new Map(), isFull: false });
  await work.refresh();
});

test("an item with any part damaged is no item", () => {
  for (const { kind, name, time, content } of ITEMS)
    for (const bad of damaged({ kind, name, time, content }))
      assert.equal(isItem(bad), false, JSON.stringify(bad));
  for (const bad of [{ kind: "constructor" }, { time: 1e16 }])
    assert.equal(isItem({ ...ITEMS[0], ...bad }), false);
});

test("a maze is the same whatever solves it or is raced against it", () => {
  const maze = { size: "9x9", seed: "a", gen: [{ id: "prim" }] };
  assert.ok(isSameMaze(maze, { ...maze, solve: [], gen: [{ id: "prim" }, { id: "eller" }] }));
  for (const change of [{ seed: "b" }, { loops: 5 }, { gen: [{ id: "eller" }] }])
    assert.equal(isSameMaze(maze, { ...maze, ...change }), false);
});

test("a saved file gives back every whole item, and the best times", async (t) => {
  t.mock.method(globalThis, "setTimeout", () => {});
  keepBestTimes([["a", 7]]);
  saveToFile([...ITEMS, { ...ITEMS[0], content: {} }].map((item) => ({ ...item, key: "k" })));
  const file = new File([resolveObjectURL(browser.download)], "mine.json");
  assert.deepEqual(await readSavedFile(file), { items: ITEMS, damaged: 1, times: [["a", 7]] });
});

test("any other file is refused, with the reason", async () => {
  for (const [file, reason] of [
    [new File(['{"format":"clew-work"'], "mine.json"), /cut off/],
    [fileOf(null), /not a file that/],
    [fileOf({ format: "other", v: 1, items: [] }), /not a file that/],
    [fileOf({ format: "clew-work", v: 2, items: [] }), /newer version/],
    [{ name: "mine.json", size: 501 * 2 ** 20 }, /over the limit/],
  ])
    await assert.rejects(
      readSavedFile(file),
      (e) => e instanceof Refusal && reason.test(e.message),
    );
});

test("only a better time replaces a best time, and damage or full storage breaks nothing", () => {
  browser.local.set("clew.best-times", "[[");
  for (const times of [
    { a: 9, b: 2 },
    { a: 4, b: 3, c: "1" },
  ])
    assert.ok(keepBestTimes([null, ...Object.entries(times)]));
  browser.isFull = true;
  assert.equal(keepBestTimes([["a", 1]]), false);
  assert.deepEqual(Object.fromEntries(bestTimes()), { a: 4, b: 2 });
});

test("two windows that change one item each leave their version", async () => {
  const mine = work.add("program", { source: "first" });
  await settled();
  const other = new work.constructor();
  await other.refresh();
  await work.change(mine, { content: { source: "mine" } });
  await other.change(other.items[0], { content: { source: "theirs" } });
  assert.deepEqual(stored(), ["mine", "theirs"]);
});

test("work outlasts full storage, and is stored once erasing has made room", async () => {
  work.add("program", { source: "deleted" }, { deleted: true });
  const item = work.add("program", { source: "old" });
  await settled();
  browser.isFull = true;
  for (const source of ["newer", "newest"]) await work.change(item, { content: { source } });
  await work.refresh();
  assert.match(work.problem, /is full/);
  assert.deepEqual(work.all("program"), [item]);
  browser.isFull = false;
  await work.eraseDeleted();
  assert.deepEqual([stored(), work.problem], [["newest"], ""]);
});

test("rubbing out letter by letter leaves one copy, of the fullest text", () => {
  const open = new OpenItem("program", (was, now) => now.source.length < was.source.length / 2);
  for (const length of [2, 8, 7, 6, 5, 4, 3, 2, 1]) open.save({ source: "x".repeat(length) });
  assert.deepEqual(
    work.items.map(({ name, deleted, content }) => `${name}: ${content.source} ${deleted}`).sort(),
    ["Program 1, earlier: xxxxxxxx true", "Program 1: x false"],
  );
});

test("each text that was pasted over leaves a copy", async () => {
  const open = new OpenItem("program", (was, now) => losesMost(was.source, now.source));
  const sources = ["repeat until goal", "go forwards", "x"];
  for (const source of sources) open.save({ source });
  await settled();
  assert.deepEqual(stored(), sources.toSorted());
});

test("editing after a deletion makes a new item", async () => {
  const open = new OpenItem("program");
  open.save({ source: "before" });
  await work.change(open.item, { deleted: true });
  open.save({ source: "after" });
  await settled();
  assert.deepEqual([stored(), open.item.name], [["after", "before"], "Program 2"]);
});
