// Serves a folder on loopback, as a plain static host would: node tools/serve.mjs FOLDER PORT
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * @param {string} folder
 * @param {number} port 0 takes any free one.
 * @param {Record<string, string>} [headers]
 */
export async function serve(folder, port, headers) {
  const server = createServer(async (request, response) => {
    try {
      // Normalising a rooted path removes every "..", so no request can leave the folder.
      const path = normalize(
        decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname),
      );
      const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response
        .writeHead(200, { "content-type": type, "cache-control": "no-cache", ...headers })
        .end(headers?.["content-encoding"] === "gzip" ? gzipSync(body) : body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${server.address().port}/` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port] = process.argv.slice(2);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    console.error(`The port must be a number up to 65535, not "${port}".`);
    process.exit(2);
  }
  const { address } = await serve(folder, Number(port)).catch((error) => {
    console.error(`Port ${port} cannot be used (${error.code}), so this takes a free one.`);
    return serve(folder, 0);
  });
  console.log(`\nClew is at ${address}\nPress Ctrl+C to stop.`);
}
