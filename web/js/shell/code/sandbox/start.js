// The first thing that runs in a sandbox. The page sends it as text, so it can import nothing.

/** @import { Runner } from "./runner.js" */

export function startSandbox() {
  /** @param {() => unknown} attempt */
  const isAllowed = async (attempt) => {
    try {
      await attempt();
      return true;
    } catch {
      return false;
    }
  };

  /** What this browser has failed to keep from it, if anything. */
  const breach = async () => {
    if (self.origin !== "null") return "an origin of its own";
    if (await isAllowed(() => indexedDB.deleteDatabase("none"))) return "no storage";
    if (await isAllowed(() => caches.keys())) return "no cache";
    // The policy that refuses this is the one that refuses other hosts.
    if (await isAllowed(() => Function(""))) return "the page's Content-Security-Policy";
    return "";
  };

  onmessage = async (/** @type {MessageEvent<ArrayBuffer[]>} */ { data: [script, ...files] }) => {
    const lacking = await breach();
    if (lacking) {
      const cause = `This browser cannot run code safely, so Clew does not run it. The code's Worker must have ${lacking}.`;
      return postMessage({ cause });
    }
    /** @type {{ load(files: ArrayBuffer[]): Promise<Runner> }} */
    let language;
    try {
      language = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    } catch {
      return postMessage({});
    }
    try {
      const run = await language.load(files);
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
