// Putting right how a file, a word list or a picture was read, and being told what an export lacks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { choose, exported, finished } from "./dialogs.mjs";
import { command, fromRoot, fromWeb, scenario } from "./harness.mjs";

const { PNG } = fromWeb("pngjs");
const { strFromU8, strToU8, unzipSync, zipSync } = fromWeb("fflate");

const sample = (name) => [name, readFileSync(fromRoot(`tests/fixtures/mazes/${name}`))];
const reading = async (page) => {
  await finished(page, "open");
  return page.locator("#open").innerText();
};

scenario("every sample has its shortest path in the page too", async (app, page) => {
  await app.open("size=4x4&step=end");
  const rows = String(sample("expected.tsv")[1]).trim().split("\n").slice(1);
  assert.ok(rows.filter((row) => row.includes(".xlsx")).length === 3);
  for (const [name, length] of rows.map((row) => row.split("\t")))
    assert.match(
      await choose(page, sample(name)),
      new RegExp(`shortest path is ${length}\\.`),
      name,
    );
});

scenario("a legend, the edges and the sheet can be changed", async (app, page) => {
  await app.open("size=4x4&step=end");
  await choose(page, sample("keys-and-traps.txt"));
  await page.getByLabel("Role of T").selectOption("5");
  assert.match(await reading(page), /shortest path is 28\./);
  await page.getByLabel("Role of K").selectOption("start");
  assert.match(await reading(page), /start K at 8,7, goal E at 11,1/);
  assert.equal(await page.getByLabel("Role of S").inputValue(), "floor");

  await choose(page, sample("empty-first-row.csv"));
  await page.getByText("Edges and walls").click();
  await page.getByLabel("Top").fill("-1");
  await page.keyboard.press("Tab");
  assert.match(await reading(page), /9 x 4 tiles.*No path/);

  await choose(page, sample("two-layers.tmx"));
  await page.getByLabel("Sheet or layer").selectOption("ground");
  assert.match(await reading(page), /this is "ground"/);
  await page.getByLabel("Sheet or layer").selectOption("walls");
  await reading(page);
  await app.click("Watch it");
  assert.equal((await app.press("End")).panes[0].length, 20);
});

scenario("a click sets one end, and a wrong one leaves the preview", async (app, page) => {
  await app.open("size=4x4&step=end");
  await choose(page, sample("blocks.bmp"));
  const picture = page.locator("#open img");
  // The picture has a tile of margin round its 13 x 9.
  const clickOn = async (x, y) => {
    const { width, height } = await picture.boundingBox();
    const tile = Math.min(width / 15, height / 11);
    await picture.click({
      position: { x: width / 2 + (x - 6) * tile, y: height / 2 + (y - 4) * tile },
    });
  };
  await clickOn(1, 1);
  await page.getByText("start at 1,1, goal in the gap at 9,8").waitFor();
  await page.getByRole("button", { name: "or the goal" }).click();
  await clickOn(0, 4);
  await page.getByText("The goal, 0,4, is on a wall.").waitFor();
  await reading(page);
  assert.ok(await picture.isVisible());
  assert.ok(await page.getByRole("button", { name: "Watch it" }).isDisabled());
  await clickOn(11, 7);
  await page.getByText("start at 1,1, goal at 11,7").waitFor();
});

scenario(
  "a field with no border comes back whole from a workbook and from Tiled",
  async (app, page) => {
    const link = "problem=swamp&size=15x11";
    const { length } = JSON.parse(command(["solve", "-"], command(["generate", "--link", link])));
    await app.open(`${link}&step=end`);
    const files = [await exported(app, "xlsx"), await exported(app, "tiled")];
    // An earlier workbook gave its floor no fill.
    const parts = unzipSync(files[0]);
    const sheet = "xl/worksheets/sheet1.xml";
    const bare = strFromU8(parts[sheet]).replace(/<c r="\w+" s="\d+"(\/>|><\/c>)/g, "");
    assert.ok(bare.length < parts[sheet].length);
    files.push(zipSync({ ...parts, [sheet]: strToU8(bare) }));
    await page.keyboard.press("Escape");
    for (const file of files)
      assert.match(
        await choose(page, ["field", file]),
        new RegExp(`15 x 11 tiles.*path is ${length}\\.`),
      );
  },
);

scenario(
  "Export says first what will be lost, as the command does, and keeps a look",
  async (app, page) => {
    const link = "size=9x6&terrain=1&wall=aa0000&style=block";
    await app.open(`${link}&step=end`);
    await exported(app, "text");
    assert.equal(
      await page.locator("#export-losses").innerText(),
      "This format leaves out the terrain and the colours. A scene file holds everything.",
    );
    for (const look of ["styled", "print"])
      assert.equal(
        String(await exported(app, "svg", { look })),
        String(command(["generate", "--link", link, "--format", "svg", "--look", look])),
      );
  },
);

scenario("a pasted list is shown whole, and its doubtful rows can be mended", async (app, page) => {
  await app.open("tab=crossword&effort=1");
  await app.click("Edit or open a list");
  const list = page.getByLabel("A list of words");
  await list.fill("cat gato\ndog perro");
  await page.getByLabel("Between answer and clue").selectOption("space");
  await app.click("Use this list");

  await list.fill(
    "moon - It circles us\nflood: Too much water\nsun\nstar - It twinkles\nq - A letter",
  );
  const rows = page.locator("#cw-found tbody tr");
  assert.deepEqual(await rows.locator("small").allInnerTexts(), [
    "",
    "It has another separator than the rest.",
    "It has no clue.",
    "",
    "It has only one letter.",
  ]);
  await rows.nth(2).getByLabel("Clue").fill("It shines");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("#cw-found .doubtful").count(), 2);
  await app.click("Use this list");
  await app.click("Done");
  await app.click("Solve it");
  assert.match(await page.locator("#cw-clues").innerText(), /It shines \(3\)/);
  await page.locator("#cw-puzzle").getByText("1 word left out").click();
  assert.match(await page.locator("#cw-puzzle footer").innerText(), /q has only one letter/);
});

scenario("a word that is added to a theme is in the puzzle", async (app, page) => {
  await app.open("tab=crossword&effort=1&build=greedy");
  assert.match(await page.locator("#cw-panel .cw-left-out").textContent(), /the seed did not pick/);
  await app.click("Edit or open a list");
  await app.click("Add a word");
  await page.keyboard.type("stardust");
  await app.press("Tab");
  await page.keyboard.type("Fine matter");
  await app.click("Done");
  await app.click("Solve it");
  assert.match(await page.locator("#cw-clues").innerText(), /Fine matter/);
});

const linkOf = (list) =>
  String(command(["crossword", "-", "--effort", "1", "--format", "link"], list))
    .trim()
    .slice(1);

scenario("Tamil is typed a sign at a time, and Hebrew runs from the right", async (app, page) => {
  await app.open(linkOf("தமிழ்"));
  await page.locator("#cw-clues button").first().click();
  for (const sign of "தமிழ்") await page.keyboard.insertText(sign);
  assert.equal((await app.settled()).crossword.solved, true);

  await app.open(linkOf("שלום"));
  await page.locator("#cw-clues button").first().click();
  await page.keyboard.insertText("שלום");
  const lefts = await page
    .locator("#cw-grid input")
    .evaluateAll((fields) =>
      fields.map((field) => [field.value, field.getBoundingClientRect().left]),
    );
  assert.equal(
    lefts
      .toSorted((a, b) => b[1] - a[1])
      .map(([letter]) => letter)
      .join(""),
    "שלום",
  );
});

scenario("a list in Windows-1251 or Shift-JIS is read", async (app, page) => {
  await app.open("tab=crossword&effort=1");
  await app.click("Edit or open a list");
  for (const [hex, answer] of [
    ["efebe0ede5f2e00aeaeeece5f2e00ae7e2e5e7e4e00aeef0e1e8f2e0", "планета"],
    ["836c83522c6361740a8343836b2c646f670a8354834e83892c636865727279", "ネコ"],
  ]) {
    await page.setInputFiles("#cw-file", {
      name: "list.txt",
      mimeType: "",
      buffer: Buffer.from(hex, "hex"),
    });
    await page.waitForFunction(
      (wanted) => document.querySelector("#cw-found input")?.value === wanted,
      answer,
    );
  }
});

function dropPicture(page, isInk) {
  const picture = new PNG({ width: 120, height: 120 });
  picture.data.fill(255);
  for (let i = 0; i < 120 * 120; i += 1)
    if (isInk(i % 120, Math.floor(i / 120))) picture.data.fill(0, 4 * i, 4 * i + 3);
  return page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "shape.png", { type: "image/png" }));
      document.body.dispatchEvent(
        new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }),
      );
    },
    [...PNG.sync.write(picture)],
  );
}

scenario(
  "a picture dropped on Draw is offered as an outline, and a refusal leaves the board",
  async (app, page) => {
    const before = (await app.open("tab=draw")).draw;
    await dropPicture(page, () => false);
    await page.getByRole("button", { name: "Use this outline" }).click();
    await page.getByText("Nothing in it stands out").waitFor();
    assert.deepEqual((await app.press("Escape")).draw, before);

    await dropPicture(page, (x, y) => Math.abs(Math.hypot(x - 60, y - 60) - 50) < 2);
    await page.waitForSelector("#figure[open]");
    assert.ok(await page.getByLabel("Fill inside").isChecked());
    await page.getByRole("button", { name: "Use this outline" }).click();
    await app.until(({ busy, draw }) => !busy && draw.outlined);
    const { nodes } = JSON.parse(await exported(app, "graph"));
    // A disc 44 cells across.
    assert.ok(Math.abs(nodes.length / (Math.PI * 22 ** 2) - 1) < 0.05, String(nodes.length));
  },
);

scenario("a typed outline keeps every word", async (app, page) => {
  await app.open("tab=draw");
  await page.getByText("Outline to carve in").click();
  await app.type("A word for the outline", "a b c d e f");
  await page.getByText("kept as “a b c d e f”").waitFor();
});
