// Holds scene.schema.json and clew.d.ts to the code.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { command, fromRoot, fromWeb, scenario } from "./harness.mjs";

const read = (path) => readFileSync(fromRoot(path), "utf8");
const schema = JSON.parse(read("build/site/scene.schema.json"));
const Ajv = fromWeb("ajv/dist/2020");
const isValid = new Ajv({ strict: true }).compile(schema);
const catalogue = JSON.parse(command(["list"]));

const around = (least, most, step = 1) => [least - step, least, most, most + step];
const ids = (entries) => [...entries.map(({ id }) => id), "nonesuch"];

/** Scenes on both sides of every limit, as the registries have them and as the schema does. */
function probes() {
  const scenes = [
    ...[...catalogue.shapes, "nonesuch"].map((shape) => ({ shape })),
    ...ids(catalogue.styles).map((style) => ({ style })),
    ...ids(catalogue.ends).map((ends) => ({ ends })),
    ...[0, 1, 2, 3].map((v) => ({ v })),
    ...Object.entries({
      problem: "problems",
      lens: "lenses",
      palette: "palettes",
      conventions: "conventions",
    }).flatMap(([field, list]) => ids(catalogue[list]).map((id) => ({ [field]: id }))),
    ...ids(catalogue.layers).map((id) => ({ layers: [[id]] })),
    ...[7, 8].map((count) => ({ goals: Array.from({ length: count }, (_, x) => `${x},3`) })),
    ...[300, 301].map((length) => ({ caption: "🙂".repeat(length) })),
    ...["max", 0, 1, 1e6, 1e6 + 1].map((speed) => ({ speed })),
    { edits: "eJxjYMAPuBkYOZjZgAwgZmVgYGJgYESRZ2RhAEEIiwHCYmVgBQEQyQAADZUAbw" },
    { edits: "no edits" },
    { changes: "4:eJxjYAABfR4eRkZGMJMBAANaAEs" },
    { changes: "no changes" },
    { solve: "none" },
    ...[7, 32, 33].map((panes) => ({ sheet: true, size: "5x5", gen: Array(panes).fill("prim") })),
    ...["7x5", "0x5", "7x", "7x5x3", {}].map((size) => ({ size })),
    ...[0, 3, "3"].map((size) => ({ shape: "polar", size })),
    ...["fit", "1x200", "0x9", "9x201", "24", "wide"].map((cell) => ({ cell })),
    ...["end", 0, -1, 1.5, "start"].map((step) => ({ step })),
    ...[0, 1, 6, 7].map((panes) => ({ solve: Array(panes).fill("bfs") })),
    ...["start", "goal", "flood"].flatMap((end) =>
      ["1,2", "1", "-1,2"].map((place) => ({ [end]: place })),
    ),
    ...["wall", "floor", "path"].flatMap((name) =>
      ["ffc83d", "#FFC83D", "fc3", "gold"].map((colour) => ({ [name]: colour })),
    ),
    ...["js", "python", "trace", "cobol"].map((language) => ({
      solve: "own",
      code: [{ language, source: "" }],
    })),
    ...[12, 13].map((count) => ({ code: Array(count).fill({ source: "" }) })),
    { code: [{ name: "No source" }] },
    { seed: [] },
    { drawing: "no drawing" },
    { unknown: 1 },
  ];
  for (const [name, { type, minimum, maximum, enum: choices = [] }] of Object.entries(
    schema.properties,
  )) {
    const base = name === "diagonal" ? { shape: "tile" } : {};
    const values = {
      integer: [...around(minimum, maximum), minimum + 0.5],
      boolean: [true, false, "yes"],
    };
    scenes.push(...(values[type] ?? choices).map((value) => ({ ...base, [name]: value })));
  }
  for (const [field, registry, { anyOf }] of [
    ["gen", catalogue.generators, schema.$defs.generator],
    ["solve", catalogue.solvers, schema.$defs.solver],
  ]) {
    const listed = anyOf.flatMap(
      ({ properties }) => properties?.id.enum ?? properties?.id.const ?? [],
    );
    assert.deepEqual(
      listed.filter((id) => !["drawn", "none", "own"].includes(id)).sort(),
      registry.map(({ id }) => id).sort(),
    );
    scenes.push({ [field]: "nonesuch" });
    for (const { id, shapes, options } of registry) {
      const sceneWith = (chosen) => ({ shape: shapes[0], [field]: { id, options: chosen } });
      scenes.push({ shape: shapes[0], [field]: id }, sceneWith({ nonesuch: 1 }));
      for (const option of options) {
        const values = option.choices
          ? ids(option.choices)
          : around(option.min, option.max, option.step);
        scenes.push(...values.map((value) => sceneWith({ [option.id]: value })));
      }
    }
  }
  return scenes;
}

const small = { viewport: { width: 400, height: 400 } };

scenario("the schema takes just the scenes that the page does", small, async (app, page) => {
  await app.open("shape=voronoi&step=0"); // With this loaded, any shape is shown at once.
  const scenes = probes();
  const answers = await page.evaluate(
    (all) => all.map((scene) => window.clew.load(scene) && window.clew.scene()),
    scenes,
  );
  scenes.forEach((scene, index) => {
    assert.equal(isValid(scene), Boolean(answers[index]), JSON.stringify(scene));
    assert.ok(!answers[index] || isValid(answers[index]), JSON.stringify(answers[index]));
  });

  const files = readdirSync(fromRoot("tests/fixtures/v1/scenes"));
  const stored = files.map((name) => JSON.parse(read(`tests/fixtures/v1/scenes/${name}`)));
  for (const scene of stored) assert.ok(isValid(scene));
  const written = new Set([...answers, ...stored].flatMap((scene) => Object.keys(scene)));
  assert.deepEqual([...written, ...namesOf("Cue")].sort(), Object.keys(schema.properties).sort());

  const usual = await page.evaluate(() => window.clew.load({}) && window.clew.scene());
  for (const [name, field] of Object.entries(schema.properties))
    if ("default" in field) assert.equal(usual[name], field.default, name);
});

/** The names of an interface's fields, each with whether it may be missing. */
const fieldsOf = (name) =>
  [
    ...read("build/site/clew.d.ts")
      .split(`interface ${name} {`)[1]
      .split("\n}")[0]
      .matchAll(/^ {2}(\w+)(\??)[:(]/gm),
  ].map(([, field, mark]) => ({ field, optional: mark === "?" }));
const namesOf = (name) =>
  fieldsOf(name)
    .map(({ field }) => field)
    .sort();

scenario("window.clew has all that its types declare", small, async (app, page) => {
  const state = await app.open("tab=play&size=5x5");
  const [scene, api] = await page.evaluate(() => [window.clew.scene(), Object.keys(window.clew)]);
  for (const [name, value] of Object.entries({
    State: state,
    PaneState: state.panes[0],
    GameState: state.play,
    Scene: scene,
  })) {
    assert.ok(fieldsOf(name).length > 5);
    for (const { field, optional } of fieldsOf(name))
      assert.ok(optional || field in value, `${name}.${field}`);
  }
  assert.deepEqual(namesOf("Clew"), api.sort());
  assert.deepEqual(
    [...namesOf("Scene"), ...namesOf("Cue")].sort(),
    Object.keys(schema.properties).sort(),
  );
});
