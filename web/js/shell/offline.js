// Has the service worker keep the whole site, so that it works without a connection.

/** The first maze gets the connection and the processor to itself. */
const DELAY_MS = 1000;

export function keepForOffline() {
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register("service-worker.js");
    } catch {
      // There is none on plain http, or where storage is blocked. The page works online as before.
    }
  }, DELAY_MS);
}
