import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../../tools/serve.mjs";
import { CHECKS, Visitor } from "./checks.mjs";

const puppeteer = createRequire(new URL("../../web/package.json", import.meta.url))(
  "puppeteer-core",
);

const { server, address } = await serve(
  fileURLToPath(new URL("../../build/site", import.meta.url)),
  0,
);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.CLEW_FIREFOX,
  headless: !process.env.DISPLAY,
  extraPrefsFirefox: { "webgl.force-enabled": true },
});
after(async () => {
  await browser.close();
  server.close();
});

for (const [name, check] of Object.entries(CHECKS)) {
  test(`version 1 in Firefox: ${name}`, async () => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    try {
      await check(new Visitor(page, address));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
