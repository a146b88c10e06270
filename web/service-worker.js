// Keeps one whole deployment of the site. Its assets lie in a folder named after their contents, so
// a page can only ever ask for the files that it was built with.

/** tools/gather.mjs fills this in. @type {{ assets: string, pages: string[], files: string[] }} */
const SITE = { assets: "", pages: [], files: [] };

/** On a connection that is slower than this, the kept page is shown. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of Clew may share an origin.
const family = `clew ${scope} `;
const cacheName = family + SITE.assets;

async function install() {
  const pages = await Promise.all(SITE.pages.map((page) => fetch(page, { cache: "reload" })));
  for (const page of pages) {
    if (!page.ok || !(await page.clone().text()).includes(SITE.assets))
      throw new Error("The host is between two deployments. The next visit will try again.");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(SITE.files);
  for (const [index, { body, headers }] of pages.entries()) {
    // A copy, since a response that was redirected cannot answer a navigation.
    await cache.put(SITE.pages[index], new Response(body, { headers }));
  }
}

/** This happens once no page is using the last worker, and so none needs its files. */
async function activate() {
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  // They are in order of age, and a newer one may be installing.
  for (const name of names.slice(0, Math.max(names.indexOf(cacheName), 0)))
    await caches.delete(name);
  await worker.clients.claim();
}

/**
 * The newest deployment if the host answers, and else the one that is kept.
 * @param {Request} request
 * @param {string} page
 */
async function answerPage(request, page) {
  const fresh = fetch(request, { cache: "no-cache" });
  const first = await Promise.race([
    fresh.catch(() => undefined),
    /** @type {Promise<undefined>} */ (new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))),
  ]);
  if (first && first.status < 500) return first;
  return (await caches.match(page, { cacheName }).catch(() => undefined)) ?? fresh;
}

/**
 * A heavy file was not fetched on installing, and is kept when it is first asked for.
 * @param {FetchEvent} event
 */
async function answerAsset(event) {
  const { request } = event;
  const kept = await caches.match(request, { ignoreVary: true }).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.status === 200 && request.url.includes("/heavy/")) {
    const copy = response.clone();
    // It may be a newer deployment's, whose worker is waiting.
    const [assets] = request.url.slice(scope.length).split("/");
    event.waitUntil(caches.open(family + assets).then((cache) => cache.put(request, copy)));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  // Some hosts drop the extension.
  const page = SITE.pages.find((name) => [path, `${path || "index"}.html`].includes(name));
  if (page) event.respondWith(answerPage(request, page));
  else if (path.startsWith("assets-")) event.respondWith(answerAsset(event));
});
