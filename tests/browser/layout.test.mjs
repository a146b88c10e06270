// Walks every tab, drawer and course at four sizes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fromRoot, scenario } from "./harness.mjs";
import { CONTROLS, faultsOfLayout } from "./layout.mjs";
import { linkToPuzzle } from "./making.mjs";

const TOUCH = { hasTouch: true, isMobile: true };
const WINDOWS = {
  "on a phone": { viewport: { width: 390, height: 720 }, ...TOUCH },
  "on a phone on its side": { viewport: { width: 720, height: 350 }, ...TOUCH },
  "on a tablet": { viewport: { width: 768, height: 1024 }, ...TOUCH },
  "on a laptop": { viewport: { width: 1280, height: 800 } },
};

const RACES = ["solve=astar", "gen=prim,wilson,eller", "solve=bfs,bidirectional-astar,greedy,dfs"];
const PAD = "#play-pad button";
/** Each is a link, the buttons to press there, and what must then be in view without scrolling. */
const TABS = [
  ["tab=draw", [], "#draw-tools button"],
  ["tab=play&size=32x22&coins=3&enemies=1", [], PAD],
  ["tab=play&size=7x5&shape=hex&view=first", [], PAD],
  ["tab=play&size=1x1", [], "#play-finish button"],
  ["tab=play&size=7x5&mode=ride", ["Step"], "#play-run"],
  ["tab=play&size=7x5&mode=program&source=jump", ["Run"], "#play-run, #program, #program-words"],
  ["tab=crossword&effort=1&build=greedy,backtracking", [], "#cw-panes .primary:not([hidden])"],
  ["tab=crossword&effort=1&build=greedy", ["Explain"], "#sentence"],
  ["tab=crossword&effort=1&build=backtracking", ["Solve it", "Reveal"], "#cw-clue, #cw-clear"],
  [
    "tab=lab&sizes=6,20,90&seeds=4&gen=random-traversal,wilson",
    [],
    "#lab-run, #plots section:first-child h2",
  ],
];
const courses = JSON.parse(readFileSync(fromRoot("web/courses.json"), "utf8"));

for (const [name, window] of Object.entries(WINDOWS)) {
  // With no GPU, the time goes in pixels.
  const options = { ...window, reducedMotion: "reduce", deviceScaleFactor: 0.5 };
  scenario(
    `nothing overlaps, is out of reach or is too small ${name}`,
    options,
    async (app, page) => {
      const found = [];
      const check = async (view, inView = "") => {
        await app.settled();
        const faults = await page.evaluate(faultsOfLayout, {
          controls: CONTROLS,
          inView,
          isTouch: window.hasTouch,
        });
        found.push(...faults.map((fault) => `${view}: ${fault}`));
      };
      const visit = async (link) => {
        await page.evaluate(() =>
          document.querySelector(".drawer-toggle[aria-expanded=true]")?.click(),
        );
        await app.open(link);
      };

      for (const race of RACES) {
        await visit(`${race}&loops=30&step=end`);
        await check(race, "#play, #timeline");
        for (const toggle of await page.locator(".drawer-toggle:visible").all()) {
          await toggle.click();
          await check(`${race} with ${await toggle.textContent()}`, "#play, #timeline");
        }
      }
      for (const { id, chapters } of courses) {
        await visit(`tour=${id}`);
        for (const slide of chapters.flatMap(({ slides }) => slides).keys()) {
          await check(`${id} at slide ${slide + 1}`, "#lesson-title, #lesson-next, #play");
          await app.click("Next");
        }
      }
      for (const [link, buttons, inView] of TABS) {
        await visit(link);
        if (link.includes("tab=lab")) await page.getByText("mazes in").waitFor();
        for (const button of buttons) await app.click(button);
        await page.waitForFunction(() => document.getAnimations().length === 0);
        await check([link, ...buttons].join(" "), inView);
      }
      await app.showWork();
      await check("Your work", "#work-save");
      assert.deepEqual(found, []);

      await app.press("Escape");
      await visit("step=end");
      await page.locator("#share").evaluate(({ style }) => (style.marginLeft = "-30px"));
      await check("a fault on purpose");
      assert.match(String(found), /overlaps/, "the check is not blind");
    },
  );
}

scenario("a longer clue does not move the grid", WINDOWS["on a phone"], async (app, page) => {
  await app.open(linkToPuzzle(`cat,Pet\ntap,${"A very long clue. ".repeat(9)}`));
  const boxes = [];
  for (const clue of await page.locator("#cw-clues button").all()) {
    await clue.click();
    boxes.push(await page.locator("#cw-grid").boundingBox());
  }
  assert.deepEqual(boxes[0], boxes[1]);
});
