// Short messages that are about no one control, each with at most one thing to do.

import { byId, icon, make } from "./dom.js";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {{ label: string, run(): void }} [action]
 * @property {boolean} [isWarning] It then stays until it is dismissed or withdrawn.
 */

const PASSING_MS = 12_000;

/** By topic. @type {Map<string, HTMLElement>} */
const shown = new Map();

/** @param {string} topic */
export function withdraw(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * @param {string} topic It takes the place of the last message on this topic.
 * @param {Message} message
 */
export function say(topic, { text, action, isWarning = false }) {
  withdraw(topic);
  const element = make(
    "div",
    { class: isWarning ? "notice" : "notice calm", "data-topic": topic },
    make("p", { role: isWarning ? "alert" : "status" }, text),
  );
  const end = () => shown.get(topic) === element && withdraw(topic);
  if (action) {
    element.appendChild(make("button", {}, action.label)).addEventListener("click", () => {
      end();
      action.run();
    });
  }
  element
    .appendChild(make("button", { class: "square quiet", "aria-label": "Dismiss" }, icon("close")))
    .addEventListener("click", end);
  if (!isWarning) setTimeout(end, PASSING_MS);
  shown.set(topic, element);

  // Behind an open dialog it could be neither read nor pressed.
  const dialog = document.querySelector("dialog.sheet[open]");
  (dialog ?? byId("messages")).append(element);
  dialog?.addEventListener("close", () => element.isConnected && byId("messages").append(element), {
    once: true,
  });
}
