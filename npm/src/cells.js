// A maze's cells as plain data, from the numbers that src/api/package/maze_commands.cpp writes.

import { ClewError } from "./arguments.js";

const SIDES = [
  "north",
  "northEast",
  "east",
  "southEast",
  "south",
  "southWest",
  "west",
  "northWest",
];
const MOST_CELLS = 2048 * 2048;
const CELLS_AT_ONCE = 32_768;

/**
 * @param {(name: "cells", details: object) => { bytes: Uint8Array, names?: string[] }} send
 * @param {import("../index.js").Maze} maze
 * @returns {import("../index.js").Cell[]}
 */
export function cellsOf(send, { scene, cellCount }) {
  if (cellCount > MOST_CELLS)
    throw new ClewError(
      "cells",
      "A maze of over 2048 x 2048 has too many cells to list. Write it as text or CSV.",
    );
  const cells = [];
  for (let first = 0; first < cellCount; first += CELLS_AT_ONCE) {
    const { bytes, names } = send("cells", { scene, first, end: first + CELLS_AT_ONCE });
    const numbers = new Float64Array(bytes.buffer);
    for (let at = 0; at < numbers.length;) {
      const [x, y, z, across, down, open, cost, ports] = numbers.subarray(at, (at += 8));
      const cell = {
        id: cells.length,
        x,
        y,
        z,
        centre: [across, down],
        open: open === 1,
        cost,
        neighbours: [],
        walls: {},
        lines: [],
      };
      if (names) cell.name = names[cell.id - first];
      for (let count = 0; count < ports; count += 1) {
        const [port, neighbour, isSide, isArc, ...ends] = numbers.subarray(at, (at += 8));
        if (neighbour >= 0) cell.neighbours.push(neighbour);
        if (isSide) cell.walls[SIDES[port]] = neighbour < 0;
        if (isSide && neighbour < 0)
          cell.lines.push({ from: ends.slice(0, 2), to: ends.slice(2), arc: isArc === 1 });
      }
      cells.push(cell);
    }
  }
  return cells;
}
