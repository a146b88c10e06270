// Holds lessons, recipes and the file of Your work to the corpus of version 2.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { finished } from "./dialogs.mjs";
import { fromRoot, scenario } from "./harness.mjs";
import { STILL, verdictOf } from "./lessons.mjs";

const pathOf = (name) => fromRoot(`tests/fixtures/v2/${name}.json`);
const expected = JSON.parse(readFileSync(pathOf("kept")));

/** The hash of every line on a PDF's pages, in its own maze's or grid's units. */
function linesIn(pdf) {
  const streams = [...pdf.toString("latin1").matchAll(/\nstream\n(.*?)\nendstream/gs)];
  const text = streams.map(([, packed]) => inflateSync(Buffer.from(packed, "latin1"))).join("");
  return createHash("sha256")
    .update(text.match(/^[-\d. ]+ [mlc]$/gm).join())
    .digest("hex");
}

scenario("a lesson's link has its slides and its answers", STILL, async (app, page) => {
  await app.open(expected.lesson.link);
  const answers = [];
  while (answers.length < expected.lesson.answers.length) {
    await app.click("Show me");
    answers.push(await verdictOf(page));
    await page.click("#lesson-next");
    await app.settled();
  }
  assert.deepEqual(answers, expected.lesson.answers);
});

scenario(
  "a file of work is restored, and its book has the same puzzles",
  STILL,
  async (app, page) => {
    await app.open("size=4x4");
    await app.click("Open");
    await page.setInputFiles("#open-files", pathOf("work"));
    await page.locator("#work").getByText("Restored").waitFor();
    await app.press("Escape");
    assert.deepEqual((await app.work()).map((item) => item.split(":")[0]).sort(), expected.items);
    await app.openWork("Kept book");
    await finished(page, "book");
    assert.equal(linesIn(await app.download("Download the PDF")), expected.book);
  },
);
