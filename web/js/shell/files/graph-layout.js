// Finds places for the nodes of a graph that has none, with d3-force.
import { library } from "./library.js";

/** @typedef {{ x: number, y: number }} Node */

const EDGE_LENGTH = 100;
/** Each try costs about as much as the graph has nodes. */
const NODES_IN_ALL_TRIES = 600;
const MOST_TRIES = 24;

/** @type {(a: Node, b: Node, c: Node) => number} */
const sideOf = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** @type {(nodes: Node[], edges: number[][]) => number} */
function crossingsOf(nodes, edges) {
  const lines = edges.map((ends) => ends.map((node) => nodes[node]));
  const straddles = (/** @type {Node[]} */ [a, b], /** @type {Node[]} */ [c, d]) =>
    sideOf(a, b, c) * sideOf(a, b, d) < 0;
  return lines.reduce(
    (sum, one) =>
      sum + lines.filter((other) => straddles(one, other) && straddles(other, one)).length,
    0,
  );
}

/** Turns a layout so that its longest way runs across, from the side of its first node. @param {Node[]} nodes */
function turnedToFit(nodes) {
  const mean = (/** @type {(node: Node) => number} */ value) =>
    nodes.reduce((sum, node) => sum + value(node), 0) / nodes.length;
  const [left, top] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle =
    Math.atan2(
      mean(({ x, y }) => 2 * (x - left) * (y - top)),
      mean(({ x, y }) => (x - left) ** 2 - (y - top) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const way = (nodes[0].x - left) * cos + (nodes[0].y - top) * sin > 0 ? -1 : 1;
  return nodes.map(({ x, y }) => [way * (x * cos + y * sin), y * cos - x * sin]);
}

/**
 * A small graph is laid out from several beginnings, and the one with fewest crossings is kept.
 * @param {number} count
 * @param {number[][]} edges
 * @returns {Promise<number[][]>} Each node's x and y.
 */
export async function layOut(count, edges) {
  const { forceLink, forceManyBody, forceSimulation, forceX, forceY } = await library("d3-force");
  const tries = Math.min(Math.ceil(NODES_IN_ALL_TRIES / count), MOST_TRIES);
  const layouts = Array.from({ length: tries }, (_, turn) => {
    // The library begins with a spiral, in the order of its list.
    const nodes = Array.from({ length: count }, () => ({ x: NaN, y: NaN }));
    const order = nodes
      .map((node, index) => ({ node, rank: Math.sin(index * turn + turn) }))
      .toSorted((one, other) => one.rank - other.rank);
    const links = edges.map(([from, to]) => ({ source: nodes[from], target: nodes[to] }));
    const ticks = Math.min(Math.max(200_000 / count, 60), 300);
    forceSimulation(order.map(({ node }) => node))
      .force("links", forceLink(links).distance(EDGE_LENGTH).strength(0.8))
      .force("spread", forceManyBody().strength(-4 * EDGE_LENGTH))
      .force("across", forceX().strength(0.01))
      .force("down", forceY().strength(0.015))
      .alphaDecay(7 / ticks)
      .stop()
      .tick(ticks);
    return { nodes, crossings: tries > 1 ? crossingsOf(nodes, edges) : 0 };
  });
  return turnedToFit(
    layouts.reduce((best, next) => (next.crossings < best.crossings ? next : best)).nodes,
  );
}
