// Small helpers for the DOM. Text always goes in as text, never as markup.

import { assetUrl } from "./assets.js";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} at ${selector}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @param {string} id */
export const input = (id) => find(`#${id}`, HTMLInputElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * How far across an element a pointer is, from 0 to 1. A drag can outlast its element's room.
 * @type {(element: Element, clientX: number) => number}
 */
export function shareAcross(element, clientX) {
  const { left, width } = element.getBoundingClientRect();
  return Math.min(Math.max((clientX - left) / (width || 1), 0), 1);
}

/** @param {string} name A symbol in icons.svg. */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg
    .appendChild(document.createElementNS(namespace, "use"))
    .setAttribute("href", assetUrl(`icons.svg#icon-${name}`));
  return svg;
}

/**
 * Writes only what has changed, which spares the browser a layout on most frames.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * Makes an element's children as many as some items, reusing those that it has.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {() => HTMLElement} create
 * @param {(child: HTMLElement, item: T, index: number) => void} update
 */
export function fill(parent, items, create, update) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(create());
  items.forEach((item, index) =>
    update(/** @type {HTMLElement} */ (parent.children[index]), item, index),
  );
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const lightTheme = matchMedia("(prefers-color-scheme: light)");

/** The tab that is showing. */
export const shownTab = () => document.body.dataset.tab ?? "watch";

/** The viewer that has the canvas. The Lab lies over Watch's. */
export const shownViewer = () =>
  /** @type {import("./types.js").Viewer} */ (shownTab() === "lab" ? "watch" : shownTab());
