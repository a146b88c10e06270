// Decides whether a key is for the focused control or for the tab. Someone who has tabbed to a
// control means to work it by keys. Someone who has clicked it is done with it, unless it takes text.

const CONTROLS = "a, button, summary, input, select, textarea";
const TEXT_FIELDS =
  "textarea, #code-editor, input:not([type=range], [type=checkbox], [type=color])";

/** The controls that a pointer has pressed since Tab last moved the focus. @type {WeakSet<Element>} */
let pressed = new WeakSet();

/** @param {EventTarget | null} target */
export const takesText = (target) => target instanceof Element && target.matches(TEXT_FIELDS);

/**
 * Whether the focused control has its own use for a key.
 * @param {KeyboardEvent} event
 */
export function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog") || takesText(target)) return true;
  if (pressed.has(target)) return false;
  if (target.matches("select")) return true;
  if (target.matches("[type=range]")) return /^(Arrow|Home|End|Page)/.test(key);
  return (key === " " || key === "Enter") && target.matches(CONTROLS);
}

/**
 * Takes a key for the tab.
 * @param {KeyboardEvent} event
 */
export function claim(event) {
  event.preventDefault();
  // Some browsers would still work the control, when the key comes up.
  if (event.target instanceof HTMLElement && pressed.has(event.target)) event.target.blur();
}

/** A field that was clicked lets go of the keys once its value is taken. @param {HTMLElement} field */
const leaveIfAccepted = (field) =>
  setTimeout(() => field.closest(".field:has(.field-error), dialog") ?? field.blur());

export function setUpFocus() {
  document.addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element)) return;
    const control = target.closest(CONTROLS) ?? target.closest("label")?.control;
    if (control) pressed.add(control);
    if (!(control instanceof HTMLInputElement) || control.type !== "number") return;
    // A press that changes a number was on its spinner.
    const { value } = control;
    const onLift = () => control.value === value || leaveIfAccepted(control);
    document.addEventListener("pointerup", onLift, { once: true });
  });
  document.addEventListener("keydown", ({ key, target, defaultPrevented }) => {
    if (key === "Tab") pressed = new WeakSet();
    const isDone = key === "Enter" && !defaultPrevented;
    if (isDone && target instanceof HTMLInputElement && pressed.has(target))
      leaveIfAccepted(target);
  });
}
