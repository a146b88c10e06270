import assert from "node:assert/strict";
import { command, fromRoot, fromWeb, PHONE, scenario } from "./harness.mjs";
import { lettersIn, linkToPuzzle as linkTo } from "./making.mjs";

const LIST = `Space
planet: It orbits a star
solar wind: Particles from the Sun
comet: <b>Icy</b> visitor & tail
crater: =1+1
orbit: Path around a body
météore: Une “étoile” filante
`;
const flags = ["crossword", "-", "--effort", "1"];
const nativeIpuz = (list) => JSON.parse(command(flags, list));

/** The answers as the command has them, across and then down. */
function answersIn({ puzzle, solution, clues }) {
  return ["Across", "Down"].flatMap((way) =>
    clues[way].map(([number]) => {
      const y = puzzle.findIndex((row) => row.includes(number));
      const x = puzzle[y].indexOf(number);
      const line = way === "Down" ? solution.slice(y).map((row) => row[x]) : solution[y].slice(x);
      return line.join("").split("#")[0];
    }),
  );
}

async function exported(app, format) {
  await app.click("Export");
  await app.page.locator("#cw-format").selectOption(format);
  const file = await app.download("Download");
  await app.press("Escape");
  return file;
}

scenario("a list is pasted, built, shared and solved", async (app, page) => {
  await app.open("tab=crossword&effort=1");
  await app.click("Edit or open a list");
  await page.getByLabel("A list of words").fill(`${LIST}x: Too short\n`);
  await page.getByText("Read 7 words, as an answer, a colon and its clue").waitFor();
  await app.click("Use this list");
  await app.click("Done");
  await page.locator("#cw-panel").getByText("x has only one letter.").waitFor();
  await page.evaluate(() => document.activeElement.blur());
  assert.equal((await app.press("End")).crossword.panes[0].placed, 6);

  await page.reload();
  await app.settled();
  await app.click("Share");
  const link = await page.locator("#share-link").inputValue();
  assert.doesNotMatch(link, /planet|comet|mode=/i);
  await page.goto("about:blank");
  assert.equal((await app.open(link.split("#")[1])).crossword.mode, "solve");
  assert.doesNotMatch(await page.locator("body").innerText(), /planet|comet/i);
  assert.ok(await page.getByRole("button", { name: "<b>Icy</b> visitor & tail (5)" }).isVisible());

  const [first, ...others] = answersIn(nativeIpuz(LIST));
  await page.locator("#cw-clues button").first().click();
  await page.keyboard.type("zz");
  await app.click("Check");
  assert.equal(await page.locator("#cw-grid [aria-invalid=true]").count(), 2);
  await app.press("Home");
  await page.keyboard.type(first.toLowerCase());
  await page.reload();
  await app.settled();
  await page.getByText(`${first.length} of `).waitFor();

  await page.locator("#cw-clues button").first().click();
  for (const answer of others) {
    assert.equal((await app.press("Enter", "Home")).crossword.solved, false);
    await page.keyboard.type(answer.replaceAll("É", "e"));
  }
  assert.equal((await app.settled()).crossword.solved, true);
  await page.getByText("Solved!").waitFor();
});

scenario(
  "two builders share the timeline and the inspector, which go back to Watch",
  { reducedMotion: "reduce" },
  async (app, page) => {
    const { crossword: end } = await app.open("tab=crossword&build=greedy,backtracking&effort=1");
    const [greedy, searched] = end.panes;
    assert.ok(searched.crossings > greedy.crossings);
    assert.equal(end.step, end.steps);
    await app.click("Explain");
    await app.press("Home");
    const sentences = new Set();
    for (let step = 0; step < 14; step += 1) {
      await app.click("Step forward");
      sentences.add(await page.locator("#sentence").innerText());
    }
    assert.match([...sentences].join("\n"), /is placed[^]*Next is[^]*fits here/);
    assert.equal(await page.locator("#step").innerText(), "14");

    await page.getByRole("link", { name: "Watch" }).click();
    const { step } = await app.settled();
    assert.equal((await app.click("Step back")).step, step - 1);
    assert.match(await page.locator("#pseudocode").innerText(), /cell|open/);
  },
);

scenario(
  "the grid is on the shared canvas, which zooms and pans",
  { reducedMotion: "reduce" },
  async (app, page) => {
    await app.open(`${linkTo(LIST)}&mode=build`);
    const { floor, head } = await app.colours();
    await page.locator("#overlay").evaluate((letters) => (letters.style.opacity = 0));
    const fitted = await app.picture();
    assert.equal(fitted.count(head), 0, "WebGL draws the squares, and the overlay their letters");
    await page.locator("#overlay").evaluate((letters) => (letters.style.opacity = 1));

    assert.equal((await app.click("Zoom out")).crossword.zoom, 1 / 1.5);
    const small = await app.picture();
    assert.ok(Math.abs(small.count(floor) / fitted.count(floor) - 0.4) < 0.08);

    const { x, y } = await app.box();
    await page.mouse.move(x + 30, y + 30);
    await page.mouse.down();
    await page.mouse.move(x + 90, y + 30);
    await page.mouse.up();
    await app.settled();
    const moved = await app.picture();
    for (const colour of [floor, head])
      assert.ok(Math.abs(moved.centreOf(colour).x - small.centreOf(colour).x - 60) < 2);
    assert.equal((await app.press("f")).crossword.fitted, true);
  },
);

scenario("a phone solves by touch, and can reveal", PHONE, async (app, page) => {
  await app.open(linkTo(LIST));
  await page
    .getByRole("textbox", { name: /letter 1 of/ })
    .first()
    .tap();
  await page.keyboard.insertText("q");
  assert.equal(await lettersIn(page), "Q");
  await page.locator("#cw-scope").selectOption("all");
  assert.equal((await app.click("Reveal")).crossword.solved, true);
  await page.getByText(/Solved, with \d+ letters revealed/).waitFor();
});

scenario("independent parsers read the exports back", async (app, page) => {
  await app.open(linkTo(LIST));
  const ipuz = await exported(app, "ipuz");
  assert.deepEqual(JSON.parse(ipuz), nativeIpuz(LIST));
  const answers = answersIn(nativeIpuz(LIST));
  const { parse } = await import(fromRoot("web/node_modules/@xwordly/xword-parser/dist/index.mjs"));
  const { grid, clues, title } = parse(String(ipuz));
  assert.equal(title, "Space");
  assert.deepEqual(
    grid.cells.map((row) => row.map((cell) => (cell.isBlack ? "#" : cell.solution))),
    nativeIpuz(LIST).solution,
  );
  assert.deepEqual(
    [...clues.across, ...clues.down].map(({ number, text }) => [number, text]),
    Object.values(nativeIpuz(LIST).clues).flat(),
  );
  // This reader also refuses a file if any of its checksums is wrong.
  const puz = fromWeb("@ajhyndman/puz").parseBinaryFile(await exported(app, "puz"));
  assert.equal(puz.solution.replaceAll(".", "#"), nativeIpuz(LIST).solution.flat().join(""));
  assert.equal(puz.title, "Space");
  assert.equal(puz.clues.length, answers.length);
  assert.ok(
    puz.clues.includes("<b>Icy</b> visitor & tail (5)") &&
      puz.clues.includes('Une "étoile" filante (7)'),
  );

  const book = await exported(app, "xlsx");
  const { readXlsx } = await import(fromWeb.resolve("hucre/xlsx"));
  const { sheets } = await readXlsx(book);
  assert.deepEqual(
    sheets.map(({ name }) => name),
    ["Crossword", "Solution", "Words"],
  );
  assert.deepEqual(
    sheets[2].rows
      .slice(1)
      .map(([answer]) => answer)
      .sort(),
    answers.sort(),
  );
  assert.ok(sheets[2].rows.some(([, clue]) => clue === "=1+1 (6)"));
  assert.equal(String(await exported(app, "A4")).match(/\/Type \/Page\b/g).length, 2);

  await app.click("Open");
  await page
    .locator("#cw-file")
    .setInputFiles({ name: "list.xlsx", mimeType: "application/zip", buffer: book });
  await page.getByText("Read 6 words").waitFor();
});

scenario("what cannot be held or read is named, and the puzzle stays", async (app, page) => {
  await app.open(linkTo("ねこ,cat\nこま,top"));
  await app.click("Export");
  for (const [format, cause] of [
    ["A4", /font has no/],
    ["puz", /cannot hold the "[ねこ]"/],
  ]) {
    await page.locator("#cw-format").selectOption(format);
    await page.locator("#cw-download").click();
    await page.getByText(cause).waitFor();
  }
  await app.press("Escape");
  const state = await app.open("tab=crossword&words=cut");
  assert.match(state.error, /word list/);
  assert.equal(await page.locator("#cw-grid input").count(), 3);
});
