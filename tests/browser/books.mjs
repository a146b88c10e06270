// Opens a book's recipe in the page.
import { finished } from "./dialogs.mjs";

const WORDS = "maze zebra area trail arrow north river stone tower garden hedge lantern";

export const RECIPE = {
  title: "Größe <b>&</b> Λαβύρινθος",
  author: "Clew",
  trim: "6x9",
  bleed: true,
  answersPerPage: 6,
  sections: [
    { title: "Squares", count: 10, maze: { gen: "wilson" }, from: "6x8", to: "18x26" },
    { title: "Rings", count: 8, perPage: 2, maze: { shape: "polar" }, from: 4, to: 9 },
    { title: "Weaves", count: 2, maze: { weave: 70, size: "9x12" }, length: "25-60" },
    {
      title: "Words",
      count: 2,
      crossword: { entries: WORDS.split(" ").map((word, index) => [word, `=Clue ${index}`]) },
      from: 5,
      to: 9,
    },
  ],
};

export async function openBook(app, recipe) {
  const { page } = app;
  await app.click("Open");
  const buffer = Buffer.from(JSON.stringify(recipe));
  await page.setInputFiles("#open-files", { name: "my.book.json", mimeType: "", buffer });
  await finished(page, "book");
}
