// Making drawings, programs, lists and puzzles in the page.
import { command } from "./harness.mjs";

/** Starts a blank drawing, and returns where on the page a point of its plane is. */
export async function blank(app, size, shape = "square") {
  await app.open("tab=draw");
  await app.page.selectOption("#draw-shape", shape);
  await app.page.fill("#draw-size", size);
  await app.click("Blank");
  return planeOf(app, size);
}

/** For a square drawing with its start and goal in the corners. */
export async function planeOf(app, size) {
  const [start, goal] = [await app.marker("start"), await app.marker("goal")];
  const cell = (goal.x - start.x) / (parseInt(size) - 1);
  return (x, y) => ({ x: start.x + (x - 0.5) * cell, y: start.y + (y - 0.5) * cell });
}

export async function drag(app, from, ...others) {
  await app.page.mouse.move(from.x, from.y);
  await app.page.mouse.down();
  for (const { x, y } of others) await app.page.mouse.move(x, y);
  await app.page.mouse.up();
  return (await app.settled()).draw;
}

/** The state, once the tab's work is in the browser's storage. */
export const saved = (app) => app.until((state) => !state.busy && state[state.tab].saved !== false);

/** Comes back later, by a link that says nothing of what was made. */
export async function returnTo(app, fragment) {
  await saved(app);
  await app.page.goto("about:blank");
  return app.open(fragment);
}

export async function useList(app, text) {
  await app.click("Edit or open a list");
  await app.page.getByLabel("A list of words").fill(text);
  await app.click("Use this list");
  return app.click("Done");
}

export const linkToPuzzle = (list, ...flags) =>
  String(command(["crossword", "-", "--effort", "1", "--format", "link", ...flags], list))
    .trim()
    .slice(1);

/** All that is written in a crossword's grid, in reading order. */
export const lettersIn = (page) =>
  page.locator("#cw-grid input").evaluateAll((all) => all.map(({ value }) => value).join(""));
