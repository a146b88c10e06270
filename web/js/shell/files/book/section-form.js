// The fields of one section in the book's dialog.

import { find, make } from "../../dom.js";
import { shapeIdOf } from "../../shape-id.js";
import { isSame, MAZE_FIELDS } from "../../work/items.js";

/** @import { Store } from "../../store.js" */
/** @import { Section } from "./recipe.js" */

/** Something to make a section of. @typedef {{ group: string, name: string, section: Partial<Section> }} Source */

/** A book has its own seeds and takes one generator, and its answers have no diagonal moves.
 * @type {string[]} */
const KEPT_FIELDS = MAZE_FIELDS.filter((name) => !["seed", "gen", "diagonal"].includes(name));

/** @type {(scene: Partial<import("../../types.js").Scene>, pane?: number) => Section["maze"]} */
export const mazeOf = (scene, pane = 0) => ({
  ...Object.fromEntries(
    Object.entries(scene).filter(([name, value]) => KEPT_FIELDS.includes(name) && value),
  ),
  gen: scene.gen?.slice(pane, pane + 1),
});

/** @param {Partial<Section>} section */
const basisOf = ({ maze, crossword }) => (maze ? { ...maze, gen: undefined } : crossword);

/** @param {unknown} gen As a recipe may spell it. */
const idOf = (gen) => {
  const [first] = [gen].flat();
  return first instanceof Object && "id" in first
    ? String(first.id)
    : String(first ?? "").split(":")[0];
};

/**
 * @param {Store} store
 * @param {Source[]} sources
 * @param {Section} section
 * @param {number} index
 * @param {(section: Section, isReshaped?: boolean) => void} onChange
 */
export function sectionForm(store, sources, section, index, onChange) {
  const template = find("#book-section", HTMLTemplateElement);
  const row = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  /** @param {string} name */
  const field = (name) =>
    /** @type {HTMLInputElement} */ (find(`[name=${name}]`, HTMLElement, row));
  const { maze } = section;
  row.ariaLabel = `Section ${index + 1}`;
  row.dataset.kind = maze ? "maze" : "crossword";
  row.toggleAttribute("data-sized", Boolean(maze?.drawing || maze?.edits));

  const known = sources.findIndex((source) => isSame(basisOf(source.section), basisOf(section)));
  if (known < 0)
    field("source").append(
      make("option", { value: known }, maze ? "Its own maze" : "Its own words"),
    );
  for (const label of new Set(sources.map(({ group }) => group))) {
    const options = sources.flatMap(({ group, name }, value) =>
      group === label ? make("option", { value }, name) : [],
    );
    field("source").append(make("optgroup", { label }, ...options));
  }
  field("source").value = String(known);
  const { generators, drawn } = store.catalogue;
  const suited = generators.filter(
    ({ shapes, needsWholeGrid }) =>
      maze &&
      shapes.includes(shapeIdOf(maze)) &&
      !(needsWholeGrid && maze.drawing) &&
      !maze.problem,
  );
  const offered = [
    ...suited,
    ...(maze?.drawing || maze?.problem || maze?.shape === "graph" ? [drawn] : []),
  ];
  field("gen").append(...offered.map(({ id, name }) => make("option", { value: id }, name)));
  field("gen").value =
    idOf(maze?.gen) || (offered.includes(drawn) ? drawn.id : offered[0]?.id) || "";
  for (const name of /** @type {const} */ (["title", "count", "perPage", "from", "to", "length"]))
    field(name).value = [section[name] ?? ""].flat().join("-");

  let current = section;
  row.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "source") {
      const source = sources[Number(value)];
      const title = current.title === sources[known]?.name ? source.name : current.title;
      return onChange({ title, count: current.count, perPage: 1, ...source.section }, true);
    }
    /** @type {object} */
    const change =
      name === "gen"
        ? { maze: { ...current.maze, gen: value } }
        : { [name]: /^(count|perPage)$/.test(name) ? Number(value) : value };
    onChange((current = { ...current, ...change }));
  });
  return row;
}
