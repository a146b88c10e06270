// The page's scripts, styles, fonts and libraries. It loads each library only on first use.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const web = fileURLToPath(new URL("../web/", import.meta.url));

export const PRINT_FONT = join(
  web,
  "node_modules/@expo-google-fonts/inter/500Medium/Inter_500Medium.ttf",
);

const COPIES = {
  "lib/d3.min.js": "d3/dist/d3.min.js",
  "lib/plot.umd.min.js": "@observablehq/plot/dist/plot.umd.min.js",
};

/** Each becomes one ES module, with only what the page uses. */
export const BUNDLES = {
  "d3-force":
    'export { forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";',
  pdfkit:
    'export { default as PDFDocument } from "pdfkit"; export { create as readFont } from "fontkit";',
  hucre: 'export { readXlsx, writeXlsx } from "hucre/xlsx";',
  fflate: 'export { unzipSync, zipSync } from "fflate";',
  gifenc: 'export { GIFEncoder, applyPalette, quantize } from "gifenc/dist/gifenc.esm.js";',
  mediabunny:
    'export { BufferTarget, CanvasSource, getFirstEncodableVideoCodec, Mp4OutputFormat, Output, QUALITY_HIGH, WebMOutputFormat } from "mediabunny";',
  marked: 'export { lexer } from "marked";',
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
    entryPoints: [
      "main",
      "page",
      "book",
      "consent",
      "crossword",
      "lesson",
      "own",
      "previews",
      "tools",
      "work",
    ].map((name) => `css/${name}.css`),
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

/**
 * esbuild makes a chunk for each set of entries that share some code, which would put the first load
 * in dozens of small files. If every later script imports all of it, it is one.
 * @param {object} options For esbuild.
 */
async function firstLoadAsOne(options) {
  const { metafile } = await build({ ...options, write: false, metafile: true });
  const first = new Set(["js/main.js"]);
  for (const name of first) {
    for (const { path, kind } of metafile.inputs[name].imports)
      if (kind === "import-statement") first.add(path);
  }
  // Not main.js itself, which waits for some of them.
  const imports = [...first].slice(1).map((name) => `import ${JSON.stringify(join(web, name))};`);
  return {
    name: "first-load",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.js$/ }, ({ path }) =>
        first.has(relative(web, path))
          ? undefined
          : { contents: readFileSync(path, "utf8") + imports.join("") },
      ),
  };
}

/** Bundles the page's modules, split where they load on first use. @param {string} folder */
export async function addScripts(folder) {
  const options = {
    absWorkingDir: web,
    outdir: resolve(folder, "js"),
    bundle: true,
    splitting: true,
    minify: true,
    sourcemap: true,
    format: "esm",
    charset: "utf8",
    logLevel: "error",
  };
  const page = { ...options, entryPoints: ["js/main.js"] };
  await build({ ...page, plugins: [await firstLoadAsOne(page)] });
  await build({
    ...options,
    entryPoints: { "lab-worker": "js/lab/worker.js", "file-worker": "js/shell/files/worker.js" },
  });
}

/** @param {string} folder */
export async function addLibraries(folder) {
  for (const [to, from] of Object.entries(COPIES))
    cpSync(join(web, "node_modules", from), join(folder, to));
  cpSync(PRINT_FONT, join(folder, "font/inter-for-print.ttf"));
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
