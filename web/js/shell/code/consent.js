// Python can do more than JavaScript in its sandbox, so another person's is shown before it is run.

import { make } from "../dom.js";

/** @import { Code } from "../../../clew.d.ts" */
/** @import { Store } from "../store.js" */

const KEPT = "clew.trusted";

/** What this window was last allowed to run, so that a reload does not ask again. @returns {string[]} */
function lastTrusted() {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT) ?? "[]");
  } catch {
    return [];
  }
}

/** @type {(store: Store, source: string) => void} */
export function trust(store, source) {
  store.trusted.add(source);
  try {
    sessionStorage.setItem(
      KEPT,
      JSON.stringify([...new Set([source, ...lastTrusted()])].slice(0, 12)),
    );
  } catch {
    // It will ask again.
  }
}

/** @type {(store: Store, code: Code) => boolean} */
export const needsConsent = (store, { language, source }) =>
  language === "python" && !store.trusted.has(source) && !lastTrusted().includes(source);

/**
 * @param {Store} store
 * @param {Code[]} codes
 * @param {(isAllowed: boolean) => void} onAnswer
 */
export function consentCard(store, codes, onAnswer) {
  const [refuse, allow] = [
    make("button", {}, "Not now"),
    make("button", { class: "primary" }, "Run this Python"),
  ];
  const card = make(
    "section",
    { class: "consent", "aria-label": "Python that came with this scene" },
    make(
      "p",
      {},
      "This comes with a program in Python. Run it only if you trust where it came from.",
    ),
    ...codes.map(({ name, source }) =>
      make("pre", { tabindex: 0, role: "group", "aria-label": name }, source),
    ),
    make("div", { class: "row" }, refuse, allow),
  );
  refuse.addEventListener("click", () => {
    card.remove();
    onAnswer(false);
  });
  allow.addEventListener("click", () => {
    card.remove();
    for (const { source } of codes) trust(store, source);
    onAnswer(true);
  });
  return card;
}
