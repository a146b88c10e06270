// Opens the built site in Chromium, and reads what is on its canvas.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchChromium, QUICKEST_DRAWING } from "../../tools/chromium.mjs";
import { serve } from "../../tools/serve.mjs";

const require = createRequire(new URL("../../web/package.json", import.meta.url));
const { PNG } = require("pngjs");

/** A package that the page or its tests depend on. */
export const fromWeb = require;

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** What the native command prints. */
export const command = (words, input) =>
  execFileSync(fromRoot("build/native/clew"), words, { input, stdio: "pipe", maxBuffer: Infinity });

/** A link's maze, as the native command gives it. */
export const graphOf = (link) =>
  JSON.parse(command(["generate", "--link", link, "--format", "graph", "--solution"]));

const { server, address } = await serve(process.env.CLEW_SITE ?? fromRoot("build/site"), 0, {
  // As a header, the page's own policy binds its Workers too.
  "content-security-policy": readFileSync(fromRoot("build/site/index.html"), "utf8").match(
    /Policy" content="(.+?)"/,
  )[1],
});
const browser = await launchChromium(QUICKEST_DRAWING);
after(async () => {
  await browser.close();
  server.close();
});

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** A screenshot of one pane's maze. */
class Picture {
  constructor(buffer) {
    Object.assign(this, PNG.sync.read(buffer));
  }

  at(x, y) {
    const index = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [...this.data.subarray(index, index + 3)];
  }

  /** The places of the pixels that pass a test, or are within a little of a colour. */
  find(wanted) {
    const passes = typeof wanted === "function" ? wanted : (pixel) => isNear(pixel, wanted);
    const places = [];
    for (let y = 0; y < this.height; y += 1) {
      for (let x = 0; x < this.width; x += 1) if (passes(this.at(x, y))) places.push([x, y]);
    }
    return places;
  }

  count(wanted) {
    return this.find(wanted).length;
  }

  centreOf(colour) {
    const places = this.find(colour);
    assert.ok(places.length > 0, `no pixel is ${colour}`);
    const mean = (axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
    return { x: mean(0) + 0.5, y: mean(1) + 0.5 };
  }

  equals(other) {
    return this.data.equals(other.data);
  }
}

export const isNear = (a, b, tolerance = 6) =>
  a.every((value, i) => Math.abs(value - b[i]) <= tolerance);

class App {
  constructor(page, site) {
    this.page = page;
    this.address = site;
  }

  async open(fragment) {
    await this.page.goto(`${this.address}#${fragment}`);
    return this.settled();
  }

  /** Another tab of the same browser. */
  async another(fragment) {
    const other = new App(await this.page.context().newPage(), this.address);
    await other.open(fragment);
    return other;
  }

  /** The state, once input has been handled and what it asked for is on screen. */
  async settled() {
    await this.page.waitForFunction(() => window.clew);
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return this.until((state) => !state.busy);
  }

  async until(condition) {
    for (const end = Date.now() + 60_000; Date.now() < end; await this.page.waitForTimeout(15)) {
      const state = await this.page.evaluate(() => window.clew.state());
      if (condition(state)) return state;
    }
    throw new Error(`Gave up waiting for ${condition}`);
  }

  async click(name) {
    await this.page.getByRole("button", { name, exact: true }).first().click();
    return this.settled();
  }

  async press(...keys) {
    const { keyboard } = this.page;
    // Sent together, so that on a busy machine a tap does not become a hold.
    for (const key of keys)
      await (/.\+./.test(key)
        ? keyboard.press(key)
        : Promise.all([keyboard.down(key), keyboard.up(key)]));
    return this.settled();
  }

  async type(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    return this.press("Enter");
  }

  async choose(pane, role, id) {
    await this.page.locator(`.pick.${role}`).nth(pane).click();
    await this.page.locator(`#picker [data-id="${id}"]`).click();
    return this.settled();
  }

  async shape(id) {
    await this.page.locator("#shape").click();
    await this.page.locator(`#picker [data-id="${id}"]`).click();
    return this.settled();
  }

  /** Presses a button, or ticks a box, in the View menu. */
  async view(name) {
    await this.click("View");
    const menu = this.page.locator("#view");
    await menu
      .getByRole("button", { name, exact: true })
      .or(menu.getByLabel(name, { exact: true }))
      .click();
    return this.press("Escape");
  }

  /** Where a cell's middle is on the page, in a maze of squares or tiles. */
  async cell(x, y, pane = 0) {
    const [{ panes }, start, goal] = [
      await this.settled(),
      await this.marker("start", pane),
      await this.marker("goal", pane),
    ];
    const [from, to] = [panes[pane].start, panes[pane].goal].map((place) =>
      place.split(",").map(Number),
    );
    const size = (goal.x - start.x) / (to[0] - from[0]);
    return { x: start.x + (x - from[0]) * size, y: start.y + (y - from[1]) * size, size };
  }

  /** The file that a button downloads. */
  async download(name) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 120_000 }),
      this.page.getByRole("button", { name, exact: true }).click(),
    ]);
    return Object.assign(readFileSync(await file.path()), { name: file.suggestedFilename() });
  }

  async touchEvent(type, ...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Sends real touches through a list of points. */
  async touch(...points) {
    for (const [index, point] of points.entries())
      await this.touchEvent(index === 0 ? "touchStart" : "touchMove", point);
    await this.touchEvent("touchEnd");
  }

  /** The items in Your work, newest first, each as its name and its summary. */
  async work(list = "#work-items") {
    await this.showWork();
    const items = await this.page
      .locator(`${list} li`)
      .evaluateAll((all) =>
        all.map(
          (item) =>
            `${item.querySelector("input").value}: ${item.querySelector(".note").textContent}`,
        ),
      );
    await this.press("Escape");
    return items;
  }

  async showWork() {
    await this.click("Open");
    await this.page.locator("dialog[open] .show-work").click();
    await this.page.locator("#work[open]").waitFor();
    const deleted = this.page.locator("#work-deleted:not([open]) summary:visible");
    if ((await deleted.count()) > 0) await deleted.click();
    await this.settled();
  }

  async openWork(name) {
    await this.showWork();
    return this.click(`Open ${name}`);
  }

  fields() {
    return Object.fromEntries(new URLSearchParams(new URL(this.page.url()).hash.slice(1)));
  }

  box(pane = 0) {
    return this.page.locator(".viewport:visible").nth(pane).boundingBox();
  }

  async picture(pane = 0) {
    return new Picture(await this.page.screenshot({ clip: await this.box(pane) }));
  }

  /** The theme's colours, by their names in web/css/theme.css. */
  async colours() {
    const read = (names) =>
      names.map((name) => getComputedStyle(document.body).getPropertyValue(`--maze-${name}`));
    const names = [
      "ground",
      "floor",
      "line",
      "frontier",
      "trail",
      "path",
      "start",
      "goal",
      "early",
      "active",
      "head",
      "sky",
      "horizon",
    ];
    const values = await this.page.evaluate(read, names);
    return Object.fromEntries(
      names.map((name, i) => [name, [...Buffer.from(values[i].slice(1), "hex")]]),
    );
  }

  /** Where a marker is on the page. */
  async marker(name, pane = 0) {
    const [box, picture] = [await this.box(pane), await this.picture(pane)];
    const { x, y } = picture.centreOf((await this.colours())[name]);
    const scale = box.width / picture.width;
    return { x: box.x + x * scale, y: box.y + y * scale };
  }
}

/** A test with a page of its own, which also fails on any error, breach of policy or request elsewhere. */
export function scenario(name, ...rest) {
  const body = rest.pop();
  const { expectErrors, site = address, elsewhere, skip, ...options } = rest[0] ?? {};
  test(name, { skip, timeout: process.env.CLEW_MONKEY_ACTIONS ? Infinity : 600_000 }, async () => {
    const context = await browser.newContext({
      viewport: { width: 1100, height: 640 },
      colorScheme: "dark",
      serviceWorkers: "block",
      ...options,
    });
    const page = await context.newPage();
    const faults = [];
    context.on("weberror", (thrown) => {
      if (!expectErrors) faults.push(thrown.error().stack ?? thrown.error().message);
    });
    context.on("console", (message) => {
      const isFault = message.type() === "error" || /GL_INVALID|INVALID_/.test(message.text());
      if (isFault && !expectErrors) faults.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (/^http/.test(url) && !url.startsWith(site) && !elsewhere?.test(url)) faults.push(url);
    });
    try {
      await body(new App(page, site), page, faults);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
