// Dialogs that hang from a button and close on a click elsewhere.

const GAP = 6;
const MARGIN = 8;

/** @param {HTMLDialogElement} dialog */
export function closeOnOutsideClick(dialog) {
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    pressedOutside = target === dialog && (x < left || x > right || y < top || y > bottom);
  });
  dialog.addEventListener(
    "click",
    ({ target }) => pressedOutside && target === dialog && dialog.close(),
  );
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {Element} anchor
 */
export function openPopup(dialog, anchor) {
  dialog.showModal();
  const { left, bottom } = anchor.getBoundingClientRect();
  /** @type {(wanted: number, size: number, room: number) => string} */
  const fitted = (wanted, size, room) =>
    `${Math.max(MARGIN, Math.min(wanted, room - size - MARGIN))}px`;
  dialog.style.left = fitted(left, dialog.offsetWidth, innerWidth);
  dialog.style.top = fitted(bottom + GAP, dialog.offsetHeight, innerHeight);
}
