// What the tests of lessons share.

export const STILL = {
  reducedMotion: "reduce",
  permissions: ["clipboard-read", "clipboard-write"],
};
/** The start has just been taken. Its neighbours to the right and below have f = 8, and the others 10. */
export const FIELD = "problem=field&size=9x7&start=2,2&goal=7,5&solve=astar&step=9";
export const MARKUP = "<img src=x onerror=alert(1)> & **bold** [link](javascript:alert(1))";

export const textOf = async (page, id) =>
  (await page.textContent(`#${id}`)).replaceAll("\u00a0", " ");
export const verdictOf = (page) => textOf(page, "lesson-verdict");

export async function openLesson(app, slides, title = "Mine") {
  await app.click("Open");
  const buffer = Buffer.from(JSON.stringify({ title, slides }));
  await app.page.setInputFiles("#open-files", {
    name: "mine.json",
    mimeType: "application/json",
    buffer,
  });
  await app.page.locator("#open").waitFor({ state: "hidden" });
  return app.settled();
}
