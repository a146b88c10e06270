import assert from "node:assert/strict";
import { openBook, RECIPE } from "./books.mjs";
import { finished } from "./dialogs.mjs";
import { command, scenario } from "./harness.mjs";

const STILL = { reducedMotion: "reduce" };
const textOf = (page, selector) => page.locator(selector).innerText();

async function setField(page, section, name, value) {
  const field = page.locator("#book-sections > *").nth(section).locator(`[name=${name}]`);
  await field.fill(value);
  await field.blur();
  await finished(page, "book");
}

scenario("a book is begun from a worksheet, previewed, and kept", STILL, async (app, page) => {
  await app.open("step=end");
  await app.click("Export");
  await finished(page, "export");
  await page.selectOption("#export-format", "pdf");
  await app.click("make a book");
  await finished(page, "book");
  assert.match(await textOf(page, "#book-result"), /^24 puzzles on 32 pages\.$/);
  const picture = () => page.locator("#book canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await app.click("Later pages");
  assert.equal(await textOf(page, "#book-pages"), "Pages 4 and 5 of 32");
  assert.notEqual(await picture(), before);

  await setField(page, 0, "count", "3");
  await app.click("Add a section");
  await page.locator("#book [name=source]").last().selectOption({ label: "Animals" });
  await finished(page, "book");
  assert.match(await textOf(page, "#book-result"), /^27 puzzles/);
  const [recipe, pdf] = [
    await app.download("Save the recipe"),
    await app.download("Download the PDF"),
  ];
  assert.ok(recipe.length < 20_000);

  await page.reload();
  await app.settled();
  await app.openWork("A book of mazes");
  await finished(page, "book");
  assert.ok((await app.download("Download the PDF")).equals(pdf));
});

scenario(
  "a maze too fine for its page is said, and nothing is written",
  STILL,
  async (app, page) => {
    let downloads = 0;
    page.on("download", () => (downloads += 1));
    await app.open("step=end");
    await openBook(app, RECIPE);
    await setField(page, 1, "to", "60");
    await app.click("Download the PDF");
    await finished(page, "book");
    assert.match(await textOf(page, "#book .field-error"), /^Section 2: .* too fine .* mm/);
    await setField(page, 1, "to", "9");
    await setField(page, 2, "length", "500-");
    assert.match(await textOf(page, "#book .field-error"), /^Section 3: No/);
    assert.equal(downloads, 0);
    await setField(page, 2, "length", "");
    assert.equal(await textOf(page, "#book .field-error"), "");
  },
);

scenario("a long book shows its progress, and can be cancelled", STILL, async (app, page) => {
  await app.open("step=end");
  await openBook(app, {
    answersPerPage: 1,
    sections: [{ maze: { size: "60x80" }, length: "900-920" }],
  });
  const count = page.locator("#book [name=count]");
  await count.fill("600");
  await count.blur();
  await page.waitForFunction(() => document.querySelector("#book progress").value > 0);
  await app.click("Cancel");
  await finished(page, "book");
  assert.doesNotMatch(await textOf(page, "#book-result"), /600/);
  await setField(page, 0, "count", "2");
  assert.match(await textOf(page, "#book-result"), /^2 puzzles/);
});

scenario("a seed is found by difficulty, as the command finds it", STILL, async (app, page) => {
  await app.open("size=12x9&seed=otter&solve=bfs&step=end");
  await page.getByText("More options").click();
  const seeds = command("generate --size 12x9 --seed otter --length 70-72 --count 3".split(" "))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).seed)
    .filter((seed) => seed !== "otter");
  for (const seed of seeds.slice(0, 2)) {
    await page.getByLabel("The range that it must be in").fill("70 – 72");
    await app.click("Find");
    await page.waitForFunction((wanted) => location.hash.includes(`seed=${wanted}&`), seed);
    await page.locator("#canvas").focus();
    const { length } = (await app.press("End")).panes[0];
    assert.ok(length >= 70 && length <= 72, String(length));
  }
  await app.type("The range that it must be in", "500-");
  await page
    .locator("#difficulty")
    .getByText(/No.*seeds?/)
    .waitFor();
  assert.equal(app.fields().seed, seeds[1]);
});

scenario("a drawing's outline gives a section of carved mazes", STILL, async (app, page) => {
  await app.open("tab=draw");
  await page.getByText("Outline to carve in").click();
  await app.type("A word for the outline", "AB");
  await app.until((state) => state.draw.outlined && state.draw.saved);
  await openBook(app, { sections: [{ title: "Squares", count: 4, maze: { shape: "square" } }] });
  await page.locator("#book [name=source]").selectOption({ label: "AB" });
  await finished(page, "book");
  assert.match(await textOf(page, "#book-result"), /^4 puzzles/);
  const [{ title, maze }] = JSON.parse(await app.download("Save the recipe")).sections;
  assert.deepEqual([title, maze.gen[0].id, Boolean(maze.drawing)], ["AB", "backtracker", true]);
});

scenario(
  "a recipe with any value in any field gives a book or a reason",
  STILL,
  async (app, page) => {
    const ODD = [
      null,
      true,
      -1,
      0,
      2.5,
      1e9,
      "",
      "x",
      "3x",
      "9-2",
      [],
      [[]],
      [[1], "ab"],
      {},
      { a: 1 },
    ];
    const small = () => ({
      ...structuredClone(RECIPE),
      sections: [
        {
          count: 2,
          perPage: 2,
          maze: { shape: "square", gen: "prim" },
          from: "4x4",
          to: "5x5",
          length: "1-",
        },
        { ...structuredClone(RECIPE.sections[3]), count: 1, to: 5 },
      ],
    });
    const fieldsIn = (owner) =>
      Object.entries(owner).flatMap(([key, value]) => [
        [owner, key],
        ...(typeof value === "object"
          ? fieldsIn(key === "entries" ? value.slice(0, 0) : value)
          : []),
      ]);
    const outcomes = new Set();
    for (let round = 0; round < 2 * fieldsIn(small()).length; round += 1) {
      const recipe = small();
      const [owner, key] = fieldsIn(recipe)[Math.floor(round / 2)];
      owner[key] = ODD[(7 * round) % ODD.length];
      assert.equal((await app.open(`size=3x3&seed=${round}`)).error, null);
      await app.click("Open");
      const buffer = Buffer.from(JSON.stringify(recipe));
      await page.setInputFiles("#open-files", { name: "odd.book.json", mimeType: "", buffer });
      const found = await page.waitForFunction(
        () =>
          window.clew.state().error ??
          document.querySelector(
            '#book[open][aria-busy="false"] :is(.field-error, #book-result):not(:empty)',
          )?.textContent,
      );
      const said = await found.jsonValue();
      assert.doesNotMatch(
        said,
        /undefined|NaN|\[object|is not a function|Cannot read|^$/,
        `${key}: ${buffer}`,
      );
      outcomes.add(/^\d+ puzzles/.test(said));
      await app.press("Escape");
    }
    assert.equal(outcomes.size, 2);
  },
);
