// Starts the Chromium that ./dev found, or else Playwright's own.
import { createRequire } from "node:module";

const { chromium } = createRequire(new URL("../web/package.json", import.meta.url))(
  "playwright-core",
);

/** Mesa draws in software four times as fast as Chromium's own SwiftShader. */
export const QUICKEST_DRAWING = process.env.CLEW_MESA
  ? ["--enable-gpu", "--ignore-gpu-blocklist", "--use-gl=angle", "--use-angle=gles-egl"]
  : [];

export const launchChromium = (flags = []) =>
  chromium.launch({
    executablePath: process.env.CLEW_CHROMIUM || undefined,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      ...flags,
    ],
  });
