// Features load on first use.
import assert from "node:assert/strict";
import { scenario } from "./harness.mjs";

scenario("each feature's part is fetched once, when it is first used", async (app, page) => {
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(request.url().match(/(?<=part-).*(?=\.wasm)/) ?? [])),
  );
  await app.open("size=5x5&step=end");
  assert.deepEqual(fetched.splice(0), []);
  // What several parts share is a file of its own.
  const draw = ["draw", "draw-edit", "play-draw-mesh-files-lab-lesson-bench"];
  for (const [tab, files] of Object.entries({ draw, play: ["play"] })) {
    assert.equal((await app.open(`tab=${tab}`)).error, null);
    assert.deepEqual(fetched.splice(0).sort(), files);
  }
  await app.open("tab=draw");
  await app.open("size=40x30&step=3");
  await app.press("i");
  assert.deepEqual(fetched.splice(0), ["inspect"]);
  // The inspector numbers cells that are this large.
  await app.open("size=5x5&step=3");
  await app.press("e");
  assert.deepEqual(fetched.splice(0), ["layers", "edit"]);
  await app.open("shape=cube&size=3&step=end");
  assert.ok(fetched.includes("mesh"));
});

const SIGNS = {
  play: "#play-board",
  inspect: "#inspector li:visible",
  mesh: "#shape:has-text('Voronoi')",
};

for (const [part, use] of [
  ["play", (app) => app.open("tab=play")],
  ["inspect", (app) => app.press(".")],
  ["mesh", (app) => app.shape("voronoi")],
]) {
  scenario(
    `if ${part} fails to load, that is said and it can be tried again`,
    { expectErrors: true },
    async (app, page) => {
      await app.open("size=5x5&step=3");
      await page.route(`**/part-${part}.wasm`, (route) => route.abort(), { times: 1 });
      assert.match((await use(app)).error, /failed to load/);
      await app.open("size=6x6&step=3");
      assert.equal((await use(app)).error, null);
      await page.locator(SIGNS[part]).first().waitFor();
    },
  );
}

scenario(
  "a pane's menu does not open if the pane was closed while it loaded",
  async (app, page) => {
    await app.open("size=5x5&solve=bfs,dfs&step=end");
    const fetching = new Promise((hold) => page.route("**/part-previews.wasm", hold));
    await page.locator(".pick.solve").last().click();
    const route = await fetching;
    await page.getByRole("button", { name: "Close this pane" }).last().click();
    await route.continue();
    assert.equal((await app.settled()).panes.length, 1);
    assert.ok(await page.isHidden("#picker"));
  },
);

scenario(
  "if the inspector's numbers fail to load, each step does not ask again",
  { expectErrors: true },
  async (app, page) => {
    let asked = 0;
    await page.route("**/part-layers.wasm", (route) => {
      asked += 1;
      return route.abort();
    });
    await app.open("size=5x5&step=3");
    assert.match((await app.press("i")).error, /failed to load/);
    for (let step = 0; step < 3; step += 1) await app.press("ArrowRight");
    assert.equal(asked, 1);
  },
);
