// How long a student waits for a verdict.
import assert from "node:assert/strict";
import { settled, withPages } from "./page.mjs";
import { table } from "./table.mjs";

const MAZE = "#size=200x200&gen=kruskal&loops=50";
/** The maze is carved in about 85,000 steps. */
const SOLVING = `${MAZE}&solve=astar,bfs&step=95000`;

/** Each has what is typed into it before it is checked. */
const QUESTIONS = {
  "The next cell of A*": [{ link: SOLVING, question: { ask: "next" } }, "5,5"],
  "The next cell of Kruskal": [{ link: `${MAZE}&step=60000`, question: { ask: "next" } }, "5,5"],
  "The next two": [{ link: SOLVING, question: { ask: "order", count: 2 } }, "5,5", "6,6", ""],
  "The cells expanded": [{ link: SOLVING, question: { ask: "number", number: "expanded" } }, "7"],
  "The frontier": [
    { link: "#size=200x200&gen=prim&step=0", question: { ask: "frontier", count: 5 } },
    "5,5",
    "",
  ],
  Walls: [
    {
      link: "#problem=field&size=200x200&solve=astar,dijkstra&step=end",
      question: { ask: "walls", loses: "work" },
    },
    "",
  ],
};

/** Runs in the page. */
function timeCheck(typed) {
  document.querySelector("#question-answer").value = typed;
  const start = performance.now();
  document.querySelector("#question-check").click();
  return [performance.now() - start, document.querySelector("#lesson-verdict").textContent];
}

export const lessons = () =>
  withPages(async (open) => {
    const row = table("An answer on a maze of 200 x 200 is marked within 100 ms", "Question", "ms");
    const page = await open("size=4x4&step=end");
    for (const [name, [slide, ...typed]] of Object.entries(QUESTIONS)) {
      await page.getByRole("button", { name: "Open", exact: true }).click();
      const buffer = Buffer.from(JSON.stringify({ slides: [slide] }));
      await page.setInputFiles("#open-files", {
        name: "lesson.json",
        mimeType: "application/json",
        buffer,
      });
      await page.waitForSelector("#question[data-open]");
      await settled(page);
      let [time, verdict] = [0, ""];
      for (const text of typed) [time, verdict] = await page.evaluate(timeCheck, text);
      assert.notEqual(verdict, "", name);
      row(time <= 100, name, time);
      await page.click("#lesson-close");
    }
  });
