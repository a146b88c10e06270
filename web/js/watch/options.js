// The form for one pane's options, built from the registries.

import { find, make } from "../shell/dom.js";
import { onFirstUse } from "../shell/first-use.js";
import { openPopup } from "../shell/popup.js";
import { onlyOn } from "./picker.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Option, Pick, Role } from "../shell/types.js" */

/**
 * @param {Store} store
 * @param {Role} role
 * @param {Option} option
 */
function controlFor(store, role, { id, choices, min, max, step }) {
  if (!choices) return make("input", { type: "number", min, max, step });
  const entries = choices.map((choice) => {
    const usable = store.suits(role, choice);
    const own =
      choice.id === "grid" && store.scene.shape === "graph"
        ? "The graph's own h, or a straight line"
        : choice.name;
    const name = usable ? own : `${choice.name} (${onlyOn(store, choice.shapes).toLowerCase()})`;
    return make("option", { value: choice.id, disabled: usable ? undefined : "" }, name);
  });
  if (id === "heuristic") entries.push(make("option", { value: "own" }, "Your own…"));
  return make("select", {}, ...entries);
}

/**
 * Says whether a pane's heuristic is admissible, once its maze is on screen.
 * @param {Store} store
 * @param {number} pane
 * @param {Element} note
 */
async function judgeHeuristic(store, pane, note) {
  if (!note.isConnected) return;
  await onFirstUse(store, () => store.engine.parts.load("race"))();
  do await new Promise(requestAnimationFrame);
  while (store.status.seeking && note.isConnected);
  if (store.engine.parts.has("race") && pane < store.scene.solve.length)
    note.textContent = store.engine.to("race")("admissibility", { pane });
}

/**
 * @param {Store} store
 * @param {number} pane
 * @param {Element} anchor
 * @param {(role: Role, pick: Pick) => void} change
 */
export function openOptions(store, pane, anchor, change) {
  const admissibility = make("p", { id: "admissibility", class: "note", role: "status" });

  /** @param {Role} role */
  const sectionFor = (role) => {
    const { name, options } = store.algorithm(role, store.scene[role][pane].id);
    const fields = options.map((option) => {
      const control = controlFor(store, role, option);
      control.id = `option-${role}-${option.id}`;
      const fixed = role === "solve" ? store.report.fixedOptions[pane][option.id] : undefined;
      control.value = String(fixed ?? store.scene[role][pane].options[option.id] ?? option.default);
      control.disabled = Boolean(fixed);
      const field = make(
        "div",
        { class: "field" },
        make("label", { for: control.id }, option.name),
        control,
      );
      if (fixed)
        field.append(
          make("p", { class: "note" }, `Set by the conventions of ${store.conventions?.name}.`),
        );
      if (option.id === "heuristic") field.append(admissibility);
      control.addEventListener("change", () => {
        // Any refusal belongs under this field.
        for (const other of dialog.querySelectorAll("[data-fields]"))
          other.removeAttribute("data-fields");
        field.dataset.fields = role;
        const pick = store.scene[role][pane];
        change(role, { id: pick.id, options: { ...pick.options, [option.id]: control.value } });
        judgeHeuristic(store, pane, admissibility);
      });
      return field;
    });
    return fields.length > 0 ? [make("h2", {}, name), ...fields] : [];
  };

  const dialog = find("#options", HTMLDialogElement);
  dialog.ariaLabel = "Options";
  dialog.replaceChildren(...sectionFor("gen"), ...sectionFor("solve"));
  dialog.onclose = () => {
    if (dialog.querySelector(".field-error")) store.setProblem(null, "edit");
  };
  openPopup(dialog, anchor);
  judgeHeuristic(store, pane, admissibility);
}
