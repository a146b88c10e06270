// The formats that Export offers.

/**
 * @typedef {object} Format
 * @property {string} id The file module writes it by this id, unless it has a `job`.
 * @property {string} name
 * @property {string} extension
 * @property {string} type
 * @property {"maze" | "run" | "scene"} holds One pane's maze, Watch's whole run, or the whole scene.
 * @property {boolean} [needsSquares] Whether it takes only squares and tiles.
 * @property {boolean} [copiesScreen] Whether it can instead hold all that is on Watch's screen.
 * @property {"pdf" | "xlsx" | "tiled"} [job] The Worker's.
 */

/** @type {Format[]} */
export const FORMATS = [
  {
    id: "png",
    name: "Picture (PNG)",
    extension: "png",
    type: "image/png",
    holds: "maze",
    copiesScreen: true,
  },
  {
    id: "svg",
    name: "Vector picture (SVG)",
    extension: "svg",
    type: "image/svg+xml",
    holds: "maze",
    copiesScreen: true,
  },
  {
    id: "pdf",
    name: "Worksheet or book (PDF)",
    extension: "pdf",
    type: "application/pdf",
    holds: "maze",
    job: "pdf",
  },
  { id: "video", name: "Video (MP4 or WebM)", extension: "mp4", type: "video/mp4", holds: "run" },
  { id: "gif", name: "Animation (GIF)", extension: "gif", type: "image/gif", holds: "run" },
  {
    id: "xlsx",
    name: "Spreadsheet (.xlsx)",
    extension: "xlsx",
    type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    holds: "maze",
    needsSquares: true,
    job: "xlsx",
  },
  {
    id: "text",
    name: "Text",
    extension: "txt",
    type: "text/plain",
    holds: "maze",
    needsSquares: true,
  },
  {
    id: "csv",
    name: "Table (CSV)",
    extension: "csv",
    type: "text/csv",
    holds: "maze",
    needsSquares: true,
  },
  {
    id: "tiled",
    name: "Tiled map and tileset (zip)",
    extension: "zip",
    type: "application/zip",
    holds: "maze",
    needsSquares: true,
    job: "tiled",
  },
  {
    id: "makecode",
    name: "MakeCode Arcade tilemap",
    extension: "ts",
    type: "text/plain",
    holds: "maze",
    needsSquares: true,
  },
  {
    id: "graph",
    name: "Graph (JSON)",
    extension: "graph.json",
    type: "application/json",
    holds: "maze",
  },
  {
    id: "clew",
    name: "Scene file, to open in Clew",
    extension: "json",
    type: "application/json",
    holds: "scene",
  },
];
