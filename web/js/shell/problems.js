// Shows a refusal beside the control that caused it, or over the stage if no control did.

import { byId, find, make } from "./dom.js";

/** @import { Store } from "./store.js" */

/** @param {Store} store */
export function showProblems(store) {
  const notice = byId("notice");
  const beside = make("p", { class: "field-error", role: "alert" });

  store.onProblem((problem, cause) => {
    const fields =
      problem?.field && cause !== "link"
        ? document.querySelectorAll(`[data-fields~="${problem.field}"]`)
        : [];
    // An open dialog comes last in the document, and is what the viewer is looking at.
    const field = [...fields].findLast((element) => element.getClientRects().length > 0);
    beside.remove();
    beside.textContent = problem?.message ?? "";
    field?.append(beside);
    beside.scrollIntoView({ block: "nearest" });
    notice.hidden = !problem || Boolean(field);
    find("p", HTMLElement, notice).textContent = notice.hidden ? "" : beside.textContent;
  });
  find("button", HTMLElement, notice).addEventListener("click", () =>
    store.setProblem(null, "link"),
  );
}
