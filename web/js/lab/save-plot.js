// Saves a figure as it is on screen, with its title, its axes and its key.

import { decodeImage } from "../shell/assets.js";
import { find, make } from "../shell/dom.js";
import { download } from "../shell/download.js";

const NAMESPACE = "http://www.w3.org/2000/svg";
const MARGIN = 16;
const PNG_SCALE = 3;
/** A saved picture has no style sheet, so these are written on its elements. */
const PAINTS = ["fill", "stroke", "font-size", "font-weight"];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function makeSvg(tag, attributes) {
  const element = document.createElementNS(NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {SVGElement} chart */
function copyOf(chart) {
  const copy = /** @type {SVGElement} */ (chart.cloneNode(true));
  const [originals, copies] = [chart, copy].map((root) => [root, ...root.querySelectorAll("*")]);
  originals.forEach((original, index) => {
    const [own, inherited] = [original, original.parentElement ?? original].map((one) =>
      getComputedStyle(one),
    );
    for (const name of PAINTS) {
      const value = own.getPropertyValue(name);
      const isNeeded =
        index === 0 || original.hasAttribute(name) || value !== inherited.getPropertyValue(name);
      if (isNeeded) copies[index].setAttribute(name, value.replace("currentcolor", own.color));
    }
  });
  copy.removeAttribute("font-family");
  for (const link of copy.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  const { x, y, width, height } = chart.getBoundingClientRect();
  for (const [name, value] of Object.entries({ x, y, width, height, overflow: "visible" }))
    copy.setAttribute(name, String(value));
  return copy;
}

/** As the browser has broken it into lines. @param {Text} node */
function linesOf(node) {
  const { color, fontSize, fontWeight } = getComputedStyle(node.parentElement ?? document.body);
  /** @type {Map<number, Element>} */
  const lines = new Map();
  const range = new Range();
  for (const { 0: word, index } of node.data.matchAll(/\S+\s*/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    const { x, y, height } = range.getBoundingClientRect();
    const attributes = {
      x,
      y: y + 0.8 * height,
      fill: color,
      "font-size": fontSize,
      "font-weight": fontWeight,
    };
    lines
      .set(y, lines.get(y) ?? makeSvg("text", attributes))
      .get(y)
      ?.append(word);
  }
  return [...lines.values()];
}

/**
 * @param {Node} node
 * @returns {Element[]}
 */
function partsOf(node) {
  if (node instanceof SVGElement) return [copyOf(node)];
  if (node instanceof Text) return linesOf(node);
  return node instanceof HTMLButtonElement ? [] : [...node.childNodes].flatMap(partsOf);
}

/** @param {HTMLElement} figure */
function svgOf(figure) {
  const box = figure.getBoundingClientRect();
  const [x, y] = [box.x - MARGIN, box.y - MARGIN];
  // A row of small pictures may not fill the figure's width.
  const words = new Range();
  words.selectNodeContents(find("figcaption .note", HTMLElement, figure));
  const parts = [words, ...figure.querySelectorAll("svg, li")];
  const right = Math.max(...parts.map((part) => part.getBoundingClientRect().right));
  const [width, height] = [right - box.x, box.height].map((side) => Math.ceil(side + 2 * MARGIN));
  const svg = makeSvg("svg", {
    width,
    height,
    viewBox: `${x} ${y} ${width} ${height}`,
    "font-family": "Inter, Helvetica, Arial, sans-serif",
  });
  const fill = getComputedStyle(document.body).backgroundColor;
  svg.append(makeSvg("rect", { x, y, width, height, fill }), ...partsOf(figure));
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

/**
 * @param {HTMLElement} figure
 * @param {string} title
 * @param {"svg" | "png"} format
 */
export async function savePlot(figure, title, format) {
  const name = `clew-${title.toLowerCase().replace(/\W+/g, "-")}.${format}`;
  const svg = svgOf(figure);
  if (format === "svg") return download(name, svg);
  const image = await decodeImage(svg);
  const canvas = make("canvas", {
    width: PNG_SCALE * image.width,
    height: PNG_SCALE * image.height,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download(name, png));
}
