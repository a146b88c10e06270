// The page's scripts, styles, fonts and libraries. It loads each library only on first use.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const web = fileURLToPath(new URL("../web/", import.meta.url));

const COPIES = {
  "font/inter-for-print.ttf": "@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf",
  "lib/d3.min.js": "d3/dist/d3.min.js",
  "lib/plot.umd.min.js": "@observablehq/plot/dist/plot.umd.min.js",
};

/** Each becomes one ES module, with only what the page uses. */
const BUNDLES = {
  "d3-force":
    'export { forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";',
  pdfkit:
    'export { default as PDFDocument } from "pdfkit"; export { create as readFont } from "fontkit";',
  hucre: 'export { readXlsx, writeXlsx } from "hucre/xlsx";',
  fflate: 'export { unzipSync, zipSync } from "fflate";',
  gifenc: 'export { GIFEncoder, applyPalette, quantize } from "gifenc/dist/gifenc.esm.js";',
  mediabunny:
    'export { BufferTarget, CanvasSource, getFirstEncodableVideoCodec, Mp4OutputFormat, Output, QUALITY_HIGH, WebMOutputFormat } from "mediabunny";',
  uqr: 'export { encode } from "uqr";',
};

const { build, transform } = createRequire(web)("esbuild");

/** @param {string} file A script. */
export const minified = async (file) =>
  (await transform(readFileSync(file), { format: "esm", minify: true, charset: "utf8" })).code;

/** Each of these is what one page or piece of markup links to. @param {string} folder */
export const addStyles = (folder) =>
  build({
    absWorkingDir: web,
    entryPoints: ["main", "page", "consent", "crossword", "own", "previews", "tools", "work"].map(
      (name) => `css/${name}.css`,
    ),
    outdir: resolve(folder, "css"),
    bundle: true,
    external: ["*.woff2", "*.svg"],
    minifyWhitespace: true,
    charset: "utf8",
    logLevel: "error",
  });

/** With only western Europe's letters, and the weights and features in use, Inter is half the size. */
function fontForScreen() {
  const whole = "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
  const characters = `${String.fromCodePoint(...Array(256).keys())}œŒ€‘’‚“”„–—…•−↑↓`;
  return createRequire(web)("subset-font")(readFileSync(join(web, whole)), characters, {
    targetFormat: "woff2",
    keepFeatures: ["kern", "tnum", "mark", "ccmp"],
    variationAxes: { wght: { min: 400, max: 700 } },
  });
}

/** Bundles the page's modules, split where they load on first use. @param {string} folder */
export const addScripts = (folder) =>
  build({
    absWorkingDir: web,
    entryPoints: {
      main: "js/main.js",
      "lab-worker": "js/lab/worker.js",
      "file-worker": "js/shell/files/worker.js",
    },
    outdir: resolve(folder, "js"),
    bundle: true,
    splitting: true,
    minify: true,
    sourcemap: true,
    format: "esm",
    charset: "utf8",
    logLevel: "error",
  });

/** @param {string} folder */
export async function addLibraries(folder) {
  for (const [to, from] of Object.entries(COPIES))
    cpSync(join(web, "node_modules", from), join(folder, to));
  writeFileSync(join(folder, "font/inter.woff2"), await fontForScreen());
  for (const [name, contents] of Object.entries(BUNDLES)) {
    await build({
      stdin: { contents, resolveDir: web },
      outfile: join(folder, "lib", `${name}.js`),
      bundle: true,
      minify: true,
      format: "esm",
      logLevel: "error",
    });
  }
}

const HEAVY_COPIES = {
  "quickjs.wasm": "@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm",
  "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
  "python_stdlib.zip": "pyodide/python_stdlib.zip",
};

/** The editor and the languages of users' code. A sandbox is sent each script whole. @param {string} folder */
export async function addHeavy(folder) {
  for (const [to, from] of Object.entries(HEAVY_COPIES))
    cpSync(join(web, "node_modules", from), join(folder, to));
  await build({
    absWorkingDir: web,
    entryPoints: {
      editor: "js/own/editor.js",
      javascript: "js/shell/code/sandbox/javascript.js",
      python: "js/shell/code/sandbox/python.js",
    },
    outdir: resolve(folder),
    bundle: true,
    external: ["node:*", "ws", "fs", "path", "crypto", "child_process"],
    loader: { ".py": "text" },
    minify: true,
    format: "esm",
    charset: "utf8",
    logLevel: "error",
  });
}
