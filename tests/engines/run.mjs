import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../../tools/serve.mjs";
import { Person } from "./person.mjs";

/** The browser's own process died. WebKitGTK's script engine does so now and then. */
export class BrowserCrash extends Error {}

/** Makes a test of each use, on a page of its own. */
export async function runIn(name, launch, uses) {
  const site = process.env.CLEW_SITE ?? fileURLToPath(new URL("../../build/site", import.meta.url));
  const { server, address } = await serve(site, 0);
  const browser = await launch();
  after(async () => {
    await browser.close();
    server.close();
  });
  const attempt = async (use) => {
    const page = await browser.newPage();
    try {
      await use(new Person(page, address));
      assert.deepEqual(await page.evaluate(() => window.faults), []);
    } finally {
      await page.close();
    }
  };
  for (const [title, use] of Object.entries(uses)) {
    test(`${name}: ${title}`, { timeout: 600_000 }, (context) =>
      attempt(use).catch((error) => {
        if (!(error instanceof BrowserCrash)) throw error;
        context.diagnostic(`The browser crashed, so this was tried once more. ${error.message}`);
        return attempt(use);
      }),
    );
  }
}
