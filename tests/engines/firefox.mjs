// Firefox, by WebDriver BiDi.
import { createRequire } from "node:module";

const require = createRequire(new URL("../../web/package.json", import.meta.url));

export async function launchFirefox() {
  const browser = await require("puppeteer-core").launch({
    browser: "firefox",
    executablePath: process.env.CLEW_FIREFOX,
    headless: !process.env.DISPLAY,
    defaultViewport: { width: 1100, height: 700 },
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  return {
    /** With storage of its own. */
    async newPage() {
      const context = await browser.createBrowserContext();
      return Object.assign(await context.newPage(), { close: () => context.close() });
    },
    close: () => browser.close(),
  };
}
