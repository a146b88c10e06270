// The types of window.clew. docs/links.md describes the fields, and scene.schema.json their limits.

export type Shape = "square" | "tile" | "hex" | "triangle" | "polar" | "octagon" | "voronoi" | "cube" | "sphere" | "graph";
/** Only a user's code can have "failed". */
export type Outcome = "solved" | "no-path" | "gave-up" | "failed";
export type Layer = "from" | "g" | "h" | "f" | "numbers" | "costs" | "faults";

/** A user's own algorithm, or the text of a trace. docs/own-code.md describes both. */
export interface Code {
  name: string;
  language: "js" | "python" | "trace";
  source: string;
}

/** An algorithm, with the options that differ from its defaults. */
export interface Pick {
  id: string;
  options: Record<string, string | number>;
}

/** An id, an id with options as in "astar:weight=3", or an object. */
export type PickInput = string | { id: string; options?: Pick["options"] };

/** A scene with its defaults filled in. `gen` and `solve` have an entry for each pane. */
export interface Scene {
  /** It is 2 if the scene uses anything that version 1 lacks. */
  v: 1 | 2;
  shape: Shape;
  /** "WxH", or on polar, cube, sphere and graph one number. */
  size: string;
  seed: string;
  loops: number;
  gen: Pick[];
  solve: Pick[];
  ends: "corners" | "farthest" | "longest" | "hand";
  /** "x,y" or a node's name, when `ends` is "hand". */
  start?: string;
  goal?: string;
  tiles: boolean;
  terrain: boolean;
  diagonal: boolean;
  visited: boolean;
  style: "corridor" | "thin" | "block";
  thickness?: number;
  /** Colours, as "rrggbb". */
  wall?: string;
  floor?: string;
  path?: string;
  /** "fit", or "WxH" in CSS pixels. */
  cell: string;
  arrows: boolean;
  openings: boolean;
  drawing?: string;
  problem?: "field" | "wall" | "trap" | "rooms" | "rocks" | "swamp";
  /** More goals, each as "x,y". The nearest counts. */
  goals?: string[];
  /** What was drawn on the maze in Watch, packed. */
  edits?: string;
  /** Walls that were drawn while it was being solved, each with its step. */
  changes?: string;
  conventions?: "pacman" | "aima" | "cs50";
  /** Paces the panes to finish carving at the same step. */
  together?: boolean;
  /** Sets the panes out as a contact sheet, which may have 32. */
  sheet?: boolean;
  /** For each pane. */
  layers?: Layer[][];
  lens?: "run" | "flood" | "tree" | "difference" | "dead-ends" | "order" | "direction";
  palette?: "theme" | "ember" | "ocean" | "meadow" | "candy" | "ink";
  /** "x,y", if a flood begins elsewhere than at the start. */
  flood?: string;
  caption?: string;
  /** Joins the edges of a square maze. */
  wrap?: "cylinder" | "mobius" | "torus" | "klein";
  /** From 2 to 16. A place is then "x,y,floor". */
  floors?: number;
  /** From 1 to 100: how readily a passage tunnels under another. */
  weave?: number;
  /** Whether it is seen in 3D. */
  solid?: boolean;
  /** The id `own` runs the first, and with the option `n` another. */
  code?: Code[];
}

/** How a scene begins to play. */
export interface Cue {
  /** Opens it there, paused unless `play` is set. */
  step?: number | "end";
  play?: boolean;
  /** Steps a second. */
  speed?: number | "max";
  loop?: boolean;
  /** Shows the key in an embed. */
  key?: boolean;
}

export interface SceneInput extends Partial<Omit<Scene, "gen" | "solve" | "size">>, Cue {
  size?: string | number;
  gen?: PickInput | PickInput[];
  solve?: PickInput | PickInput[];
}

export interface PaneState {
  generator: string;
  solver: string;
  /** Identifies the walls at this step. It is empty during a seek. */
  hash: string;
  outcome: Outcome | null;
  /** Why a user's code has failed or given up. */
  failure: { message: string; line: number | null; role: "gen" | "solve" } | null;
  length: number | null;
  start: string | null;
  goal: string | null;
  carveSteps: number;
  solveSteps: number;
  visited: number;
  peakFrontier: number;
  /** The cells whose neighbours were listed. */
  expanded: number;
  shortest: boolean | null;
  /** In a race, by what share the path costs more than the least: 0.25 is 25%. Theta* can be below 0. */
  excess: number | null;
  place: number | null;
}

export interface GameState {
  cell: string;
  seconds: number;
  moves: number;
  shortest: number | null;
  errors: number;
  wallHits: number;
  strays: number | null;
  coins: number;
  catches: number;
  finish: object | null;
}

/** Any field that is not listed here is the page's own, and may change. */
export interface State {
  /** True until the requested scene and step are on screen. */
  busy: boolean;
  error: string | null;
  tab: "watch" | "draw" | "play" | "crossword" | "lab";
  step: number;
  playing: boolean;
  /** Steps a second. */
  speed: number | "max";
  steps: number | null;
  carveSteps: number | null;
  panes: PaneState[];
  /** While the Play tab is open, and once it is not busy. */
  play?: GameState;
}

export interface Clew {
  /** Shows a scene, or its JSON text. If it returns false, `state().error` says why. */
  load(scene: SceneInput | string): boolean;
  scene(): Scene;
  state(): State;
}

declare global {
  interface Window {
    /** It exists once the module is ready, when the window also gets a "clewready" event. */
    clew?: Clew;
  }
}
