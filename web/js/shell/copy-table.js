// Copies a table's figures as text.

import { make } from "./dom.js";

/** The first row has the headings. @typedef {(string | number)[][]} Rows */

/** @param {Rows} rows */
export function asMarkdown([head, ...body]) {
  const line = (/** @type {Rows[number]} */ cells) =>
    `| ${cells.map((cell) => String(cell).replace(/[\\|*_]/g, "\\$&")).join(" | ")} |\n`;
  return line(head) + `|---${"|---:".repeat(head.length - 1)}|\n` + body.map(line).join("");
}

/** A spreadsheet takes a tab as the end of a cell. @param {Rows} rows */
export const asTabbed = (rows) => rows.map((cells) => `${cells.join("\t")}\n`).join("");

/** @param {() => Rows} rowsNow Their numbers are bare, and their headings have the units. */
export function copyButtons(rowsNow) {
  const result = make("span", { role: "status" });
  const buttons = Object.entries({
    "Copy as Markdown": asMarkdown,
    "Copy for a spreadsheet": asTabbed,
  }).map(([label, write]) => {
    const button = make("button", { class: "jump" }, label);
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(write(rowsNow()));
        result.textContent = "Copied.";
      } catch {
        result.textContent = "This browser does not allow copying here.";
      }
      setTimeout(() => (result.textContent = ""), 3000);
    });
    return button;
  });
  return make("div", { class: "copying" }, ...buttons, result);
}
