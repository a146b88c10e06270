import assert from "node:assert/strict";
import { finished } from "./dialogs.mjs";
import { fromWeb, PHONE, scenario } from "./harness.mjs";
import { CONTROLS, faultsOfLayout } from "./layout.mjs";

import { blindSearch, load, sceneWith } from "./own-code.mjs";

const { source: axe } = fromWeb("axe-core");
const still = { reducedMotion: "reduce" };

/** Each is a link, and the buttons to press there. */
const TABS = [
  ["size=9x7&solve=astar,bfs&step=150", "Explain"],
  ["problem=swamp&solve=astar,greedy&caption=Look&step=end", "Change", "Terrain"],
  ["size=9x7&sheet=1&gen=prim,wilson,eller&solve=none&step=end"],
  ["shape=cube&size=3&step=end"],
  ["shape=graph&step=end", "Explain"],
  ["tab=draw"],
  ["tab=play&size=7x5&enemies=1&coins=3"],
  ["tab=play&size=7x5&mode=program"],
  ["tab=crossword&effort=1&count=6&build=greedy,backtracking"],
  ["tab=crossword&effort=1&count=6", "Solve it"],
  ["tab=lab&sizes=5,8&seeds=5&gen=wilson,prim"],
  ["tour=bfs-list&slide=2"],
  ["tour=depth-first&slide=2", "They will find the same path."],
  ["tour=bfs-list&slide=end"],
  ["size=9x7&step=20", "Lessons", "Predict the next cell"],
  ["size=9x7&step=30", "Lessons", "Write a lesson", "Add this moment"],
];
const DIALOGS = [
  ["tour=island", "Print, save or edit this lesson"],
  ...[
    "Share",
    "Open",
    "Export",
    "Lessons",
    "View",
    "Options",
    "Solver: A*",
    "Keyboard shortcuts",
  ].map((name) => ["size=9x7", name]),
  ["size=9x7", "Export", "make a book"],
  ["tab=draw", "All walls", "No walls", "Your work"],
  ["shape=tile&size=6x6&gen=cave"],
  ["size=0x0"],
  ["tab=crossword&effort=1&count=6", "Edit or open a list"],
  ["tab=crossword&effort=1&count=6", "Export"],
];

async function visit(app, view) {
  const [link, ...buttons] = view;
  await app.page.evaluate(() =>
    document.querySelector(".drawer-toggle[aria-expanded=true]")?.click(),
  );
  await app.open(link);
  if (link.includes("tab=lab")) await app.page.getByText("mazes in").waitFor();
  for (const name of buttons) {
    if (name === "make a book") await app.page.selectOption("#export-format", "pdf");
    await app.click(name);
  }
  if (buttons.includes("make a book")) await finished(app.page, "book");
  if (buttons.length > 0 && DIALOGS.includes(view))
    await app.page.locator("dialog[open]").waitFor();
}

async function violationsIn(page) {
  await page.evaluate(`window.axe || void (() => {${axe}})()`);
  const { violations } = await page.evaluate(() =>
    window.axe.run({
      resultTypes: ["violations"],
      preload: false,
      iframes: false,
      rules: { "target-size": { enabled: true } },
    }),
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

scenario(
  "axe finds nothing on any tab or in any dialog, in either theme",
  still,
  async (app, page) => {
    const found = [];
    const check = async (name) => {
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        found.push(...(await violationsIn(page)).map((text) => `${name}, ${colorScheme}: ${text}`));
      }
    };
    for (const view of [...DIALOGS, ...TABS]) {
      await visit(app, view);
      await check(view.join(" "));
      await page.keyboard.press("Escape");
    }
    await visit(app, ["size=9x7"]);
    await load(app, sceneWith("js", `${blindSearch("pop")}\nconsole.log(1);`));
    await app.click("Edit the code");
    await page.getByRole("button", { name: "Check my algorithm" }).click();
    await page.locator("#code-result table").waitFor();
    await check("the editor");
    await app.click("Explain");
    await check("its source");
    await page.goto(`${app.address}embed.html#solve=astar,bfs`);
    await app.settled();
    await check("embed");
    for (const path of ["about.html", "algorithms/astar.html"]) {
      await page.goto(app.address + path);
      await check(path);
    }
    assert.deepEqual(found, []);

    await page.evaluate(() =>
      document.querySelector("main").append(document.createElement("button")),
    );
    assert.match(String(await violationsIn(page)), /button-name/, "axe is not blind");
  },
);

scenario("Tab reaches every control, and shows where it is", still, async (app, page) => {
  for (const view of TABS) {
    await visit(app, view);
    const count = await page.evaluate((selector) => {
      window.unreached = new Set(
        [...document.querySelectorAll(selector)].filter((one) =>
          one.checkVisibility({ visibilityProperty: true }),
        ),
      );
      window.unmarked = [];
      document.querySelector("nav a").focus();
      return window.unreached.size;
    }, CONTROLS);
    await page.keyboard.press("Shift+Tab");
    for (let left = count, presses = 0; left > 0 && presses < count + 120; presses += 1) {
      await page.keyboard.press("Tab");
      left = await page.evaluate(() => {
        const focused = document.activeElement;
        const { outlineStyle, outlineWidth } = getComputedStyle(focused);
        if (
          window.unreached.delete(focused) &&
          (outlineStyle === "none" || parseFloat(outlineWidth) < 2)
        )
          window.unmarked.push(focused.outerHTML);
        // A list in the inspector changes with the pane that has the focus.
        for (const one of window.unreached) if (!one.isConnected) window.unreached.delete(one);
        return window.unreached.size;
      });
    }
    const faults = await page.evaluate(() => [
      [...window.unreached].map((one) => one.outerHTML),
      window.unmarked,
    ]);
    assert.deepEqual(faults, [[], []], view[0]);
  }
});

const ZOOMED = { viewport: { width: 640, height: 340 }, deviceScaleFactor: 2 };
for (const [name, options] of Object.entries({ "at 200% zoom": ZOOMED, "on a phone": PHONE })) {
  scenario(`every control can be reached ${name}`, { ...still, ...options }, async (app, page) => {
    const dialogs = DIALOGS.filter(([, button]) => button !== "Keyboard shortcuts");
    const found = [];
    for (const view of [...dialogs, ["size=9x7", "Settings"], ...TABS]) {
      await visit(app, view);
      const faults = await page.evaluate(faultsOfLayout, {
        controls: CONTROLS,
        isTouch: options.hasTouch,
      });
      found.push(...faults.map((fault) => `${view.join(" ")}: ${fault}`));
      await page.keyboard.press("Escape");
    }
    assert.deepEqual(found, []);
  });
}

scenario("the canvas says what it shows", still, async (app, page) => {
  for (const [link, words] of [
    ["size=9x7&gen=wilson&solve=bfs", /9 by 7.*Wilson.*Breadth.*0,0.*8,6.*path \d+/i],
    ["tab=draw", /drawing.*path/i],
    ["tab=play&size=7x5", /You are at 0,0.*east|south/],
    ["tab=crossword&effort=1&count=6", /crossword.*6 of 6 words/],
  ]) {
    await app.open(link);
    assert.match(await page.locator("#canvas").getAttribute("aria-label"), words);
  }
});
