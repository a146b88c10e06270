// The size of the first load, and how soon it shows a moving maze on a slow phone.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../../tools/chromium.mjs";
import { serve } from "../../tools/serve.mjs";
import { withPages } from "./page.mjs";
import { median, table } from "./table.mjs";

export const download = () =>
  withPages(async (open) => {
    const row = table("First load, at most 450 KB gzipped", "Screen", "Files", "KB");
    for (const [screen, width] of [
      ["With the inspector closed", 1280],
      ["Wide, with it open", 1440],
    ]) {
      const responses = [];
      const page = await open(
        "",
        (fresh) => fresh.on("response", (response) => responses.push(response)),
        width,
      );
      await page.waitForLoadState("networkidle");
      const bodies = new Map();
      for (const response of responses) bodies.set(response.url(), await response.body());
      assert.ok([...bodies.keys()].some((url) => url.endsWith(".wasm")));
      const kilobytes =
        [...bodies.values()].reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
      row(kilobytes <= 450, screen, `${bodies.size}`, kilobytes);
    }
  });

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, serviceWorkers: "block" };
const NETWORK = { offline: false, latency: 50, downloadThroughput: 5e6 / 8, uploadThroughput: -1 };

/** Runs in the page: the time from the start of its load to the first frame after step 0. */
async function firstMove() {
  while (!Number(document.querySelector("#step")?.textContent))
    await new Promise(requestAnimationFrame);
  return performance.now();
}

export async function phone() {
  const row = table(
    "A moving maze within 2 s, on a phone that is 4 times slower, at 5 Mbit/s and 50 ms",
    ...["Median of 5, s", "Slowest, s"],
  );
  const { server, address } = await serve("build/site", 0, { "content-encoding": "gzip" });
  const browser = await launchChromium();
  const seconds = [];
  while (seconds.length < 5) {
    const page = await browser.newPage(PHONE);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(address, { waitUntil: "commit" });
    seconds.push((await page.evaluate(firstMove)) / 1000);
    await page.close();
  }
  row(median(seconds) <= 2, median(seconds), Math.max(...seconds));
  await browser.close();
  server.close();
}
