// A sandbox's Worker. It makes sure that it is isolated before it takes any code.

/** @import { Runner } from "./runner.js" */

/** @param {RegExp} names */
function removeGlobals(names) {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope))
      if (names.test(name)) Reflect.deleteProperty(scope, name);
  }
}

/** @param {() => unknown} attempt */
function isAllowed(attempt) {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

/** What this browser has failed to give it, if anything. */
function lacking() {
  if (self.origin !== "null") return "an origin of its own";
  if (isAllowed(() => indexedDB.deleteDatabase("none"))) return "no storage";
  if ("caches" in self) return "no cache";
  // The policy that refuses this is the one that refuses other hosts.
  if (isAllowed(() => Function(""))) return "the page's Content-Security-Policy";
  return "";
}

/**
 * The first message has the language's files, and each later one an order.
 * @param {(files: ArrayBuffer[]) => Promise<Runner>} load
 */
export function serve(load) {
  // WebKit gives it a cache, though not the site's.
  removeGlobals(/^caches$/);
  onmessage = async ({ data: files }) => {
    if (lacking()) {
      const cause = `This browser cannot run code safely, so Clew does not run it. The code's Worker must have ${lacking()}.`;
      return postMessage({ cause });
    }
    try {
      const run = await load(files);
      // The policy refuses other hosts. Without these, code cannot send to the site's own either.
      removeGlobals(
        /^(fetch|XMLHttpRequest|EventSource|importScripts|FontFace|fonts|Web(Socket|Transport).*|.*Worker)$/,
      );
      // Each interpreter reads the time from here, so a run is the same whenever it happens.
      Date.now = performance.now = Date.prototype.getTimezoneOffset = () => 0;
      onmessage = ({ data }) => {
        const answer = run(data);
        postMessage(answer, { transfer: [answer.events] });
      };
      postMessage({ isReady: true });
    } catch (error) {
      postMessage({ cause: `This browser could not start the language: ${error}` });
    }
  };
}
