// The notices of all that is built into the site, the command and the library.
import { readdirSync, readFileSync } from "node:fs";

const web = new URL("../web/", import.meta.url);

const COMPILED_IN = `Clew includes the work of others, with thanks.

Under the MIT licence, whose terms are the same as Clew's own:
  JSON for Modern C++   Copyright (c) 2013-2025 Niels Lohmann
  stb                   Copyright (c) 2017 Sean Barrett
  utf8proc              Copyright (c) 2014-2021 Steven G. Johnson, Jiahao Chen, Tony Kelman, Jonas Fonseca
                        and others, with data under the Unicode licence (https://www.unicode.org/license.txt)
  pugixml               Copyright (c) 2006-2022 Arseny Kapoulkine
  Emscripten            Copyright (c) 2010-2014 Emscripten authors
  musl                  Copyright (c) 2005-2020 Rich Felker, et al.

Under the zlib licence (https://zlib.net/zlib_license.html):
  SDL2                  Copyright (C) 1997-2023 Sam Lantinga
  zlib                  Copyright (C) 1995-2022 Jean-loup Gailly and Mark Adler

Under the 3-clause BSD licence (https://opensource.org/license/bsd-3-clause):
  Fast C++ CSV Parser   Copyright (c) 2012-2015 Ben Strasser

Under the Mozilla Public License 1.1 (https://www.mozilla.org/MPL/1.1/), unchanged:
  uchardet              Its source is at https://www.freedesktop.org/wiki/Software/uchardet/

Under the Apache License 2.0 with LLVM Exceptions (https://llvm.org/LICENSE.txt):
  libc++, libc++abi, libunwind and compiler-rt

Within Pyodide and QuickJS, which run users' code:
  CPython               Copyright (c) 2001 Python Software Foundation (https://docs.python.org/3/license.html)
  QuickJS               Copyright (c) 2017-2021 Fabrice Bellard and Charlie Gordon, under the MIT licence
  Pyodide is under the Mozilla Public License 2.0, unchanged. Its source is at https://github.com/pyodide/pyodide

The site also has the fonts and JavaScript packages below, whole or in part.`;

/** @param {string} path A package's folder. */
function noticeOf(path) {
  const folder = new URL(`${path}/`, web);
  const read = (/** @type {string} */ name) => readFileSync(new URL(name, folder), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence`);
  const terms =
    texts.length > 0
      ? texts.map(read)
      : [`${license} licence. By ${author?.name ?? author ?? "its authors"}.`];
  return [`${name} ${version}`, ...terms].join("\n\n");
}

export function notices() {
  const { packages } = JSON.parse(readFileSync(new URL("package-lock.json", web), "utf8"));
  const shipped = Object.entries(packages).filter(
    ([path, { dev, optional }]) => path && !dev && !optional,
  );
  return `${[COMPILED_IN, ...shipped.map(([path]) => noticeOf(path))].join(`\n\n${"-".repeat(80)}\n`)}\n`;
}
