// WebKitGTK, the nearest thing to Safari that runs on Linux, by classic WebDriver. Its pages have the
// few calls that those of Playwright and Puppeteer have in common.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { BrowserCrash } from "./run.mjs";

const KEYS = {
  Backspace: "\ue003",
  Tab: "\ue004",
  Enter: "\ue006",
  Escape: "\ue00c",
  End: "\ue010",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function pageOf(send) {
  const act = (type, ...actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  const press = (name) =>
    act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] ?? name })));
  return {
    goto: (url) => send("/url", { url }),
    evaluate: (work, argument) =>
      send("/execute/sync", { script: `return (${work})(arguments[0])`, args: [argument ?? null] }),
    mouse: {
      move: (x, y) => act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
      down: () => act("pointer", { type: "pointerDown", button: 0 }),
      up: () => act("pointer", { type: "pointerUp", button: 0 }),
    },
    keyboard: {
      press,
      async type(text) {
        for (const letter of text) await press(letter);
      },
    },
    screenshot: async () => Buffer.from(await send("/screenshot", undefined, "GET"), "base64"),
  };
}

/** What the driver says when the page's process ends during a script, or between two. */
const CRASH = /Could not parse script result|page crash/;
const START_MS = 30_000;
const STARTS = 3;

/** A browser that keeps nothing, with a driver of its own: one that is used again can hang. */
async function startBrowser() {
  const port = await freePort();
  const driver = spawn(process.env.CLEW_WEBKIT, [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
    detached: true, // In a group of its own, so that the browser ends with it.
  });
  const close = () => process.kill(-driver.pid, "SIGKILL");
  const request = async (path, body, method = "POST", signal = undefined) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    if (response.ok) return value;
    const Fault = CRASH.test(value.message) ? BrowserCrash : Error;
    throw new Fault(`${path}: ${value.error} ${value.message}`);
  };
  try {
    const isUp = () => request("/status", undefined, "GET").then(Boolean, () => false);
    for (let tries = 0; tries < 100 && !(await isUp()); tries += 1) await sleep(100);
    const deadline = AbortSignal.timeout(START_MS);
    const { sessionId } = await request("/session", { capabilities: {} }, "POST", deadline);
    const send = (path, ...rest) => request(`/session/${sessionId}${path}`, ...rest);
    await send("/window/rect", { width: 1100, height: 760 }, "POST", deadline);
    return { ...pageOf(send), close };
  } catch (error) {
    close();
    throw error;
  }
}

export function launchWebKit() {
  return {
    async newPage() {
      // The driver now and then misses that its browser has started or ended, and waits for ever.
      for (let start = 1; start < STARTS; start += 1) {
        const page = await startBrowser().catch(() => undefined);
        if (page) return page;
      }
      return startBrowser();
    },
    close() {},
  };
}
