// Generated from the table of commands by ./dev types.

import type * as Code from "./code/types.js";
import type * as Crossword from "./crossword-types.js";
import type * as Lab from "./lab-types.js";
import type * as Lesson from "./lesson-types.js";
import type * as Types from "./types.js";

export interface Commands {
  canvas: {
    cancelTouches: () => null;
    colourNames: () => string[];
    contextLost: () => null;
    contextRestored: () => null;
    dragOutside: (details: { x: number; y: number }) => null;
    palette: (details: { colours: Types.Colours }) => null;
    redraw: () => null;
  };
  crossword: {
    builders: () => Crossword.Builders;
    cancel: () => null;
    doubts: (details: { entries: Crossword.Entry[] }) => string[];
    fit: () => null;
    layout: (details: Types.Layout) => null;
    load: (details: Crossword.Source) => Crossword.Report;
    pause: () => null;
    play: () => null;
    puzzle: () => Crossword.Puzzle;
    read: (details: { separator: string; first: string; encoding: string; bytes: Types.Bytes }) => Crossword.Reading;
    scrub: (details: { step: number }) => null;
    show: () => null;
    skipBack: () => null;
    skipForward: () => null;
    speed: (details: { speed: Types.Speed }) => null;
    spell: (details: { text: string }) => string[];
    state: () => Crossword.Status;
    stepBy: (details: { steps: number }) => null;
    toEnd: () => null;
    toStart: () => null;
    togglePlay: () => null;
    write: (details: { format: string; solution: boolean }) => Types.Written & Types.NoFields;
    zoom: (details: { factor: number }) => null;
  };
  draw: {
    all: (details: { what: string }) => null;
    blank: (details: { shape: string; size: string }) => null;
    cancelOpening: () => null;
    figure: (details: { width: number; height: number; bytes: Types.Bytes; settings: Types.FigureSettings }) => Types.Written & Types.FigureChoices;
    fit: () => null;
    key: (details: { key: string }) => null;
    layout: (details: Types.Layout) => null;
    open: (details: { scene: string }) => null;
    outline: (details: { width: number; height: number; bytes: Types.Bytes; settings: Types.FigureSettings }) => number;
    pen: (details: Types.Pen) => null;
    redo: () => null;
    roomFor: (details: { width: number; height: number; bytes: Types.Bytes; settings: Types.FigureSettings; rows: number }) => Types.GridSize | null;
    scene: () => Types.LinkedScene;
    show: () => null;
    state: () => Types.DrawStatus;
    undo: () => null;
    water: (details: { on: boolean }) => null;
    zoom: (details: { factor: number }) => null;
  };
  edit: {
    key: (details: { key: string }) => null;
    obstacle: () => string;
    tool: (details: { tool?: string | null; cost: number }) => null;
  };
  figure: {
    svg: (details: { pane: number; width: number; height: number }) => string;
  };
  files: {
    beginWorksheet: (details: Types.Worksheet) => null;
    findSeed: (details: Types.SeedSearch) => string;
    measure: (details: { scene: Types.Export['scene'] }) => Types.Measure;
    placeInPreview: (details: { x: number; y: number } & Types.Export) => string;
    preview: (details: { format?: string | null } & Types.Export) => Types.Written & Types.Preview;
    readFile: (details: { bytes: Types.Bytes; corrections: Types.Corrections }) => Types.Reading | Types.FoundTrace;
    readPixels: (details: { width: number; height: number; bytes: Types.Bytes; corrections: Types.Corrections }) => Types.Reading;
    readScenarios: (details: { scene: Types.Scene; bytes: Types.Bytes }) => Types.Scenario[];
    readWorkbook: (details: { sheets: Types.Sheet[]; corrections: Types.Corrections }) => Types.Reading;
    tileset: () => Types.Written & Types.NoFields;
    worksheetMaze: () => Types.WorksheetMaze;
    write: (details: { format: string } & Types.Export) => Types.Written & Types.NoFields;
  };
  inspect: {
    focus: (details: { pane: number }) => null;
    jump: (details: { solving: boolean; step: number }) => null;
    moreRows: (details: { rows: number }) => null;
    open: (details: { open: boolean }) => null;
    parting: () => Types.Parting | null;
    point: (details: Types.Pointing) => null;
    statistics: (details: { shown: boolean }) => null;
    stepLine: (details: { way: number }) => null;
    table: () => Types.RunTable | null;
  };
  lab: {
    add: (details: { first: number; trials: number[][] }) => null;
    csv: () => string;
    finishJob: (details: { bytes: Types.Bytes; result: Code.Result }) => null;
    grids: () => Lab.Grids | null;
    job: (details: { maze: number }) => Types.Written & Code.Job | null;
    plan: (details: { link: string; keepsResults?: boolean | null }) => Lab.Plan;
    run: (details: { first: number; count: number }) => number[][];
    sample: (details: { generator: number }) => Lab.Sample;
    sampleJob: (details: { generator: number }) => Types.Written & Code.Job | null;
    study: (details: { generator: string }) => Lab.Study | null;
    summary: () => Lab.Summary;
  };
  layers: {
    begin: () => null;
  };
  lesson: {
    ask: (details: { slide: Lesson.Slide; variant: number }) => null;
    check: (details: { slide: Lesson.Slide }) => null;
    cursor: (details: { pane: number; place?: string | null; way?: number | null; tellsFigures: boolean }) => Lesson.Cursor | null;
    describe: (details: { pane: number; tellsFigures: boolean }) => string[];
    forget: () => null;
    locate: (details: { pane: number; places: string[] }) => Lesson.Location | null;
    look: (details: { camera: number[] }) => null;
    mark: (details: { places: string[]; text: string }) => Lesson.Verdict;
    moment: () => Lesson.Slide;
    pack: (details: { lesson: Lesson.Lesson }) => string;
    placeAt: (details: { x: number; y: number }) => string | null;
    play: (details: { from: number; until?: number | null }) => null;
    pose: () => Lesson.Posed | null;
    read: (details: { text: string }) => Lesson.Lesson;
    sheet: (details: { slide: Lesson.Slide; variant: number }) => Lesson.Sheet;
    solution: () => Lesson.Verdict;
    unpack: (details: { packed: string }) => Lesson.Lesson;
  };
  mesh: {
    begin: () => null;
  };
  own: {
    beginCheck: (details: { pane: number; role: string }) => null;
    checkJob: () => Types.Written & Code.Job | null;
    checkReport: () => Code.Report;
    drawn: (details: { pane: number }) => Types.Scene;
    failure: (details: { pane: number }) => Code.Failure | null;
    finishJob: (details: { bytes: Types.Bytes; result: Code.Result }) => null;
    job: (details: { pane: number }) => Types.Written & Code.Job | null;
  };
  play: {
    challenge: () => string;
    examples: () => Types.Example[];
    fit: () => null;
    halt: () => null;
    hint: () => null;
    input: (details: Types.GameInput) => null;
    layout: (details: Types.Layout) => null;
    load: (details: Types.GameSource) => Types.PlayReport;
    pause: () => null;
    restart: () => null;
    run: () => null;
    scene: () => Types.PlayReport;
    show: () => null;
    solution: () => null;
    speed: (details: { speed: Types.FormValue }) => null;
    state: () => Types.PlayStatus;
    step: () => null;
    zoom: (details: { factor: number }) => null;
  };
  previews: {
    paint: (details: { of: string; share: number }) => Types.Written & Types.NoFields;
    size: () => number[];
  };
  puzzles: {
    build: (details: { plan: Partial<Crossword.Plan> }) => Crossword.Puzzle;
    planOfList: (details: { bytes: Types.Bytes }) => Crossword.Plan;
    write: (details: { plan: Partial<Crossword.Plan>; format: string; solution: boolean }) => Types.Written & Types.NoFields;
  };
  race: {
    admissibility: (details: { pane: number }) => string;
    curves: () => Types.Curve[] | null;
    texture: (details: { pane: number; begins: boolean }) => Types.Texture | false | null;
  };
  watch: {
    cancel: () => null;
    catalogue: () => Types.Catalogue;
    fit: () => null;
    hold: (details: { held: boolean }) => null;
    holdLens: (details: { progress?: number | null }) => null;
    layout: (details: Types.Layout) => null;
    link: (details: Types.Cue) => string;
    load: (details: Types.SceneSource) => Types.SceneReport;
    mendLink: (details: { link: string }) => string;
    pause: () => null;
    placeAt: (details: { x: number; y: number }) => string | null;
    play: () => null;
    regrid: (details: { shape: string; tiles: boolean }) => Types.Changes;
    scene: () => Types.SceneReport;
    scrub: (details: { step: number }) => null;
    show: () => null;
    skipBack: () => null;
    skipForward: () => null;
    speed: (details: { speed: Types.Speed }) => null;
    state: () => Types.State;
    stepBy: (details: { steps: number }) => null;
    stillness: (details: { still: boolean }) => null;
    suggestSeed: (details: { entropy: number }) => string;
    takeNewTraces: () => boolean;
    toEnd: () => null;
    toStart: () => null;
    togglePlay: () => null;
    zoom: (details: { factor: number }) => null;
  };
}
