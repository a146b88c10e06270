// Writes the algorithms and their options into the scene's schema: node tools/schema.mjs CLEW
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {{ id: string, choices?: { id: string }[], min: number, max: number, step: number }} Option */
/** @typedef {{ id: string, options: Option[] }} Algorithm */

const file = new URL("../web/scene.schema.json", import.meta.url);
const { generators, drawn, solvers, none, own } = JSON.parse(
  execFileSync(process.argv[2], ["list"], { encoding: "utf8" }),
);

/** @param {Option} option */
const valuesOf = ({ choices, min, max, step }) =>
  choices
    ? { enum: choices.map(({ id }) => id) }
    : { type: step === 1 ? "integer" : "number", minimum: min, maximum: max };

const CODE_NUMBER = { id: "n", min: 1, max: 12, step: 1 };

/** A guided solver may have a user's heuristic. @param {Algorithm} algorithm */
function withCodeOptions({ id, options }) {
  const heuristic = options.find((option) => option.id === "heuristic");
  heuristic?.choices?.push({ id: "own" });
  return { id, options: heuristic || id === "own" ? [...options, CODE_NUMBER] : options };
}

/** @type {(id: object, options: Option[]) => object} */
const asObject = (id, options) => ({
  type: "object",
  required: ["id"],
  properties: {
    id,
    options: {
      type: "object",
      properties: Object.fromEntries(options.map((option) => [option.id, valuesOf(option)])),
      additionalProperties: false,
    },
  },
});

/** @param {Algorithm[]} registry */
const formsOf = (registry) => [
  { type: "string", pattern: `^(${registry.map(({ id }) => id).join("|")})(:[a-z-]+=[^:,]+)*$` },
  asObject(
    { enum: registry.filter(({ options }) => options.length === 0).map(({ id }) => id) },
    [],
  ),
  ...registry
    .filter(({ options }) => options.length > 0)
    .map(({ id, options }) => asObject({ const: id }, options)),
];

// Each form of an algorithm gets a line, so that a change to one shows as that.
const definitions = Object.entries({
  generator: [...generators, drawn, own.gen],
  solver: [...solvers, none, own.solve],
}).map(([name, registry]) => {
  const forms = formsOf(registry.map(withCodeOptions)).map(
    (form) => `      ${JSON.stringify(form)}`,
  );
  return `    "${name}": { "anyOf": [\n${forms.join(",\n")}\n    ] }`;
});
const [fields] = readFileSync(file, "utf8").split('  "$defs"');
writeFileSync(file, `${fields}  "$defs": {\n${definitions.join(",\n")}\n  }\n}\n`);
