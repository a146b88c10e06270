// The least of a browser that the page's modules need. Import it before them.

/** What is stored, whether writes fail, and the address of the latest download. */
export const browser = { local: new Map(), items: new Map(), isFull: false, download: "" };

const full = () => new DOMException("", "QuotaExceededError");
const nothing = () => {};

const element = () => ({
  setAttribute: (name, value) => name === "href" && (browser.download = value),
  appendChild: (child) => child,
  append: nothing,
  addEventListener: nothing,
  click: nothing,
  remove: nothing,
});

function request(result) {
  const made = { result, addEventListener: nothing };
  setImmediate(() => made.onsuccess());
  return made;
}

function transaction() {
  const changes = [];
  const made = {
    objectStore: (name) => ({
      getAll: () => request(name === "items" ? structuredClone([...browser.items.values()]) : []),
      put: (item) => changes.push(["set", item.key, structuredClone(item)]),
      delete: (key) => changes.push(["delete", key]),
    }),
    commit() {
      if (browser.isFull) made.error = full();
      else for (const [method, ...given] of changes) browser.items[method](...given);
      setImmediate(() => (made.error ? made.onabort() : made.oncomplete()));
    },
  };
  return made;
}

const globals = {
  addEventListener: nothing,
  matchMedia: nothing,
  HTMLElement: Object,
  document: { createElement: element, createElementNS: element, querySelector: element },
  indexedDB: { open: () => request({ transaction, close: nothing }) },
  localStorage: {
    getItem: (name) => browser.local.get(name) ?? null,
    setItem(name, text) {
      if (browser.isFull) throw full();
      browser.local.set(name, text);
    },
  },
};
// Node has its own setter for some of these.
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value });
