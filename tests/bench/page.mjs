// Drives the page in Chromium, and measures the time of its tasks and the size of its memory.
import assert from "node:assert/strict";
import { launchChromium } from "../../tools/chromium.mjs";
import { serve } from "../../tools/serve.mjs";

/** Runs in the page before its own scripts, and times every way that the browser calls into them. */
function instrument() {
  const probe = { tasks: [], frames: [], owed: 0, draws: 0, memory: () => 0, frame: null };
  window.probe = probe;
  const timing = (callback, isFrame) =>
    function (...parameters) {
      const start = performance.now();
      try {
        return callback.apply(this, parameters);
      } finally {
        const time = performance.now() - start;
        probe.tasks.push(time);
        // A frame's work is its own task, and every other since the frame before.
        probe.owed += time;
        if (isFrame) probe.frames.push(probe.owed);
        if (isFrame) probe.owed = 0;
      }
    };
  probe.timed = (action) => timing(action)();

  probe.frame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => probe.frame(timing(callback, true));
  const later = setTimeout;
  window.setTimeout = (callback, ...rest) => later(timing(callback), ...rest);
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const ours = this === window || this instanceof Node;
    listen.call(
      this,
      type,
      ours && typeof listener === "function" ? timing(listener) : listener,
      options,
    );
  };
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...parameters) {
    probe.draws += 1;
    drawArrays.apply(this, parameters);
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...parameters) => {
    const result = await instantiateStreaming(...parameters);
    const memory = Object.values(result.instance.exports).find((one) => one.buffer);
    probe.memory = () => memory.buffer.byteLength;
    return result;
  };
  probe.reset = () => Object.assign(probe, { tasks: [], frames: [], draws: 0, owed: 0 });
  probe.afterFrame = () => new Promise(probe.frame);
}

/** Gives a function a way to open fresh pages, and tidies up after it. */
export async function withPages(use) {
  const { server, address } = await serve("build/site", 0);
  const browser = await launchChromium();
  let page;
  const open = async (fragment, prepare = () => {}, width = 1280) => {
    await page?.close();
    page = await browser.newPage({
      viewport: { width, height: 720 },
      serviceWorkers: "block",
    });
    page.on("pageerror", (error) => assert.fail(error));
    await page.addInitScript(instrument);
    prepare(page);
    await page.goto(`${address}#${fragment}`);
    await settled(page);
    return page;
  };
  try {
    await use(open);
  } finally {
    await browser.close();
    server.close();
  }
}

/** Waits for the page's own sign, since asking it for its state would add work of ours. */
export const settled = (page) =>
  page.waitForSelector('#stage[aria-busy="false"]', { state: "attached", timeout: 300_000 });

/** Loads a scene as a task of the page's, and waits until it is shown. */
export async function load(page, scene) {
  assert.ok(await page.evaluate((json) => window.probe.timed(() => window.clew.load(json)), scene));
  await page.evaluate(() => window.probe.afterFrame());
  await settled(page);
}

export const readProbe = (page) =>
  page.evaluate(() => {
    const { tasks, frames, draws, memory } = window.probe;
    return { tasks, frames, draws, memory: memory() };
  });
export const resetProbe = (page) => page.evaluate(() => void window.probe.reset());
