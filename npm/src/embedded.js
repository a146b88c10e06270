// The package's WebAssembly and its font are scripts, so that it needs no file system, no fetch and
// no help from a bundler. Each is gzipped, and then in Base64.

/** @param {string} text */
export async function bytesOf(text) {
  const packed = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {(options: object) => Promise<any>} create Emscripten's script.
 * @param {string} wasm
 * @param {object} [options]
 */
export const startModule = async (create, wasm, options) =>
  create({ wasmBinary: await bytesOf(wasm), locateFile: String, ...options });
