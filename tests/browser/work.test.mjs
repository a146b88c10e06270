// Nothing that someone makes is lost, whatever they open next and however many tabs they have.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Visitor } from "../corpus/checks.mjs";
import { fromRoot, scenario } from "./harness.mjs";
import {
  blank,
  drag,
  lettersIn,
  linkToPuzzle,
  planeOf,
  returnTo,
  saved,
  useList,
} from "./making.mjs";

const small = { viewport: { width: 900, height: 560 }, reducedMotion: "reduce" };
const BIRDS = "heron,Fisher\nwren,Singer\nraven,Crow\n";
const programIn = (page) => page.inputValue("#program-text");

async function typeProgram(app, text) {
  await app.page.locator("#program-text").press("Control+End");
  await app.page.keyboard.type(text);
  await app.page.locator("#program-text").blur();
  await saved(app);
}

scenario("two tabs that draw on one drawing both keep theirs", small, async (app) => {
  const at = await blank(app, "8x6");
  await drag(app, at(2, 0), at(2, 3));
  await saved(app);
  const other = await app.another("tab=draw");
  await other.click("Coin");
  await drag(other, at(0.5, 2.5), at(0.5, 3.5));
  await saved(other);
  await app.page.bringToFront();
  await drag(app, at(5, 0), at(5, 6));
  await saved(app);

  const drawn = [];
  for (const one of [app, other]) {
    await one.page.bringToFront();
    await one.page.reload();
    const { draw } = await one.settled();
    drawn.push([draw.coins, draw.length]);
  }
  assert.deepEqual(drawn, [
    [0, null],
    [2, 12],
  ]);
  assert.equal((await other.work()).length, 2);
});

scenario("two tabs that solve one puzzle both keep their letters", small, async (app, page) => {
  await app.open(linkToPuzzle(BIRDS));
  const other = await app.another(linkToPuzzle(BIRDS));
  for (const [one, letters] of [
    [other, "xyz"],
    [app, "q"],
  ]) {
    await one.page.bringToFront();
    await one.page.locator("#cw-clues button").first().click();
    await one.page.keyboard.type(letters);
    await saved(one);
  }
  await page.reload();
  await app.settled();
  assert.equal(await lettersIn(page), "Q");
  await other.page.bringToFront();
  await other.page.reload();
  await other.settled();
  assert.equal(await lettersIn(other.page), "XYZ");
});

scenario("files, outlines and links never change a kept drawing", small, async (app, page) => {
  for (const [name, maze] of [
    ["hall", "#####\n#S E#\n#####\n"],
    ["bend", "####\n#S #\n##E#\n####\n"],
  ]) {
    await app.open("size=4x4");
    await app.click("Open");
    await page.setInputFiles("#open-files", {
      name: `${name}.txt`,
      mimeType: "text/plain",
      buffer: Buffer.from(maze),
    });
    await app.click("Edit it");
  }
  const at = await blank(app, "40x26");
  await app.click("Coin");
  await drag(app, at(0.5, 12.5), at(0.5, 14.5));

  await app.click("Watch it");
  const link = new URL(page.url()).hash.slice(1);
  assert.equal((await app.click("Edit")).draw.canUndo, true, "Edit keeps the undo");
  await app.open(link.replace(/goal=[\d,]+/, "goal=9,9"));
  assert.equal((await app.click("Edit")).draw.length, 18);
  await drag(app, at(5.5, 5.5));

  assert.equal((await app.openWork("Drawing 1")).draw.length, 64);
  await page.getByText("Outline to carve in").click();
  await app.type("A word for the outline", "O");
  assert.equal((await app.until(({ busy, draw }) => !busy && draw.outlined)).draw.coins, 0);

  await returnTo(app, "size=4x4");
  assert.deepEqual(
    (await app.work()).map((item) => item.split(":")[0]),
    ["O", "Drawing 2", "Drawing 1", "bend", "hall"],
  );
  const { draw } = await app.openWork("Drawing 1");
  assert.deepEqual([draw.coins, draw.length, draw.outlined], [3, 64, false]);
  assert.equal((await app.openWork("hall")).draw.length, 2);
});

scenario("deleting and clearing can be undone, even on a later visit", small, async (app, page) => {
  const at = await blank(app, "8x6");
  await drag(app, at(3, 0), at(3, 6));
  await app.click("No walls");
  await app.showWork();
  await app.click("Delete Drawing 1");
  await page.locator("#work").getByRole("button", { name: "Undo" }).click();
  await app.click("Delete Drawing 1");
  await app.press("Escape");

  await app.open(linkToPuzzle(BIRDS, "--title", "Birds"));
  await page.keyboard.type("abc");
  await page.selectOption("#cw-scope", "all");
  await app.click("Clear");
  assert.equal(await lettersIn(page), "");
  await app.click("Undo");
  assert.equal(await lettersIn(page), "ABC");
  await app.press("Control+z");
  await app.click("Clear");

  await returnTo(app, "size=4x4");
  assert.equal((await app.openWork("Drawing 1, earlier")).draw.length, null);
  await app.showWork();
  await app.click("Bring back Drawing 1");
  assert.equal((await app.click("Open Drawing 1")).draw.length, 12);
  await app.openWork("Birds, earlier");
  assert.equal(await lettersIn(page), "AB");
});

scenario("a program stays with its maze, whatever is opened after it", small, async (app, page) => {
  await app.open("tab=play&mode=program&size=5x4&seed=mine");
  await typeProgram(app, "go right");
  await page.selectOption("#program-examples", "Four moves");
  await typeProgram(app, "turn left");
  await app.open(
    "tab=play&mode=program&size=5x4&seed=mine&program=eJwrSi1ITSxRMDTiUlDITFMoT8zJUUhKTM4uTyxKKQaKKSik5ysUZaZnlAA5qTnFqTAxZEWpeSlcIAwAmj0XTw",
  );
  await typeProgram(app, "go left");
  await app.click("Clear");
  await typeProgram(app, "go up");
  await page.goBack();
  await app.settled();
  await typeProgram(app, "\ngo down");

  await returnTo(app, "tab=play&mode=program&size=9x9");
  assert.equal(await programIn(page), "", "a link's maze is not replaced");
  await page.getByText("is for another maze").waitFor();
  await returnTo(app, "tab=play");
  await app.click("Program");
  assert.match(await programIn(page), /^repeat 12.*go left\ngo down$/s);
  assert.equal(app.fields().seed, "mine");
  for (const [name, text] of [
    ["Program 1", /^go right$/],
    ["Program 2", /turn left$/],
    ["Program 4", /^go up$/],
  ]) {
    await app.openWork(name);
    assert.match(await programIn(page), text);
  }

  await app.click("By hand");
  await app.click("Share");
  assert.doesNotMatch(await page.inputValue("#share-link"), /program=/);
});

scenario(
  "a list keeps its title and seed, whatever is edited after it",
  small,
  async (app, page) => {
    await app.open("tab=crossword&effort=1");
    await app.click("Edit or open a list");
    await page.fill("#cw-name", "Birds");
    await page.getByLabel("A list of words").fill(BIRDS);
    await app.click("Done");
    await page.fill("#cw-seed", "mine");
    await app.press("Enter");
    assert.deepEqual(await app.work(), ["Birds: Word list · 3 words"]);

    await page.selectOption("#cw-list", "Space");
    await app.click("Edit or open a list");
    const rows = page.locator("#cw-words tbody tr");
    const count = await rows.count();
    for (let time = 0; time < 2; time += 1) await rows.first().getByRole("button").click();
    await page.locator("#cw-words-undo").click();
    assert.equal(await rows.count(), count - 1);
    await app.click("Done");
    await useList(app, "cat,Pet\ntap,Faucet");

    await returnTo(app, "size=4x4");
    assert.deepEqual(await app.work(), [
      "Word list 1: Word list · 2 words",
      `Space, edited: Word list · ${count - 1} words`,
      "Birds: Word list · 3 words",
    ]);
    await app.openWork("Birds");
    assert.deepEqual([app.fields().title, app.fields().seed], ["Birds", "mine"]);
    await app.click("New seed");
    const { seed } = app.fields();
    await returnTo(app, "tab=crossword");
    assert.deepEqual([app.fields().title, app.fields().seed], ["Birds", seed]);
  },
);

scenario("a program survives being rubbed out, and keeps its rules", small, async (app, page) => {
  const program = "go right\ngo down\nturn left";
  await app.open("tab=play&mode=program&size=5x4&seed=mine");
  await typeProgram(app, program);
  await page.getByLabel("Fog").check();
  await returnTo(app, "tab=play&mode=program");
  assert.equal(await page.getByLabel("Fog").isChecked(), true);

  await page.locator("#program-text").press("Control+End");
  for (let time = 0; time < program.length; time += 1) await page.keyboard.press("Backspace");
  await page.keyboard.type("repeat until goal");
  await page.keyboard.press("Control+a");
  assert.ok(app.fields().program, "a reload by keys finds it in the address");
  await page.keyboard.insertText("if wall ahead then");
  await returnTo(app, "size=4x4");
  for (const [name, text] of [
    ["Program 1, earlier", program],
    ["Program 2, earlier", "repeat until goal"],
  ]) {
    await app.openWork(name);
    assert.equal(await programIn(page), text);
  }

  for (const button of ["Clear", "Run"]) {
    await app.click(button);
    await page.keyboard.type("turn left\n");
  }
  assert.deepEqual([await programIn(page), app.fields().seed], ["turn left\n".repeat(2), "mine"]);
});

scenario(
  "on a phone, a message covers none of the maze",
  { viewport: { width: 390, height: 720 } },
  async (app, page) => {
    await app.open("tab=play&mode=program&size=5x4");
    await app.click("go right");
    await app.click("Clear");
    const [message, stage] = await Promise.all(
      ["[data-topic=program]", "#stage"].map((selector) => page.locator(selector).boundingBox()),
    );
    assert.ok(message.y + message.height <= stage.y);
  },
);

scenario("no slip in the table of words costs a list", small, async (app, page) => {
  const answer = page.locator("#cw-words").getByLabel("Answer", { exact: true }).first();
  const typeAnswer = async (text) => {
    await answer.fill(text);
    await answer.press("Tab");
  };
  await app.open("tab=crossword&effort=1");
  await useList(app, BIRDS);
  await useList(app, "tiger,Striped\nlion,Maned");
  await app.click("Edit or open a list");
  await typeAnswer("x".repeat(50));
  await app.press("Escape");
  await page.selectOption("#cw-list", "Word list 1");
  await app.click("Edit or open a list");
  await typeAnswer("otter");
  await app.click("Done");

  await app.openWork("Word list 1");
  await app.click("Edit or open a list");
  await app.click("Remove heron");
  await app.click("Done");
  await app.click("Edit or open a list");
  await page.locator("#cw-words-undo").click();
  assert.equal(await answer.inputValue(), "heron");
  await app.click("Done");

  await app.click("New seed");
  const { seed } = app.fields();
  await saved(app);
  await page.goBack();
  await app.settled();
  await app.click("Edit or open a list");
  await typeAnswer("stork");
  await app.click("Done");
  await returnTo(app, "size=4x4");
  for (const name of ["Word list 1, earlier", "Word list 1"]) {
    await app.openWork(name);
    await app.click("Edit or open a list");
    assert.equal(await answer.inputValue(), "heron");
    await app.click("Done");
  }
  assert.equal(app.fields().seed, seed);
});

scenario("a puzzle shows the letters that another tab has added", small, async (app, page) => {
  await app.open(linkToPuzzle(BIRDS));
  await page.keyboard.type("ab");
  await saved(app);
  const other = await app.another(linkToPuzzle(BIRDS));
  await other.page.keyboard.type("xyz");
  await saved(other);
  await page.bringToFront();
  for (const tab of ["watch", "crossword"]) {
    await page.click(`#tab-${tab}`);
    await app.settled();
  }
  assert.equal(await lettersIn(page), await lettersIn(other.page));
});

scenario("every puzzle that was begun can be found without its link", small, async (app, page) => {
  for (let number = 1; number <= 21; number += 1) {
    await app.open(
      linkToPuzzle(`cat${number},Pet`, "--title", `No. ${number}`, "--builder", "greedy"),
    );
    await page.locator("#cw-clues button").first().click();
    await page.keyboard.type("ca");
  }
  await returnTo(app, "size=4x4");
  assert.equal((await app.work()).length, 21);
  assert.equal((await app.openWork("No. 1")).crossword.mode, "solve");
  assert.equal(await lettersIn(page), "CA");
});

const kept = JSON.parse(readFileSync(fromRoot("tests/fixtures/v1/storage.json"), "utf8"));

scenario(
  "what version 1 kept comes over once, while a page of it is open",
  small,
  async (app, page) => {
    await new Visitor(page, app.address).store(kept);
    await page.evaluate(
      () =>
        new Promise(
          (done) =>
            (indexedDB.open("clew", 1).onsuccess = ({ target }) =>
              done(void (window.held = target.result))),
        ),
    );
    const next = await app.another("size=4x4");
    const items = await next.work();
    const attempts = JSON.parse(kept.local["clew.crossword-attempts"]);
    assert.equal(items.length, kept.drawings.length + attempts.length + 2);

    await next.showWork();
    await next.click("Delete Birds");
    next.page.once("dialog", (dialog) => dialog.accept());
    await next.page.locator("#work-deleted summary").click();
    await next.click("Erase these for good");
    await page.evaluate(() => localStorage.setItem("clew.program", "go left"));
    await next.page.reload();
    await next.settled();
    const after = await next.work();
    assert.deepEqual(
      [items.filter((one) => !after.includes(one)), after.filter((one) => !items.includes(one))],
      [["Birds: Word list · 5 words"], ["Program 2: Program · 1 line"]],
    );
  },
);

scenario(
  "one file saves it all, and restores it beside what is there",
  small,
  async (app, page) => {
    await page.addInitScript(
      () => navigator.storage && (navigator.storage.persist = async () => (window.asked = true)),
    );
    await new Visitor(page, app.address).store(kept);
    await app.open("size=4x4");
    const items = await app.work();
    await app.showWork();
    const buffer = await app.download("Save to a file");

    await page.goto("about:blank");
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.clearDataForOrigin", {
      origin: new URL(app.address).origin,
      storageTypes: "all",
    });
    await app.open("tab=draw");
    await drag(app, (await planeOf(app, "32x22"))(3, 2.5));
    assert.equal(await page.evaluate(() => window.asked), true);
    for (const [bytes, said] of [
      [buffer.subarray(0, 900), /cut off/],
      [buffer, new RegExp(`Restored ${items.length} items`)],
      [buffer, /Restored 0 items/],
    ]) {
      await app.click("Open");
      await page.setInputFiles("#open-files", {
        name: buffer.name,
        mimeType: "application/json",
        buffer: bytes,
      });
      await page.locator("#work").getByText(said).waitFor();
      await app.press("Escape");
    }
    await returnTo(app, "size=4x4");
    assert.deepEqual((await app.work()).slice(1), items);
    assert.equal(
      await page.evaluate(() => localStorage.getItem("clew.best-times")),
      kept.local["clew.best-times"],
    );
  },
);
