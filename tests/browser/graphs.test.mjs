// Graphs and streets.
import assert from "node:assert/strict";
import { choose, exported } from "./dialogs.mjs";
import { scenario } from "./harness.mjs";

const ROADS = "From;To;km\nAsh;Birch;2\nBirch;Cedar;2,5\nAsh;Cedar;7\nCedar;<b>Dale</b>;1\n";

/** Streets on the equator, a thousandth of a degree apart. The top one leads only west. */
function townOf(side) {
  const all = Array.from({ length: side }, (_, i) => i);
  const id = (x, y) => 1 + y * side + x;
  const nodes = all.flatMap((y) =>
    all.map((x) => `<node id="${id(x, y)}" lat="${-y / 1000}" lon="${x / 1000}"/>`),
  );
  const way = (ids, more = "") =>
    `<way>${ids.map((ref) => `<nd ref="${ref}"/>`).join("")}<tag k="highway" v="residential"/>${more}</way>`;
  const ways = all.flatMap((i) => [
    way(
      all.map((x) => id(x, i)),
      i === 0 ? '<tag k="oneway" v="-1"/>' : "",
    ),
    way(all.map((y) => id(i, y))),
  ]);
  return `<osm version="0.6">${nodes.join("")}${ways.join("")}</osm>`;
}

scenario("Romania shows its names and figures, and gives the book's answers", async (app, page) => {
  const { panes } = await app.open("shape=graph&solve=astar,greedy&step=end");
  assert.deepEqual(
    panes.map(({ start, goal, length }) => [start, goal, length]),
    [
      ["Arad", "Bucharest", 418],
      ["Arad", "Bucharest", 450],
    ],
  );
  await app.open("shape=graph&solve=astar&step=3");
  await app.press("i");
  await page.locator("#inspector").getByText("Sibiu").first().waitFor();
  assert.match(await page.locator("#inspector").innerText(), /140\s+253\s+393/);
});

scenario("an edge list is laid out, searched and shared", async (app, page) => {
  await app.open("size=4x4&step=end");
  assert.match(await choose(page, ["roads.csv", ROADS]), /4 nodes/);
  assert.ok(await page.getByRole("button", { name: "Play it" }).isDisabled());
  for (const [id, name] of [
    ["start", "Ash"],
    ["goal", "<b>Dale</b>"],
  ]) {
    await page.locator(`#open-${id}`).fill(name);
    await page.keyboard.press("Tab");
  }
  await page.getByText("shortest path is 5.5").waitFor();
  await app.click("Watch it");
  await app.press("i");
  assert.equal((await app.press("End")).panes[0].length, 5.5);
  assert.equal(await page.locator("b", { hasText: /^Dale$/ }).count(), 0);
  const other = await app.another(`${new URL(page.url()).hash.slice(1)}&step=end`);
  assert.deepEqual((await other.settled()).panes, (await app.settled()).panes);

  assert.match(await choose(page, ["bad.csv", `${ROADS}Ash;Elm;-1`]), /Line 6: .*negative cost/);
});

scenario("on streets, two clicks set the ends, and lengths are in metres", async (app, page) => {
  await app.open("size=4x4&step=end");
  await choose(page, ["town.osm", townOf(9)]);
  await app.click("Watch it");
  const { panes } = await app.press("End");
  assert.deepEqual(
    panes.map(({ solver }) => solver),
    ["astar", "dijkstra"],
  );
  const [from, to] = [panes[0].start, panes[0].goal].map((id) => [
    (id - 1) % 9,
    Math.floor((id - 1) / 9),
  ]);
  const [start, goal] = [await app.marker("start"), await app.marker("goal")];
  const block = (goal.x - start.x) / (to[0] - from[0]);
  for (const column of [2, 6]) {
    await page.mouse.click(start.x + (column - from[0]) * block, start.y - from[1] * block);
    await app.settled();
  }
  const [astar, dijkstra] = (await app.press("End")).panes;
  // Four blocks east, and one each way to go round the one-way street.
  assert.deepEqual([astar.start, astar.goal, Math.round(astar.length)], ["3", "7", 667]);
  assert.equal(dijkstra.length, astar.length);
  assert.match(await page.locator(".verdict").first().innerText(), /667\sm/);
  assert.match(String(await exported(app, "svg")), /OpenStreetMap contributors/);
});
