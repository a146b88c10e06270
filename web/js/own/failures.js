// Says on a pane why its code has come to no answer.

import { codeOf } from "../shell/code/picks.js";
import { byId, make } from "../shell/dom.js";
import { isEmbedded } from "../shell/embed.js";

/** @import { Failure } from "../shell/code/types.js" */
/** @import { Store } from "../shell/store.js" */
/** @import { Role } from "../shell/types.js" */

/** @param {Failure} failure */
export const failureText = ({ line, message }) =>
  (line ? `Line ${line}: ` : "") + message.replace(/(\(\d+,) /g, "$1\u00a0");

/**
 * @param {Store} store
 * @param {(role: Role, pane: number) => void} edit
 */
export function showFailures(store, edit) {
  store.onStatus(({ panes, seeking }) => {
    if (seeking) return;
    byId("panes")
      .querySelectorAll(".pane")
      .forEach((card, pane) => {
        const { failure, solveSteps } = panes[pane] ?? {};
        const text = failure ? failureText(failure) : "";
        const shown = card.querySelector(".own-failure");
        if (text === (shown?.firstChild?.textContent ?? "")) return;
        shown?.remove();
        if (!text) return;
        const note = make("div", { class: "own-failure" }, make("p", { role: "alert" }, text));
        const role = solveSteps > 1 || !codeOf(store.scene, "gen", pane) ? "solve" : "gen";
        if (!isEmbedded && codeOf(store.scene, role, pane)?.language !== "trace")
          note
            .appendChild(make("button", { class: "jump" }, "Edit the code"))
            .addEventListener("click", () => edit(role, pane));
        card.append(note);
      });
  });
}
