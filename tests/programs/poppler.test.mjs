// Reads Clew's handouts and books with poppler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { openBook, RECIPE } from "../browser/books.mjs";
import { scenario } from "../browser/harness.mjs";
import { MARKUP, openLesson, STILL, verdictOf } from "../browser/lessons.mjs";
import { needing } from "./needing.mjs";

const POPPLER = { ...STILL, ...needing("pdftotext", "-v") };

scenario("a handout has its versions, a table to fill in and a key", POPPLER, async (app, page) => {
  const link = "#size=8x6&gen=kruskal&loops=40&solve=astar&step=80";
  await app.open("step=0");
  await openLesson(app, [{ link, caption: MARKUP, question: { ask: "order", count: 3 } }], "Größe");
  await app.click("Show me");
  const order = (await verdictOf(page)).trim();
  await app.click("Print, save or edit this lesson");
  const pdf = await app.download("Download the PDF");
  const pages = execFileSync("pdftotext", ["-", "-"], { input: pdf })
    .toString()
    .split("\f")
    .slice(0, -1);
  assert.deepEqual(
    pages.map((text) => text.split("\n")[0]),
    ["Größe · A", "Größe · B", "Größe · A · Answers", "Größe · B · Answers"],
  );
  assert.ok(pages[0].includes(MARKUP.replaceAll("**", "")));
  assert.ok(pages[0].includes("Frontier afterwards") && !pages[0].includes(order));
  assert.ok(pages[2].includes(order) && !pages[3].includes(order));
});

const poppler = (line, input) =>
  execFileSync(line.split(" ")[0], line.split(" ").slice(1), { input, maxBuffer: Infinity });

/** Each page as its size and its pixels, in three colours and with no smoothing. */
function pagesOf(pdf) {
  const pages = [];
  for (let rest = poppler("pdftoppm -r 72 -aa no -aaVector no -", pdf); rest.length > 0;) {
    const [header, width, height] = rest.toString("latin1", 0, 30).match(/^P6\s(\d+) (\d+)\s255\s/);
    const end = header.length + 3 * width * height;
    pages.push({ width: Number(width), pixels: rest.subarray(header.length, end) });
    rest = rest.subarray(end);
  }
  return pages;
}

scenario("a book has a printer's boxes, margins, fonts and ink", POPPLER, async (app) => {
  await app.open("step=end");
  await openBook(app, RECIPE);
  const pdf = await app.download("Download the PDF");
  const info = poppler("pdfinfo -box -f 1 -l 99 -", pdf).toString();
  const boxes = (name) =>
    [...info.matchAll(new RegExp(`${name}Box: +(.*)`, "g"))].map(([, box]) =>
      box.split(/ +/).map(Number),
    );
  const pages = pagesOf(pdf);
  assert.equal(pages.length, 24);
  // 6 by 9 inches, with 1/8 inch more on each edge but the spine.
  for (const name of ["Media", "Bleed"])
    assert.deepEqual(
      boxes(name),
      pages.map(() => [0, 0, 441, 666]),
    );
  assert.deepEqual(
    boxes("Trim"),
    pages.map((_, index) => (index % 2 ? [9, 9, 441, 657] : [0, 9, 432, 657])),
  );
  const fonts = poppler("pdffonts -", pdf).toString().trim().split("\n").slice(2);
  assert.ok(fonts.length > 0 && fonts.every((font) => / yes +yes +yes /.test(font)), String(fonts));
  assert.equal(poppler("pdfimages -list -", pdf).toString().trim().split("\n").length, 2);

  const inks = new Set();
  pages.forEach(({ width, pixels }, index) => {
    for (let at = 0; at < pixels.length; at += 3) {
      if (pixels[at] === 255) continue;
      inks.add(pixels.toString("hex", at, at + 3));
      const [x, y] = [(at / 3) % width, Math.floor(at / 3 / width)];
      const fromSpine = index % 2 ? width - 1 - x : x;
      if (fromSpine < 52 || fromSpine > 432 - 36 || y < 45 || y > 666 - 45)
        assert.fail(`Page ${index + 1} has ink at ${x},${y}.`);
    }
  });
  assert.equal(inks.size, 1, String([...inks]));

  const texts = poppler("pdftotext -raw - -", pdf).toString().split("\f");
  assert.ok(texts[0].replaceAll("\n", " ").includes(RECIPE.title));
  const references = texts.flatMap((text, index) =>
    [...text.matchAll(/^(\d+) Answer on page (\d+)$/gm)].map(([, number, page]) =>
      [number, index + 1, page].map(Number),
    ),
  );
  assert.equal(references.length, 22);
  references.forEach(([number, page, answers], index) => {
    assert.equal(number, index + 1);
    assert.match(texts[answers - 1], new RegExp(`\\b${number} Page ${page}\\b`));
    for (const own of [page, answers]) assert.equal(texts[own - 1].split("\n")[1], String(own));
  });
});
