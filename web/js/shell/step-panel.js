// Shows one step of any algorithm: its sentence, and its line in the pseudocode.

import { byId, fill, make, setText } from "./dom.js";
import { formatNumber } from "./numbers.js";

/**
 * @param {{ name: string, pseudocode: string[] }} algorithm
 * @param {{ sentence: string[], line: number | null, lines?: number, lineNumber?: number | null }} step
 * @param {boolean} playing
 */
export function showStep({ name, pseudocode }, { sentence, line, lines = 0, lineNumber }, playing) {
  setText(byId("step-label"), `${name} · this ${lineNumber ? "line" : "step"}`);
  fill(byId("sentence"), sentence, () => make("span"), setText);
  // While playing it would never finish a sentence.
  if (!playing) setText(byId("announcement"), sentence.join(""));
  setText(
    byId("line-number"),
    lineNumber ? `· ${formatNumber(lineNumber)} of ${formatNumber(lines)}` : "",
  );
  fill(
    byId("pseudocode"),
    pseudocode,
    () => make("li"),
    (item, text, index) => {
      const words = text.trimStart();
      if (item.textContent !== words || !words)
        item.style.setProperty("--indent", `${text.length - words.length}ch`);
      setText(item, words);
      item.ariaCurrent = index === line ? "step" : null;
    },
  );
}
