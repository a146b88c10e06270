import assert from "node:assert/strict";
import { test } from "node:test";
import "./stand-ins.mjs";
import { verdictOn } from "../../web/js/shell/fairness.js";
import { COLOURS } from "../../web/js/lab/series.js";
import { asMarkdown, asTabbed } from "../../web/js/shell/copy-table.js";
import { measuresFor, whatSetsApart } from "../../web/js/watch/texture.js";

const RANKS = ["", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

test("whatever the mazes, each sentence is true of their figures", () => {
  let state = 7;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const measures = measuresFor(["Across", "Up and down"]);
  let checked = 0;
  for (let round = 0; round < 300; round += 1) {
    const textures = Array.from({ length: 2 + below(15) }, () => ({
      cells: 100,
      deadEnds: below(40),
      junctions: below(30),
      straights: below(40),
      corridors: below(60),
      passages: [below(60), below(60), 0],
      longest: below(90),
      steps: below(5000),
      memory: round % 5 === 0 && below(2) === 0 ? null : below(100),
    }));
    textures.forEach((texture, index) => {
      const [, rank = "", end, value, least, most = least] = whatSetsApart(
        textures,
        index,
        measures,
      ).match(
        /^has the (?:(second|third|\w+th) )?(.+): ([\d.,]+)%?, against ([\d.,]+?)(?: to ([\d.,]+?))?%?\.$/,
      );
      const measure = measures.find((one) => [one.least, one.most].includes(end));
      const others = textures.filter((other) => other !== texture).map(measure.value);
      const own = measure.value(texture);
      const beyond = others.filter((other) => (end === measure.most ? other >= own : other <= own));
      assert.equal(RANKS[beyond.length], rank);
      assert.deepEqual(
        [value, least, most].map((text) => Number(text.replaceAll(",", ""))),
        [own, Math.min(...others), Math.max(...others)],
      );
      checked += 1;
    });
  }
  assert.ok(checked > 2000);
});

test("a verdict accuses a generator only on strong evidence, and says what it saw", () => {
  assert.match(verdictOn({ made: [9, 11], chance: 0.654 }), /^No clear sign.* 65% of the time/);
  assert.match(verdictOn({ made: [2, 18], chance: 0.002 }), /^No clear sign.* under 1% of/);
  assert.match(verdictOn({ made: [0, 0, 60], chance: 0 }), /^Biased\. It never made 2 of the 3/);
  assert.match(verdictOn({ made: [5, 1500], chance: 0 }), /1,500 times and another only 5\./);
});

test("each of twenty series has a colour that is far from the others", () => {
  const labOf = (hex) => {
    const [r, g, b] = [...Buffer.from(hex.slice(1), "hex")].map(
      (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    const [x, y, z] = [
      (0.4124 * r + 0.3576 * g + 0.1805 * b) / 0.9505,
      0.2126 * r + 0.7152 * g + 0.0722 * b,
      (0.0193 * r + 0.1192 * g + 0.9505 * b) / 1.089,
    ].map(Math.cbrt);
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  };
  assert.equal(COLOURS.length, 20);
  COLOURS.forEach((one, index) => {
    for (const other of COLOURS.slice(index + 1))
      assert.ok(Math.hypot(...labOf(one).map((value, axis) => value - labOf(other)[axis])) > 20);
  });
});

test("a table is copied with its names as they are", () => {
  const rows = [
    ["Solver", "Steps"],
    ["A*|IDA*", 12],
  ];
  assert.equal(asMarkdown(rows), "| Solver | Steps |\n|---|---:|\n| A\\*\\|IDA\\* | 12 |\n");
  assert.equal(asTabbed(rows), "Solver\tSteps\nA*|IDA*\t12\n");
});
