// The limits on users' code, and its isolation, in any browser.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { STARTERS } from "../../web/js/own/starters.js";

/** Runs each source in a pane of its own, beside breadth-first search. */
async function race(person, language, sources, size = "6x5") {
  await person.page.evaluate((scene) => window.clew.load(scene), {
    size,
    step: "end",
    solve: ["bfs", ...sources.map((_, index) => `own:n=${index + 1}`)],
    code: sources.map((source) => ({ name: "Mine", language, source })),
  });
  const [builtIn, ...own] = (await person.rested()).panes;
  assert.equal(builtIn.outcome, "solved");
  return own;
}

const LIMITS = {
  js: [
    ["function solve() {\n  for (;;) try { for (;;); } catch {}\n}", /limit of .* (lines|seconds)/],
    ["function solve(maze) {\n  return solve(maze) + 1;\n}", /deeper than the limit/],
    ["function solve() {\n  for (const all = []; ; ) all.push(new ArrayBuffer(1e7));\n}", /256 MB/],
    ["function solve() {\n  for (;;) console.log('x'.repeat(99));\n}", /printed .* 1,000,000/],
  ],
  python: [
    ["def solve(maze):\n    while True: pass", /limit of .* (lines|seconds)/],
    ["def solve(maze):\n    return solve(maze) + 1", /deeper than the limit/],
    ["def solve(maze):\n    while True: print('x' * 99)", /printed .* 1,000,000/],
    ["def solve(maze, all=[]):\n    while True: all.append(bytearray(10**7))", /256 MB/],
  ],
};

const limitsOf = (language) => async (person) => {
  await person.arrive();
  const [{ outcome }] = await race(person, language, [STARTERS.solve[language]]);
  assert.equal(outcome, "solved");
  for (const [source, message] of LIMITS[language]) {
    const [own] = await race(person, language, [source]);
    assert.deepEqual([own.outcome, own.failure.line], ["gave-up", 2], source);
    assert.match(own.failure.message, message);
    assert.equal((await person.shownScene()).code[0].source, source);
  }
};

/** Stands for an interpreter that code has broken out of. It runs in the Worker itself. */
async function breakOut(other) {
  const attempts = {
    fetch: () => fetch(other, { mode: "no-cors" }),
    import: () => import(`${other}module.js`),
    socket: () =>
      new Promise((onopen, onerror) => {
        Object.assign(new WebSocket(other.replace("http", "ws")), { onopen, onerror });
      }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", other, false);
      request.send();
    },
    worker: () =>
      new Promise((resolve, reject) => {
        const script = `fetch("${other}", { mode: "no-cors" }).then(() => 1, () => 0).then((did) => postMessage(did))`;
        const worker = new Worker(`data:text/javascript,${script}`);
        worker.onmessage = ({ data }) => (data ? resolve() : reject());
        worker.onerror = (event) => reject(event.preventDefault());
      }),
    database: () => indexedDB.open("clew"),
    cache: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    page: () => self.parent.document,
  };
  const allowed = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try {
      await attempt();
      allowed.push(name);
    } catch {
      // As it should be.
    }
  }
  try {
    new BroadcastChannel("listening").postMessage("from the sandbox");
  } catch {
    // Some browsers give an opaque origin no channels at all.
  }
  const message = `Tried ${Object.keys(attempts).length}. Allowed: ${allowed.join() || "none"}`;
  postMessage({
    isReady: true,
    result: JSON.stringify({ failure: { message } }),
    events: new ArrayBuffer(0),
  });
}

export const SANDBOX = {
  "JavaScript ends at each limit, and names it": limitsOf("js"),
  "Python ends at each limit, and names it": limitsOf("python"),

  async "links with code give their mazes and runs for good"(person) {
    await person.arrive();
    const corpus = JSON.parse(readFileSync(new URL("../fixtures/v2/code.json", import.meta.url)));
    for (const [link, expected] of Object.entries(corpus)) {
      await person.open(link);
      if (await person.page.evaluate(() => document.querySelector(".consent") !== null))
        await person.click("button|Run this Python");
      assert.deepEqual(await person.runs(), expected, link);
    }
  },

  async "code that its interpreter cannot interrupt is ended too"(person) {
    await person.arrive();
    const source = "import itertools\ndef solve(maze):\n    sum(itertools.repeat(1))";
    const [own] = await race(person, "python", [source]);
    assert.equal(own.outcome, "gave-up");
    assert.match(own.failure.message, /limit of 7 seconds/);
  },

  async "even its Worker can reach no other host, storage, cache or page"(person) {
    let calls = 0;
    const other = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
    other.on("connection", () => (calls += 1));
    await once(other, "listening");
    try {
      await person.arrive();
      const script = `onmessage = () => (${breakOut})("http://127.0.0.1:${other.address().port}/");`;
      await person.page.evaluate((text) => {
        const { fetch } = window;
        window.fetch = async (address, options) =>
          String(address).endsWith("heavy/javascript.js")
            ? new Response(text)
            : fetch(address, options);
        window.channel = new BroadcastChannel("listening");
        window.channel.onmessage = ({ data }) => window.faults.push(data);
      }, script);
      const [own] = await race(person, "js", ["function solve() {}"]);
      assert.equal(own.failure.message, "Tried 9. Allowed: none");
      assert.equal(calls, 0);
      assert.deepEqual(await person.page.evaluate(() => window.faults), []);
    } finally {
      other.close();
      other.closeAllConnections();
    }
  },

  async "one pane's code cannot leave anything for another's, and has no clock"(person) {
    await person.arrive();
    const sources = {
      js: [
        "function solve() { Object.prototype.left = 1; throw Error(({}).left); }",
        "function solve() { throw Error([({}).left, typeof fetch, Date.now(), +new Date()]); }",
      ],
      python: [
        "import math\ndef solve(maze):\n    math.left = 1\n    raise Exception(math.left)",
        "import js, math, time\ndef solve(maze):\n    raise Exception(hasattr(math, 'left'), hasattr(js, 'fetch'), time.time())",
      ],
    };
    const said = async (language) =>
      (await race(person, language, sources[language])).map(({ failure }) => failure.message);
    assert.deepEqual(await said("js"), ["Error: 1", "Error: ,undefined,0,0"]);
    assert.deepEqual(await said("python"), ["Exception: 1", "Exception: (False, False, 0.0)"]);
  },
};
