// How long a publisher waits for a book.
import { readFileSync } from "node:fs";
import { withPages } from "./page.mjs";
import { table } from "./table.mjs";

const [{ entries }] = JSON.parse(readFileSync("web/themes.json"));
const MAZES = [
  { count: 50, maze: { gen: "wilson" }, from: "10x13", to: "50x65" },
  { count: 50, maze: { shape: "hex" }, from: "9x13", to: "36x54" },
  { count: 50, maze: { shape: "polar" }, from: 6, to: 28 },
  { count: 50, maze: { shape: "voronoi" }, from: "9x12", to: "36x47" },
];
const BOOKS = {
  "200 mazes of four shapes, up to 50 x 65": MAZES,
  "200 crosswords of 8 to 20 words": [{ count: 200, crossword: { entries }, from: 8, to: 20 }],
};

export const books = () =>
  withPages(async (open) => {
    const row = table(
      "A book of 200 puzzles takes under 10 s",
      "Book",
      "To its preview, s",
      "To its PDF, s",
    );
    for (const [name, sections] of Object.entries(BOOKS)) {
      const page = await open("size=4x4&step=end");
      await page.getByRole("button", { name: "Open", exact: true }).click();
      const start = performance.now();
      const seconds = () => (performance.now() - start) / 1000;
      const buffer = Buffer.from(JSON.stringify({ sections }));
      await page.setInputFiles("#open-files", { name: "my.book.json", mimeType: "", buffer });
      await page.getByText("200 puzzles on").waitFor();
      const previewed = seconds();
      await Promise.all([page.waitForEvent("download"), page.click("#book-save")]);
      const saved = seconds();
      row(saved < 10, name, previewed, saved);
    }
  });
