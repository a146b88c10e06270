// Moves stretches of data from one WebAssembly file to another, which Binaryen has no tool for.

const DATA_SECTION = 11;
const HEADER_BYTES = 8;
const [ACTIVE, I32_CONST, END] = [0x00, 0x41, 0x0b];

/** @typedef {{ address: number, bytes: Uint8Array }} Segment */

/**
 * A number as LEB128, padded to five bytes, which reads the same signed or unsigned.
 * @param {number} value
 */
const number = (value) =>
  [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

/**
 * The segments are views of the file, so changing one changes it.
 * @param {Uint8Array} file
 * @returns {Segment[]}
 */
function segmentsOf(file) {
  let at = HEADER_BYTES;
  const next = () => {
    const byte = file[at++];
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * next();
  };
  while (next() !== DATA_SECTION) at = next() + at;
  next();
  return Array.from({ length: next() }, () => {
    const [kind, instruction, address, end, length] = [next(), next(), next(), next(), next()];
    if (kind !== ACTIVE || instruction !== I32_CONST || end !== END)
      throw new Error("The linker has written a data segment of a kind that was not expected.");
    return { address, bytes: file.subarray(at, (at += length)) };
  });
}

/**
 * Zeroes some stretches of a file's data, and returns what they held.
 * @param {Uint8Array} file
 * @param {{ address: number, size: number }[]} stretches
 * @returns {Segment[]}
 */
export function takeData(file, stretches) {
  const segments = segmentsOf(file);
  return stretches.flatMap(({ address, size }) => {
    const overlapping = segments.filter(
      (one) => one.address < address + size && address < one.address + one.bytes.length,
    );
    return overlapping.map((home) => {
      const from = Math.max(address, home.address);
      const bytes = home.bytes.subarray(from - home.address, address + size - home.address);
      const taken = { address: from, bytes: Uint8Array.from(bytes) };
      bytes.fill(0);
      return taken;
    });
  });
}

/**
 * @param {Uint8Array} file One that has no data yet.
 * @param {Segment[]} segments
 */
export function withData(file, segments) {
  const section = Buffer.concat([
    Buffer.from(number(segments.length)),
    ...segments.flatMap(({ address, bytes }) => [
      Buffer.from([ACTIVE, I32_CONST, ...number(address), END, ...number(bytes.length)]),
      bytes,
    ]),
  ]);
  return Buffer.concat([file, Buffer.from([DATA_SECTION, ...number(section.length)]), section]);
}
