// Gathers the static site: node tools/gather.mjs MODULES SITE
// All but the pages lies in one folder named after its contents, so that no cache can mix the files
// of two deployments.
import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { addHeavy, addLibraries, addScripts, addStyles, minified } from "./libraries.mjs";
import { notices } from "./notices.mjs";
import { plainPages } from "./pages.mjs";

const [modules, site] = process.argv.slice(2);
const address = process.env.CLEW_ADDRESS;
const root = fileURLToPath(new URL("../", import.meta.url));
const web = join(root, "web");

/** Markup that is fetched on first use. */
const FRAGMENTS = [
  "book",
  "crossword",
  "export",
  "lesson",
  "open",
  "outline",
  "own",
  "tools",
  "work",
].map((name) => `${name}.html`);
const ASSETS = [
  "css/down.svg",
  "icon.svg",
  "icons.svg",
  "courses.json",
  "themes.json",
  ...FRAGMENTS,
];
/** Files in this folder are too heavy for every visitor, so the service worker keeps each on first use. */
const HEAVY = "heavy";

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort();

/** @type {(text: string, old: string | RegExp, replacement: string) => string} */
function replaced(text, old, replacement) {
  const result = text.replace(old, replacement);
  if (result === text) throw new Error(`${old} is no longer in the page's source`);
  return result;
}

const draft = join(site, "assets");
rmSync(site, { recursive: true, force: true });
for (const name of ASSETS) cpSync(join(web, name), join(draft, name), { recursive: true });
for (const file of filesIn(modules).filter((name) => !/(\.txt|\.js|part-bench\.wasm)$/.test(name)))
  cpSync(file, join(draft, relative(modules, file)));
writeFileSync(join(draft, "engine.js"), await minified(join(modules, "engine.js")));
await Promise.all([
  addScripts(draft),
  addStyles(draft),
  addLibraries(draft),
  addHeavy(join(draft, HEAVY)),
]);

const [page, worker] = ["index.html", "service-worker.js"].map((name) =>
  readFileSync(join(web, name), "utf8"),
);
const hash = createHash("sha256").update(page + worker);
for (const file of filesIn(draft)) hash.update(relative(draft, file)).update(readFileSync(file));
const assets = `assets-${hash.digest("hex").slice(0, 12)}`;
renameSync(draft, join(site, assets));

/** @type {(markup: string, up?: string) => string} */
const pointedAtAssets = (markup, up = "") =>
  replaced(
    markup,
    /\b(href|src)="(?=css\/|js\/|font\/|engine\.|icons?\.svg)/g,
    `$1="${up}${assets}/`,
  );

/** Many apps show a link's picture only if its address is whole. @param {string} markup */
const withWholeAddress = (markup) =>
  markup.replace(/"[./]*preview\.png"/, (path) =>
    address ? `"${new URL("preview.png", address.replace(/\/?$/, "/"))}"` : path,
  );
for (const fragment of FRAGMENTS.map((name) => join(site, assets, name)))
  writeFileSync(fragment, pointedAtAssets(readFileSync(fragment, "utf8")));

// Nearly all of the first load's script is in one chunk, which need not wait for main.js. The module
// gets no such hint, since WebKit would download it twice.
const [chunk] = readFileSync(join(site, assets, "js/main.js"), "utf8").match(/chunk-\w+\.js/) ?? [];
const hinted = replaced(page, "<script ", `<link rel="modulepreload" href="js/${chunk}">\n    $&`);

const pages = {
  "index.html": pointedAtAssets(hinted),
  // A browser complains of autofocus in a frame.
  "embed.html": replaced(pointedAtAssets(hinted), "<body ", "<body data-embed ").replaceAll(
    " autofocus",
    "",
  ),
};
const files = filesIn(join(site, assets))
  .map((file) => relative(site, file))
  .filter((file) => !file.startsWith(`${assets}/${HEAVY}/`) && !file.endsWith(".map"));
const plain = Object.entries(await plainPages(modules)).map(([name, text]) => [
  name,
  pointedAtAssets(text, name.includes("/") ? "../" : ""),
]);
const contents = JSON.stringify({ assets, pages: Object.keys(pages), files });
for (const [name, text] of Object.entries({
  ...pages,
  ...Object.fromEntries(plain),
  "service-worker.js": replaced(worker, /const SITE = .*/, `const SITE = ${contents};`),
  "LICENSE.txt": readFileSync(join(root, "LICENSE")),
  "NOTICES.txt": notices(),
})) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), name.endsWith(".html") ? withWholeAddress(text) : text);
}
cpSync(join(root, "docs/images/watch.png"), join(site, "preview.png"));
for (const name of ["clew.d.ts", "scene.schema.json"]) cpSync(join(web, name), join(site, name));
