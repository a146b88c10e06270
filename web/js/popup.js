// Dialogs that hang from a button and close on a click elsewhere.

const GAP = 6;
const MARGIN = 8;

/** @param {HTMLDialogElement} dialog */
export function closeOnOutsideClick(dialog) {
  dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) {
      dialog.addEventListener("click", () => dialog.close(), { once: true });
    }
  });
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
