// The site's plain pages: About, and one for each algorithm, from the registries and the sources.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sender } from "../web/js/shell/module.js";

/** @import { Algorithm, Catalogue } from "../web/js/shell/types.js" */
/** @typedef {"gen" | "solve"} Role */

const root = new URL("../", import.meta.url);

/** @type {Record<string, string>} */
const GUARANTEES = {
  connected: "Every cell can be reached from every other.",
  perfect: "The maze is perfect: there is exactly one route between any two cells.",
  uniform: "The maze is perfect, and every perfect maze is equally likely.",
  "finds-path": "It finds a path, though not always a good one.",
  "fewest-moves": "Its path has the fewest moves, whatever they cost.",
  shortest: "Its path is the shortest, leaving terrain aside.",
  cheapest: "Its path is the cheapest that there is.",
};

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} modules @returns {Promise<Catalogue>} */
async function catalogueOf(modules) {
  const { default: create } = await import(pathToFileURL(join(modules, "engine.js")).href);
  const module = await create({ wasmBinary: readFileSync(join(modules, "engine.wasm")) });
  return sender(module, "watch")("catalogue");
}

/**
 * Fills in web/page.html.
 * @param {Record<"title" | "description" | "root" | "main", string>} parts All but `main` are text.
 */
const pageWith = (parts) =>
  readFileSync(new URL("web/page.html", root), "utf8").replace(
    /\{\{(\w+)\}\}/g,
    (_, /** @type {keyof typeof parts} */ name) =>
      name === "main" ? parts.main : escaped(parts[name]),
  );

/**
 * A scene in which some algorithms show their character.
 * @param {Role} role
 * @param {Algorithm[]} algorithms
 */
function sceneFor(role, algorithms) {
  const ids = algorithms.map(({ id }) => id).join();
  const onSquares = algorithms.every(({ shapes }) => shapes.includes("square"));
  if (role === "gen")
    return `${onSquares ? "size=24x15" : "shape=tile&size=51x33"}&gen=${ids}&solve=bfs`;
  const isSearch = algorithms.every(
    ({ family, mayGiveUp }) => /search/i.test(family) && !mayGiveUp,
  );
  if (!isSearch && onSquares) return `size=14x9&gen=kruskal&solve=${ids}`;
  return `problem=${algorithms[0].id === "dijkstra" ? "swamp" : "trap"}&solve=${ids}`;
}

/**
 * @param {Catalogue} catalogue
 * @param {Role} role
 * @param {Algorithm} algorithm
 */
function algorithmPage(catalogue, role, algorithm) {
  const { id, name, summary, pseudocode, guarantee, mayGiveUp, cost, options, shapes } = algorithm;
  const path = `src/algorithms/${role === "gen" ? "generate" : "solve"}/${id.replaceAll("-", "_")}.cpp`;
  const source = readFileSync(new URL(path, root), "utf8");
  const idea = source.match(/^(\/\/.*\n)+/)?.[0].replace(/\s*\/\/ /g, " ") ?? "";
  const rival = catalogue[role === "gen" ? "generators" : "solvers"].find(
    (other) => other.id === algorithm.rival,
  );
  const shapeNames = catalogue.shapeDetails.filter((shape) => shapes.includes(shape.id));
  const alone = escaped(sceneFor(role, [algorithm]));
  const facts = {
    Guarantee: escaped(`${GUARANTEES[guarantee] ?? ""}${mayGiveUp ? " It may give up." : ""}`),
    Cost: escaped(cost),
    Shapes: escaped(shapeNames.map((shape) => shape.name).join(", ")),
    Options: escaped(options.map((option) => option.name).join(" · ")),
    "Best raced against":
      rival &&
      `<a href="${rival.id}.html">${escaped(rival.name)}</a>. <a href="../#${escaped(sceneFor(role, [algorithm, rival]))}">Run that race</a>`,
  };
  const main = `<p class="heading">${role === "gen" ? "Generator" : "Solver"} · ${escaped(algorithm.family)}</p>
<h1>${escaped(name)}</h1>
<p class="lead">${escaped(summary)}</p>
<iframe src="../embed.html#${alone}&amp;loop=1&amp;key=1" title="${escaped(name)} at work"></iframe>
<p><a href="../#${alone}">Step through it in Clew</a></p>
<h2>The idea</h2>
<p>${escaped(idea.trim())}</p>
<pre tabindex="0">${escaped(pseudocode.join("\n"))}</pre>
<dl>${Object.entries(facts)
    .flatMap(([term, fact]) => (fact ? `<dt>${term}</dt><dd>${fact}</dd>` : []))
    .join("\n")}</dl>
<details><summary>The source that runs it: <code>${path}</code></summary><pre tabindex="0">${escaped(source)}</pre></details>`;
  return pageWith({ title: `${name} · Clew`, description: summary, root: "../", main });
}

/**
 * @param {string} modules The folder of the built engine.
 * @returns {Promise<Record<string, string>>} By path.
 */
export async function plainPages(modules) {
  const catalogue = await catalogueOf(modules);
  /** @type {Record<string, string>} */
  const pages = {};
  let main = readFileSync(new URL("web/about.html", root), "utf8");
  for (const [role, algorithms] of /** @type {const} */ ([
    ["gen", catalogue.generators],
    ["solve", catalogue.solvers],
  ])) {
    for (const algorithm of algorithms)
      pages[`algorithms/${algorithm.id}.html`] = algorithmPage(catalogue, role, algorithm);
    const items = algorithms.map(
      ({ id, name, summary }) =>
        `<li><a href="algorithms/${id}.html"><b>${escaped(name)}</b><span class="note">${escaped(summary)}</span></a></li>`,
    );
    main = main.replace(`{{${role}}}`, items.join("\n"));
  }
  const description = "What Clew is, and each algorithm that it carves and solves mazes with.";
  return {
    ...pages,
    "about.html": pageWith({ title: "About Clew", description, root: "./", main }),
  };
}
