// Reads the linker's maps, to tell which part of the engine each function and constant belongs to.

/** @typedef {{ key: string, address: number, size: number }} Piece */
/** @typedef {{ name: string, users: string[], bytes: number, functions: number[], data: { address: number, size: number }[] }} File */

/** What several parts have in common gets a file if it is this large, and else stays in the engine. */
const LEAST_SHARED_BYTES = 8_000;

/**
 * The functions, in the order of their indices, and the data that has contents.
 * @param {string} map
 * @returns {{ functions: Piece[], data: Piece[] }}
 */
function piecesIn(map) {
  const [code, data] = map.split(/ (?:CODE|DATA)\n/).slice(1);
  /** @param {string} text */
  const pieces = (text) =>
    [...text.matchAll(/^ *(\S+) +\S+ +(\S+) {9}(\S.*)$/gm)].map(([, address, size, key]) => ({
      key,
      address: parseInt(address, 16),
      size: parseInt(size, 16),
    }));
  return {
    functions: pieces(code),
    data: pieces(data).filter(({ key }) => /:\(\.(rodata|data)/.test(key)),
  };
}

/**
 * The files to split off, each with the parts that need it, the indices of its functions and the
 * stretches of its data. What the engine needs with no part is in none of them.
 * @param {string} whole The map of a link with every part.
 * @param {string} bare With none.
 * @param {Record<string, string>} single With each part alone.
 */
export function divide(whole, bare, single) {
  // Two pieces may have the same key. Both then go where either is needed, which is safe.
  /** @param {string} map */
  const keysIn = (map) =>
    new Set(Object.values(piecesIn(map)).flatMap((all) => all.map(({ key }) => key)));
  const kept = keysIn(bare);
  const needs = Object.entries(single).map(([name, map]) => ({ name, keys: keysIn(map) }));

  /** @type {Map<string, File>} */
  const files = new Map();
  /** @param {Piece} piece */
  const addTo = ({ key, size }) => {
    const users = needs
      .filter(({ keys }) => !kept.has(key) && keys.has(key))
      .map(({ name }) => name);
    const name = users.join("-");
    const file = files.get(name) ?? { name, users, bytes: 0, functions: [], data: [] };
    files.set(name, file);
    file.bytes += size;
    return file;
  };

  const { functions, data } = piecesIn(whole);
  functions.forEach((piece, index) => addTo(piece).functions.push(index));
  for (const { address, size, key } of data) {
    const stretches = addTo({ address, size, key }).data;
    const last = stretches.at(-1);
    if (last && last.address + last.size === address) last.size += size;
    else stretches.push({ address, size });
  }
  return [...files.values()].filter(
    ({ users, bytes }) => users.length === 1 || (users.length > 1 && bytes >= LEAST_SHARED_BYTES),
  );
}
