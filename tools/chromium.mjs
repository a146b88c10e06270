// Starts the Chromium that ./dev found, or else Playwright's own.
import { createRequire } from "node:module";

const { chromium } = createRequire(new URL("../web/package.json", import.meta.url))(
  "playwright-core",
);

export const launchChromium = () =>
  chromium.launch({
    executablePath: process.env.CLEW_CHROMIUM || undefined,
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
