// Bundles and packs the npm package: node tools/npm-package.mjs VERSION MODULES DIST
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { BUNDLES, PRINT_FONT } from "./libraries.mjs";
import { notices } from "./notices.mjs";

const [version, modules, dist] = process.argv.slice(2);
const root = fileURLToPath(new URL("../", import.meta.url));
const [web, folder] = [join(root, "web"), resolve(modules, "package")];
const { build } = createRequire(join(web, "package.json"))("esbuild");

/** @param {string} name */
function builtScript(name) {
  const bytes = readFileSync(name === "font.ttf" ? PRINT_FONT : join(modules, name));
  if (!name.endsWith(".js"))
    return `export default "${gzipSync(bytes, { level: 9 }).toString("base64")}";`;
  // It is always handed its WebAssembly, and a bundler would go looking for any file that it names.
  return bytes.toString().replaceAll(/new URL\("\w+\.wasm", ?import\.meta\.url\)/g, "null");
}

/** Gives the page's writers the package's modules and libraries, in place of the site's. */
const sources = {
  name: "sources",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(built|library):/ }, ({ path }) => ({
      path: path.split(":")[1],
      namespace: path.split(":")[0],
    }));
    onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: builtScript(path) }));
    onLoad({ filter: /./, namespace: "library" }, ({ path }) => ({
      contents: BUNDLES[path],
      resolveDir: web,
    }));
    onResolve({ filter: /^\.+\/(file-module|library)\.js$/ }, ({ path, importer }) =>
      importer.startsWith(join(web, "js"))
        ? { path: join(root, "npm/src", basename(path)) }
        : undefined,
    );
  },
};

rmSync(folder, { recursive: true, force: true });
await build({
  entryPoints: ["index", "bin", "helper"].map((name) => join(root, `npm/src/${name}.js`)),
  outdir: join(folder, "dist"),
  plugins: [sources],
  // Emscripten's script for the command asks for Node.js's modules with no prefix.
  external: ["node:*", "module"],
  bundle: true,
  splitting: true,
  minify: true,
  // Node.js prints the whole line on which an uncaught error was thrown.
  lineLimit: 1000,
  format: "esm",
  logLevel: "error",
});
for (const name of ["npm/README.md", "npm/index.d.ts", "LICENSE"])
  cpSync(join(root, name), join(folder, basename(name)));
writeFileSync(join(folder, "NOTICES.txt"), notices());
const manifest = JSON.parse(readFileSync(join(root, "npm/package.json"), "utf8"));
writeFileSync(
  join(folder, "package.json"),
  JSON.stringify({ name: manifest.name, version, ...manifest, private: undefined }, null, 2),
);
mkdirSync(dist, { recursive: true });
execFileSync("npm", ["pack", "--silent", "--pack-destination", resolve(dist)], { cwd: folder });
