// The figures that compare mazes, and a sentence on what sets each apart.

import { formatNumber } from "../shell/numbers.js";

/** @import { Texture } from "../shell/types.js" */

/**
 * `value` is rounded as it is shown, so that a sentence is true of the table. `least` and `most`
 * name its ends, and `weight` is how much a difference in it says about a generator.
 * @typedef {{ name: string, unit: string, value(texture: Texture): number | null, least: string, most: string, weight: number }} Measure
 */

const ORDINALS = ["", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ", "eighth "];

/** @type {(part: number, whole: number, times?: number) => number | null} */
const tenths = (part, whole, times = 100) =>
  whole > 0 ? Math.round((10 * times * part) / whole) / 10 : null;

/** @param {Texture} texture */
const passagesOf = ({ passages }) => passages.reduce((sum, count) => sum + count);

/** @type {(name: string, value: Measure["value"], weight?: number) => Measure} */
const shareOf = (name, value, weight = 1) => {
  const things = name[0].toLowerCase() + name.slice(1);
  return { name, unit: "%", value, least: `fewest ${things}`, most: `most ${things}`, weight };
};

/**
 * @param {string[]} ways The names of the ways that passages can run.
 * @returns {Measure[]}
 */
export const measuresFor = (ways) => [
  shareOf("Dead ends", ({ deadEnds, cells }) => tenths(deadEnds, cells), 1.5),
  shareOf("Junctions", ({ junctions, cells }) => tenths(junctions, cells)),
  shareOf("Straights", ({ straights, cells }) => tenths(straights, cells)),
  {
    name: "Corridor length",
    unit: "",
    value: (texture) => tenths(passagesOf(texture), texture.corridors, 1),
    least: "shortest corridors",
    most: "longest corridors",
    weight: 1,
  },
  ...ways.map((way, axis) => ({
    ...shareOf(
      `Passages running ${way.toLowerCase()}`,
      (texture) => tenths(texture.passages[axis], passagesOf(texture)),
      2,
    ),
    name: way,
  })),
  {
    name: "Longest path",
    unit: "",
    value: ({ longest }) => longest,
    least: "shortest way from end to end",
    most: "longest way from end to end",
    weight: 0.7,
  },
  {
    name: "Steps",
    unit: "",
    value: ({ steps }) => steps,
    least: "fewest steps",
    most: "most steps",
    weight: 0.2,
  },
  {
    name: "Peak memory",
    unit: "",
    value: ({ memory }) => memory ?? null,
    least: "least to remember",
    most: "most to remember",
    weight: 0.04,
  },
];

/**
 * Names the measure on which a maze stands farthest from the others, favouring one that it leads.
 * @param {Texture[]} textures
 * @param {number} index
 * @param {Measure[]} measures
 */
export function whatSetsApart(textures, index, measures) {
  const claims = measures.flatMap((measure) => {
    const values = textures.flatMap((texture) => measure.value(texture) ?? []);
    const [own] = values.splice(index, 1);
    if (values.length + 1 < textures.length || values.length === 0 || values.includes(own))
      return [];
    const above = values.filter((value) => value > own).length;
    const rank = Math.min(above, values.length - above);
    const middle = values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
    const distance = measure.weight * Math.abs(Math.log((own + 1) / (middle + 1)));
    const [least, most] = [Math.min(...values), Math.max(...values)].map(formatNumber);
    const others = `${least === most ? least : `${least} to ${most}`}${measure.unit}`;
    const end = above === rank ? measure.most : measure.least;
    const text = `has the ${ORDINALS[rank]}${end}: ${formatNumber(own)}${measure.unit}, against ${others}.`;
    return rank < ORDINALS.length ? [{ strength: distance / (1 + rank) ** 2, text }] : [];
  });
  const [best] = claims.toSorted((one, other) => other.strength - one.strength);
  return best?.text ?? "shares each of its figures with another.";
}
