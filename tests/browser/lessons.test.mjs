// Writes, shares and takes lessons, and predicts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fromRoot, PHONE, scenario } from "./harness.mjs";
import { FIELD, MARKUP, openLesson, STILL, textOf, verdictOf } from "./lessons.mjs";
import { blindSearch, write } from "./own-code.mjs";

async function press(app, id) {
  await app.page.click(`#${id}`);
  return app.settled();
}

async function clickCell(app, x, y) {
  const at = await app.cell(x, y);
  await app.page.mouse.click(at.x, at.y);
  return app.settled();
}

async function answer(app, text) {
  await app.page.fill("#question-answer", text);
  return press(app, "question-check");
}

async function beginWriting(app) {
  await app.click("Lessons");
  await app.click("Write a lesson");
}

scenario(
  "a lesson is written, shared, and taken with right and wrong answers",
  STILL,
  async (app, page) => {
    await app.open(FIELD);
    await beginWriting(app);
    await page.fill("#writing-title", "Guessing well");
    await app.click("Add this moment");
    await page.fill("#slide-caption", MARKUP);
    await page.selectOption("#slide-ask", "next");
    await page.getByText(/Which cell is next\? Next is/).waitFor();

    await app.click("Add this moment");
    await page.selectOption("#slide-ask", "number");
    await page.selectOption("#slide-number", "f");
    await page.getByText("Point at the cell that the question is about.").waitFor();
    await app.click("Point at cells");
    await clickCell(app, 1, 2);
    await page.getByText("It is 10.").waitFor();

    await app.click("Zoom in");
    const { zoom } = await app.click("Add this moment");
    await page.fill("#slide-caption", "Which letter is the guess?");
    await page.selectOption("#slide-ask", "choice");
    await page.getByLabel("Choice 1", { exact: true }).fill("g");
    await page.getByLabel("Choice 2", { exact: true }).fill("h");
    await page.getByLabel("Choice 2 is right").check();
    await app.type("Play from 9 to", "14");

    await app.click("Share the lesson");
    const link = await page.inputValue("#share-link");
    assert.match(link, /#v=2&lesson=[\w-]+$/);

    const student = await app.another(link.split("#")[1]);
    const { page: theirs } = student;
    assert.equal(await textOf(theirs, "lesson-place"), "1 of 3");
    assert.equal(await textOf(theirs, "lesson-caption"), MARKUP.replaceAll("**", ""));
    assert.deepEqual(
      await theirs
        .locator("#lesson-caption *")
        .evaluateAll((all) => all.map((one) => one.localName)),
      ["p", "b"],
    );
    assert.equal((await clickCell(student, 1, 2)).step, 10);
    assert.match(
      await verdictOf(theirs),
      /^Not quite\. Not \(1, 2\)\. Its f is 10, and \(3, 2\) has 8\./,
    );

    await student.click("Next");
    await answer(student, "ten");
    assert.equal(await textOf(theirs, "question-error"), "Type a number, such as 12.");
    await answer(student, "10");
    assert.match(await verdictOf(theirs), /^Right/);
    const { panes } = await student.settled();
    assert.notEqual((await student.click("Another like this")).panes[0].hash, panes[0].hash);
    await answer(student, "999");

    await theirs.reload();
    await student.settled();
    assert.equal(await textOf(theirs, "lesson-place"), "2 of 3");
    assert.ok(Math.abs((await student.click("Next")).zoom - zoom) < 1e-4);
    assert.equal((await student.click("h")).step, 14);
    await student.click("Next");
    await student.click("Copy");
    const summary = await theirs.evaluate(() => navigator.clipboard.readText());
    assert.match(summary, /^Guessing well\s+You got 2 of 3 questions right\./);
    assert.match(summary, /Slide 1\. Which cell is next\?\nWrong\. Not \(1, 2\)/);
    assert.match(summary, /On other mazes, 0 of 1 right/);
    await theirs.goBack();
    await student.settled();
    assert.equal(await textOf(theirs, "lesson-place"), "3 of 3");
  },
);

scenario(
  "slides are reordered, deleted and brought back, and the draft is kept",
  STILL,
  async (app, page) => {
    const captions = () =>
      page.locator("#writing-slides > li > button span:not(.asks)").allTextContents();
    await app.open(FIELD);
    await beginWriting(app);
    await page.fill("#writing-title", "Three");
    for (const caption of ["one", "two", "three"]) {
      await app.click("Add this moment");
      await page.locator("#slide-caption").pressSequentially(caption);
      await app.click("Step forward");
    }
    await app.click("Move the slide up");
    assert.deepEqual(await captions(), ["one", "three", "two"]);
    await app.click("Delete the slide");
    assert.deepEqual(await captions(), ["one", "two"]);
    for (let undone = 0; undone < 3; undone += 1) await app.click("Undo in the lesson");
    assert.deepEqual(await captions(), ["one", "two", "No caption"]);
    await app.click("Redo in the lesson");

    await page.reload();
    await app.settled();
    assert.deepEqual(await app.work(), ["Three: Lesson · 3 slides"]);
    await app.openWork("Three");
    assert.deepEqual(await captions(), ["one", "two", "three"]);
    await page.getByRole("button", { name: "2 two" }).click();
    assert.equal((await app.settled()).step, 10);
  },
);

scenario("Predict takes any tie, by click or by keys, and goes on", STILL, async (app, page) => {
  await app.open(FIELD);
  await app.click("Lessons");
  await app.click("Predict the next cell");
  await page.getByText("Which cell is next?").waitFor();
  assert.equal((await app.press("ArrowDown")).step, 9);
  assert.match(
    await textOf(page, "lesson-spoken"),
    /^\(2, 3\): on the frontier, g 1, h 7\. Leads to/,
  );
  assert.equal((await app.press("Enter")).step, 10);
  assert.match(
    await verdictOf(page),
    /^Right\. It is a tie.*\(2, 3\) is legal, though Clew took \(3, 2\)/,
  );
  assert.equal((await clickCell(app, 0, 6)).step, 11);
  assert.match(await verdictOf(page), /^Not quite.*not on the frontier/);
  assert.equal(await textOf(page, "lesson-place"), "1 of 2 right");
  await app.press("End");
  await page.getByText("No cell is left to predict").waitFor();
  await app.click("Close the lesson");
  assert.equal((await app.press("ArrowLeft")).step + 1, (await app.settled()).steps);
});

scenario("an order and a frontier are chosen cell by cell", STILL, async (app, page) => {
  const link = `#${FIELD.replace("astar", "bfs")}`;
  await app.open("step=0");
  await openLesson(app, [
    { link, question: { ask: "order", count: 2 } },
    { link, question: { ask: "frontier" } },
  ]);
  await clickCell(app, 2, 1);
  await press(app, "question-check");
  assert.equal(await textOf(page, "question-error"), "Choose 2 cells.");
  await app.click("Step forward");
  assert.ok(await page.isHidden("#question"), "the screen would give the answer away");
  assert.equal((await app.click("Back to the slide")).step, 9);
  for (const place of ["2,1", "(3, 2)"]) await answer(app, place);
  await press(app, "question-check");
  assert.match(await verdictOf(page), /^Right/);

  await app.click("Next");
  for (const place of ["1,2", "2,0", "3,1", "2,3", "1,1", "5,5"]) await answer(app, place);
  await clickCell(app, 5, 5);
  await press(app, "question-check");
  assert.match(await verdictOf(page), /^Not quite\. You left out \(3, 2\)\.$/);
});

scenario("walls and code are marked by running them", STILL, async (app, page) => {
  await app.open("tour=greedy-terrain&slide=2");
  await press(app, "question-check");
  assert.match(await verdictOf(page), /none is cheaper/);
  const { x, y, size } = await app.cell(0, 0);
  for (const stroke of [
    [2, 1, 6, 1],
    [4, 2, 4, 5],
    [6, 3, 6, 6],
  ]) {
    await page.mouse.move(x + stroke[0] * size, y + stroke[1] * size);
    await page.mouse.down();
    await page.mouse.move(x + stroke[2] * size, y + stroke[3] * size, { steps: 8 });
    await page.mouse.up();
    await app.settled();
  }
  await press(app, "question-check");
  assert.match(await verdictOf(page), /^Right.*costs 14, and the cheapest 12/);

  await app.open("tour=replanning&slide=3");
  await app.click("Open the editor");
  await app.click("Check my algorithm");
  await page.getByText("The editor says where it goes wrong.").waitFor();
  await write(app, blindSearch("shift"));
  await app.click("Check my algorithm");
  await page.getByText("It passes on every maze.").waitFor({ timeout: 90_000 });
  assert.equal(app.fields().tour, "replanning");
});

scenario("both courses are taken on a phone", { ...PHONE, ...STILL }, async (app, page) => {
  for (const { title, chapters } of JSON.parse(readFileSync(fromRoot("web/courses.json")))) {
    const slides = chapters.flatMap((chapter) => chapter.slides);
    await app.open("step=0");
    await app.click("Lessons");
    await page.getByRole("link", { name: title }).tap();
    for (const [index, { question }] of slides.entries()) {
      assert.equal((await app.settled()).error, null);
      assert.equal(await textOf(page, "lesson-place"), `${index + 1} of ${slides.length}`);
      assert.equal(await textOf(page, "lesson-note"), "");
      if (question?.right)
        await page
          .locator("#question-choices button")
          .nth(question.right - 1)
          .tap();
      else if (question) await page.tap("#question-reveal");
      if (question) assert.notEqual(await verdictOf(page), "");
      await page.tap("#lesson-next");
    }
    const right = slides.filter(({ question }) => question?.right).length;
    await page.getByText(`You got ${right} of`).waitFor();
    await app.click("Done");
    assert.equal(app.fields().tour, undefined);
  }
});

scenario(
  "a lesson outlasts a change of scene, and a clicker takes it while presenting",
  STILL,
  async (app, page) => {
    await app.open("tour=bfs-list");
    await app.press("n");
    assert.ok(await page.isHidden("#lesson-caption"), "its caption is not true of another maze");
    await app.click("Back to the slide");
    await app.press("p", "PageDown");
    assert.equal(await textOf(page, "lesson-place"), "2 of 4");
    await app.press("PageDown");
    assert.match(await verdictOf(page), /Next is \(3, 3\)/);
    await app.press("PageDown");
    assert.equal(app.fields().slide, "3");
    await app.press("p");
    await app.click("Share");
    assert.match(await page.inputValue("#share-link"), /#tour=bfs-list&slide=3$/);
    assert.match(await page.inputValue("#share-snippet"), /embed\.html#tour=bfs-list&amp;slide=3/);
    await app.open("tour=nowhere");
    assert.match((await app.until((state) => state.error)).error, /no such tour/);
  },
);

scenario("an embedded lesson keeps its place over a reload", STILL, async (app, page) => {
  await page.goto(`${app.address}embed.html#tour=bfs-list`);
  await app.settled();
  await app.click("Next");
  await answer(app, "3,3");
  assert.match(await verdictOf(page), /^Right/);
  await page.reload();
  await app.settled();
  assert.equal(await textOf(page, "lesson-place"), "2 of 4");
  assert.equal(new URL(page.url()).hash, "#tour=bfs-list");
});

scenario(
  "a damaged slide is named, and a lesson past the limit is refused",
  STILL,
  async (app, page) => {
    const good = { link: "#size=5x5&step=end", caption: "Whole" };
    await app.open("step=0");
    assert.equal(
      (await openLesson(app, Array(101).fill(good))).error,
      "It has 101 slides, and the limit is 100.",
    );
    await openLesson(app, [good, { link: "#gen=nonesuch" }, good]);
    await app.click("Next");
    assert.match(await textOf(page, "lesson-note"), /^Slide 2 is damaged\. .*nonesuch/);
    await app.click("Next");
    assert.equal(await textOf(page, "lesson-caption"), "Whole");
    await app.click("Print, save or edit this lesson");
    assert.deepEqual(JSON.parse(await app.download("Save as a file")).slides[1], {
      link: "#gen=nonesuch",
    });
    const cut = app.fields().lesson.slice(0, -20);
    assert.match((await app.open(`v=2&lesson=${cut}`)).error, /lesson is cut off/);
  },
);
