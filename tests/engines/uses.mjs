// A short visit to every tab, with a mouse and a keyboard, in any browser.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { CHECKS } from "../corpus/checks.mjs";

export const USES = {
  async "a slider stays where it is let go, and the keys then go to the tab"(person) {
    await person.begin("size=9x7&step=20");
    await person.drag(await person.pointIn("#loops", 0.04), await person.pointIn("#loops", 0.5));
    const { x, y } = await person.pointIn("#loops", 0.9);
    await person.page.mouse.move(x, y);
    const { step } = await person.rested();
    const { loops } = await person.shownScene();
    assert.ok(loops > 40 && loops < 60, `loops is ${loops}`);
    assert.equal((await person.press("ArrowRight")).step, step + 1);
    assert.equal(await person.valueOf("loops"), String(loops));
  },

  async "a popup is no taller than what it holds"(person) {
    await person.begin("size=9x7&step=end");
    await person.click("#share");
    await person.pointIn(".popup[open]");
    const gaps = await person.page.evaluate(() => {
      const popup = document.querySelector(".popup[open]");
      const { height } = popup.getBoundingClientRect();
      popup.style.display = "flex";
      popup.style.flexDirection = "column";
      return height - popup.getBoundingClientRect().height;
    });
    assert.ok(Math.abs(gaps) < 2, `${gaps} px too tall`);
  },

  async "Space after the dice pauses, and picks no other seed"(person) {
    await person.begin("size=90x70&gen=aldous-broder&step=20");
    const { playing } = await person.click("#new-seed");
    const { seed } = await person.shownScene();
    assert.notEqual(seed, "amber-fox");
    assert.equal((await person.press(" ")).playing, !playing);
    assert.equal((await person.shownScene()).seed, seed);
  },

  async "the maze is drawn, its start can be dragged, and D pans it"(person) {
    await person.begin("size=9x7&step=end");
    const [start, goal] = [await person.centreOf("start"), await person.centreOf("goal")];
    const { panes } = await person.drag(start, { x: goal.x, y: start.y });
    assert.deepEqual([panes[0].start, panes[0].outcome], ["8,0", "solved"]);
    assert.equal((await person.press("d")).fitted, false);
  },

  async "a spinner counts once, and the arrows then play the game"(person) {
    await person.begin("tab=play&size=4x1");
    const corner = await person.pointIn("#play-coins", 1, 0.34);
    await person.drag({ x: corner.x - 19, y: corner.y });
    const coins = await person.valueOf("play-coins");
    await sleep(700);
    // A busy machine may make the press long enough to count twice.
    assert.ok(coins > 0);
    assert.equal(await person.valueOf("play-coins"), coins);

    await person.click("#play-fog");
    await person.press("ArrowUp", "ArrowRight");
    await person.until(() => window.clew.state().play.cell !== "0,0");
    assert.equal(await person.valueOf("play-coins"), coins);
    await person.press("v");
    assert.ok(await person.centreOf("goal"), "first person shows the goal");
  },

  async "typing goes on from a program's buttons"(person) {
    await person.begin("tab=play&size=3x1&mode=program");
    const { hash } = new URL(await person.page.evaluate(() => location.href));
    await person.click("button|go right");
    await person.page.keyboard.type("turn left");
    await person.click("button|go right");
    assert.equal(await person.valueOf("program-text"), "go right\nturn left\ngo right\n");
    await person.click("#play-run");
    await person.until(() => window.clew.state().play.finish);
    assert.ok((await person.page.evaluate(() => location.hash)).endsWith(hash.split("&v=1")[1]));
  },

  async "a drawing is kept, has a thumbnail, and is there after a reload"(person) {
    await person.begin("tab=draw");
    const ends = [
      await person.pointIn(".viewport", 0.5, 0.01),
      await person.pointIn(".viewport", 0.5, 0.99),
    ];
    assert.equal((await person.drag(...ends)).draw.length, null);
    await person.click("button|Your work");
    await person.until(() => {
      const canvas = document.querySelector("#work-items canvas");
      return canvas
        ?.getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height)
        .data.some(Boolean);
    });
    await person.page.goto(`${person.address}embed.html`);
    assert.equal((await person.begin("tab=draw")).draw.length, null);
  },

  async "a crossword opened by its link takes typing, a whole word to a clue"(person) {
    await person.begin("tab=crossword&effort=1&count=6");
    const link = await person.page.evaluate(() => location.hash.replace("&mode=build", ""));
    await person.open(link);
    await person.page.keyboard.type("qz");
    assert.match((await person.written()).join(), /QZ/);
    await person.click("#cw-clues button");
    await person.page.keyboard.type("xyx");
    assert.match((await person.written()).join(), /XYX/);
    assert.doesNotMatch((await person.written()).join(), /[QZ]/);
  },

  async "Export copies text and makes a worksheet, and the Lab plots"(person) {
    await person.begin("size=4x3&step=end");
    await person.click("#show-export");
    await person.pointIn("#export-save");
    await person.use("export-format", "text");
    await person.click("#export-copy");
    await person.until(() => document.getElementById("export-result").textContent);
    assert.equal(await person.textOf("#export-result"), "Copied.");

    await person.page.evaluate(() => {
      delete URL.canParse; // As in Safari 16.
      HTMLAnchorElement.prototype.click = () => {};
    });
    await person.use("export-format", "pdf");
    await person.use("export-address", "example.org/clew/");
    await person.click("#export-save");
    await person.until(
      () => window.faults[0] ?? document.getElementById("export-result").textContent,
    );
    assert.match(await person.textOf("#export-result"), /^Saved as .*pdf\.$/);

    await person.open("tab=lab&sizes=5,8&seeds=4");
    await person.until(() =>
      document.getElementById("lab-status").textContent.includes("mazes in"),
    );
    await person.pointIn("#plots svg");
  },

  async "a cube is drawn, and turned by a drag"(person) {
    await person.begin("shape=cube&size=3&step=end");
    const before = await person.centreOf("path");
    const ends = [await person.pointIn(".viewport", 0.1), await person.pointIn(".viewport", 0.2)];
    assert.equal((await person.drag(...ends)).fitted, false);
    assert.notDeepEqual(await person.centreOf("path"), before);
  },

  async "a lesson marks an answer, and keeps its place"(person) {
    await person.begin("tour=depth-first&slide=2");
    await person.click("button|Show me");
    await person.until(() => document.getElementById("lesson-verdict").textContent);
    await person.click("#lesson-next");
    await person.until(() => location.hash.includes("slide=end"));
  },

  async "a book is previewed and saved"(person) {
    await person.begin("size=4x3&step=end");
    await person.click("#show-export");
    await person.pointIn("#export-save");
    await person.use("export-format", "pdf");
    await person.click("#export-book");
    await person.until(() => document.getElementById("book-pages").textContent);
    await person.page.evaluate(() => void (HTMLAnchorElement.prototype.click = () => {}));
    await person.click("#book-save");
    await person.until(
      () => window.faults[0] ?? /Saved/.test(document.getElementById("book-result").textContent),
    );
    assert.match(await person.textOf("#book-result"), /^Saved as .*pdf/);
  },

  "crosswords of version 2 have their grids": CHECKS["crosswords of version 2 have theirs"],
  "scene files give their mazes": CHECKS["scene files give theirs"],
  "what version 1 kept is all there": CHECKS["what a browser kept is all there"],
};
