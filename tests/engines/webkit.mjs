// WebKitGTK, the nearest thing to Safari that runs on Linux, by classic WebDriver. Its pages have the
// few calls that those of Playwright and Puppeteer have in common.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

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
    close: () => send("", undefined, "DELETE"),
  };
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(process.env.CLEW_WEBKIT, [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
  });
  const request = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const isUp = () => request("/status", undefined, "GET").then(Boolean, () => false);
  for (let tries = 0; tries < 100 && !(await isUp()); tries += 1) await sleep(100);
  return {
    /** Each is a browser of its own, which keeps nothing. */
    async newPage() {
      const { sessionId } = await request("/session", { capabilities: {} });
      const send = (path, ...rest) => request(`/session/${sessionId}${path}`, ...rest);
      await send("/window/rect", { width: 1100, height: 760 });
      return pageOf(send);
    },
    close: () => driver.kill(),
  };
}
