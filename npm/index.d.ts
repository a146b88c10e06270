/** Every function rejects with this for a bad argument. */
export class ClewError extends Error {
  /** The argument or option at fault. */
  readonly field: string;
}

/** An algorithm's id, with any options, as in "astar:weight=3". `catalogue()` lists them. */
export type Algorithm = string | { id: string; options?: Record<string, string | number> };
/** "x,y" or [x, y], with a third number on floors, a cube or a sphere. On a graph, a node's name. */
export type Place = string | [number, number] | [number, number, number];
/** "40-60", "40-", "-60", one number, or [least, most] with null for an open end. */
export type Range = string | number | [number | null, number | null];
export type Data = string | Uint8Array | ArrayBuffer | Blob;

export interface MazeOptions {
  /** A link to the page. The other options override its fields. */
  link?: string;
  shape?:
    | "square"
    | "tile"
    | "hex"
    | "triangle"
    | "polar"
    | "octagon"
    | "voronoi"
    | "cube"
    | "sphere"
    | "graph";
  /** "40x30" or [40, 30]. On polar, cube and sphere it is one number. */
  size?: string | number | [number, number];
  generator?: Algorithm;
  seed?: string | number;
  /** The percentage of dead ends to open. */
  loops?: number;
  wrap?: "cylinder" | "mobius" | "torus" | "klein";
  floors?: number;
  weave?: number;
  problem?: "field" | "wall" | "trap" | "rooms" | "rocks" | "swamp";
  /** Turns a square maze into tiles, on which walls take up cells. */
  tiles?: boolean;
  terrain?: boolean;
  diagonal?: boolean;
  ends?: "corners" | "farthest" | "longest";
  start?: Place;
  goal?: Place;
  /** Takes the first of the seeds SEED, SEED-2, SEED-3 and so on whose solution is so long. */
  length?: Range;
  /** The same, by the solution's moves plus five for each choice on the way. */
  effort?: Range;
}

export type Side =
  "north" | "northEast" | "east" | "southEast" | "south" | "southWest" | "west" | "northWest";

export interface Cell {
  /** Its index in `cells`. */
  id: number;
  x: number;
  y: number;
  /** Its floor, face or half, and otherwise 0. */
  z: number;
  /** Only on a graph. */
  name?: string;
  /** In a plane in which neighbours are about 1 apart, and y grows downwards. */
  centre: [number, number];
  /** False for rock, and for a cell outside an outline. */
  open: boolean;
  /** Of entering it. */
  cost: number;
  /** The cells that its passages lead to. */
  neighbours: number[];
  /** For each side that it has, whether a wall stands there. */
  walls: Partial<Record<Side, boolean>>;
  /** Those walls, in the plane of `centre`. An arc bends round the middle of a maze of rings. */
  lines: { from: [number, number]; to: [number, number]; arc: boolean }[];
}

/** Plain data, with nothing to free. A copy or a posted one works too, but has no `cells`. */
export interface Maze {
  /** Identifies its walls, as in the page and the command. */
  readonly hash: string;
  readonly shape: string;
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
  readonly seed: string;
  /** Cells' ids. */
  readonly start: number;
  readonly goal: number;
  /** The fragment of a link to it in the page, unless it is too large for one. */
  readonly link: string | null;
  /** Its scene file's contents. */
  readonly scene: Readonly<Record<string, unknown>>;
  /** They are made when first asked for, for up to 2048 x 2048. */
  readonly cells: Cell[];
}

export interface SearchOptions {
  /** The default is "astar". */
  solver?: Algorithm;
  /** A place, or a cell's id. */
  start?: Place | number;
  goal?: Place | number;
  conventions?: "pacman" | "aima" | "cs50";
  diagonal?: boolean;
}

export interface Solution {
  outcome: "solved" | "no-path" | "gave-up";
  /** The path's cost. */
  length: number | null;
  /** Cells' ids, from the start to the goal. */
  path: number[];
  visited: number;
  expanded: number;
  steps: number;
  /** On a graph, the path's nodes by name. */
  names?: string[];
  /** For "theta-star", the cells at which its path turns. */
  corners?: number[];
}

export interface Step {
  /** From 1. */
  step: number;
  /** Where the algorithm is. */
  cell: number | null;
  /** Each cell whose state or passages it changed, as that cell is now. */
  changes: {
    id: number;
    state: "closed" | "open" | "frontier" | "active" | "visited";
    neighbours: number[];
  }[];
}

/** Of the cells that can be reached from the start. */
export interface Statistics {
  cells: number;
  deadEnds: number;
  junctions: number;
  straights: number;
  turns: number;
  loops: number;
  /** In moves. With loops it may fall short. */
  longestPath: number;
  /** The cells of the solution that offer more than one way on. */
  decisions: number;
  length: number | null;
  effort: number | null;
}

/** Corrections, for a file that is understood wrongly. */
export interface ReadOptions {
  /** The symbols that are wall, between commas. For a picture, "dark" or "light". */
  wall?: string;
  as?: "blocks" | "lines";
  /** Each symbol's role, or its cost. */
  legend?: Record<string, "wall" | "floor" | "start" | "goal" | "coin" | "enemy" | number>;
  /** A sheet, a layer or an array, by its name. */
  layer?: string;
  /** Rows and columns to add at the top, right, bottom and left, or if negative to take away. */
  edges?: [number, number, number, number];
  encoding?: string;
  directed?: boolean;
  start?: Place;
  goal?: Place;
}

export interface WriteOptions {
  /** Adds the shortest path, or to a PDF its pages of answers. */
  solution?: boolean;
  /** Of a picture, in pixels. */
  width?: number;
  look?: "print" | "styled";
  /** The file in which a Tiled map is to find what the format "tileset" gives. */
  tileset?: string;
  /** These are for a PDF, which has `count` mazes from numbered seeds. */
  title?: string;
  paper?: "a4" | "letter";
  count?: number;
  perPage?: number;
  length?: Range;
  effort?: Range;
}

export type Entry = [answer: string, clue: string];

export interface CrosswordOptions {
  seed?: string;
  title?: string;
  /** Lets the seed pick so many of the words. */
  count?: number;
  /** The most squares each way. */
  width?: number;
  height?: number;
  /** From 1 to 10. */
  effort?: number;
  builder?: "backtracking" | "beam" | "greedy";
  turkish?: boolean;
}

export interface Crossword {
  title: string;
  width: number;
  height: number;
  /** For each square in reading order. A block has "" and 0. */
  letters: string[];
  numbers: number[];
  clues: {
    number: number;
    down: boolean;
    square: number;
    length: number;
    answer: string;
    text: string;
  }[];
  /** The entries that could not be placed, by their index. */
  leftOut: { entry: number; reason: string }[];
}

export interface Recipe {
  title?: string;
  subtitle?: string;
  author?: string;
  trim?: "8.5x11" | "8x10" | "6x9" | "a4" | "a5";
  bleed?: boolean;
  seed?: string;
  answersPerPage?: 1 | 2 | 4 | 6 | 9 | 12;
  sections: {
    title?: string;
    count?: number;
    perPage?: 1 | 2 | 4 | 6 | 9 | 12;
    /** A scene's fields, such as a maze's `scene`. A section has this or `crossword`. */
    maze?: Record<string, unknown>;
    crossword?: { entries: Entry[] };
    /** The first and last sizes, or numbers of words. */
    from?: string | number;
    to?: string | number;
    length?: Range;
    effort?: Range;
  }[];
}

export interface Catalogue {
  shapes: string[];
  generators: { id: string; name: string; summary: string; shapes: string[] }[];
  solvers: { id: string; name: string; summary: string; shapes: string[] }[];
}

export function generate(options?: MazeOptions): Promise<Maze>;
export function solve(maze: Maze, options?: SearchOptions): Promise<Solution>;
/** The steps that carved a maze or, with any option, those of a search through it. */
export function steps(maze: Maze, options?: SearchOptions): Promise<IterableIterator<Step>>;
export function statistics(maze: Maze): Promise<Statistics>;

/** Reads any file that the page opens, but GIF, WebP and AVIF. It also takes an array of rows. */
export function read(
  data: Data | unknown[][],
  options?: ReadOptions,
): Promise<Maze & { understood: string; notices: string[] }>;
export function write(
  maze: Maze,
  format: "png" | "pdf" | "xlsx" | "tileset",
  options?: WriteOptions,
): Promise<Uint8Array>;
export function write(
  maze: Maze,
  format: "svg" | "text" | "csv" | "graph" | "tiled" | "makecode" | "clew" | "link",
  options?: WriteOptions,
): Promise<string>;

/** From entries, or from a list in any layout that the page reads. */
export function crossword(words: Entry[] | Data, options?: CrosswordOptions): Promise<Crossword>;
export function writeCrossword(
  puzzle: Crossword,
  format: "puz" | "pdf" | "xlsx",
  options?: Pick<WriteOptions, "solution" | "paper">,
): Promise<Uint8Array>;
export function writeCrossword(
  puzzle: Crossword,
  format: "ipuz" | "svg",
  options?: Pick<WriteOptions, "solution">,
): Promise<string>;

/** A PDF for a printer. `onProgress` is given a share from 0 to 1. */
export function book(
  recipe: Recipe,
  options?: { onProgress?(share: number): void },
): Promise<{ bytes: Uint8Array; notices: string[] }>;
export function catalogue(): Promise<Catalogue>;
