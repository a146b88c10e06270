// Whatever the browser does with what is kept in it, every tab goes on working.
import assert from "node:assert/strict";
import { Visitor } from "../corpus/checks.mjs";
import { scenario } from "./harness.mjs";
import { returnTo } from "./making.mjs";

const KEYS = ["address", "best-times", "program", "crossword-list", "crossword-attempts"];
const small = { viewport: { width: 800, height: 560 }, reducedMotion: "reduce" };

/** Reads and writes everything that the page keeps. */
async function useEveryTab(app, page) {
  await page.goto("about:blank");
  await app.open("size=4x4");
  await app.click("Export");
  await app.press("Escape");

  await app.open("tab=draw");
  assert.equal((await app.click("All walls")).draw.length, null);
  await app.until((state) => state.draw.saved);
  assert.match(String(await app.work()), /Drawing \d+: Drawing/);

  await app.open("tab=play&size=3x1");
  await app.press("ArrowRight", "ArrowRight");
  await page.getByText("You made it").waitFor();

  await app.open("tab=crossword&effort=1");
  await app.click("Edit or open a list");
  await page.getByLabel("A list of words").fill("planet,Orbits\ncomet,Icy");
  await app.click("Use this list");
  await app.click("Done");
  await app.click("Solve it");
  await page.locator("#cw-scope").selectOption("all");
  const { crossword, error } = await app.click("Reveal");
  assert.deepEqual([crossword.solved, error], [true, null]);
}

/** It is said on the tab where the work was done, and the work can still be saved. */
async function assertSaysSo(app, page, cause) {
  assert.match(await page.locator("[data-topic=storage]").innerText(), cause);
  const { items } = JSON.parse(await app.download("Save to a file"));
  assert.deepEqual(items.map(({ kind }) => kind).sort(), ["drawing", "list", "puzzle"]);
}

scenario("storage is blocked", small, async (app, page) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await app.open("tab=crossword&effort=1");
  await page.getByRole("alert").getByText("blocking storage").waitFor();
  await useEveryTab(app, page);
  await assertSaysSo(app, page, /blocking storage/);
});

scenario("storage is full", small, async (app, page) => {
  await app.open("size=4x4");
  await page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1; index += 1) {
      try {
        localStorage.setItem(index, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(app.address).origin,
    quotaSize: 1,
  });
  await useEveryTab(app, page);
  await assertSaysSo(app, page, /storage is full/);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(app.address).origin });
  await app.click("Clear");
  await page.locator("[data-topic=storage]").waitFor({ state: "detached" });
  await returnTo(app, "size=4x4");
  assert.equal((await app.work()).length, 3, "what was refused is stored once there is room");
});

const JUNK = [
  '{"cut off',
  '[[null,1],["a",{}],["x",[{"toString":1}],[{}]],7]',
  '{"title":7,"entries":[null,["\\ud800"]],"seed":{}}',
];
const DRAWINGS = [
  { id: 1 },
  { id: "two", time: "x", scene: { drawing: "", size: "1x1" } },
  { id: 3, time: 1e30, scene: { drawing: "AAAA", size: "1x1" } },
  { id: 4, time: 5, scene: { drawing: "not a drawing", size: "1x1", gen: 7 } },
];

scenario("storage is corrupt", small, async (app, page) => {
  for (const junk of JUNK) {
    const local = Object.fromEntries(KEYS.map((key) => [`clew.${key}`, junk]));
    await new Visitor(page, app.address).store({ local, drawings: DRAWINGS });
    await useEveryTab(app, page);
  }
});
