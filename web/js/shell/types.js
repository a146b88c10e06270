// The JSON that the engine sends and takes.

/** @typedef {import("../../clew.d.ts").Pick} Pick */
/** @typedef {import("../../clew.d.ts").Scene} Scene */

/** @typedef {"gen" | "solve"} Role */

/** @typedef {{ scene: Scene, link: string, fitsInLink: boolean }} LinkedScene */

/**
 * @typedef {object} SceneReport
 * @property {Scene} scene
 * @property {string} link
 * @property {boolean} fitsInLink
 * @property {boolean} outlined Whether its drawing leaves some cells out.
 * @property {boolean} rough Whether it has terrain, by its seed or its drawing.
 * @property {Record<Role, string>} shapes The shape that is carved, and the one that is solved.
 * @property {boolean} needsMesh Whether it is in 3D, or of a shape that is not regular.
 * @property {boolean} needsLinework Whether it has a graph, or a path at any angle.
 * @property {boolean} takesChanges Whether a wall that is drawn in mid-run goes up at that step.
 * @property {boolean} isStreets
 * @property {string} defaultEnds
 * @property {{ thickness: number, wall: string, floor: string, path: string }} look As drawn, defaults and all.
 * @property {number} aspect The maze's width over its height.
 * @property {boolean} drawn Whether every pane has the drawing as it is, so that nothing is carved.
 * @property {boolean} hasSolver Whether any pane has one.
 * @property {boolean} oneMaze Whether all panes have the same maze.
 * @property {Record<string, string>} obstacles Why a lens cannot be used, or "".
 * @property {Record<string, string>[]} fixedOptions For each pane, the solver's options that the conventions fix.
 * @property {string} [linkToStep] Present if the link had a cue.
 * @property {boolean} [showsKey]
 * @property {boolean} [dragging]
 */

/** @typedef {{ field: string, message: string }} Problem */

/**
 * @typedef {object} Option
 * @property {string} id
 * @property {string} name
 * @property {string | number} default
 * @property {{ id: string, name: string, shapes: string[] }[]} [choices]
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [step]
 */

/** @typedef {{ swatch: string, meaning: string }} KeyEntry */

/**
 * @typedef {object} Algorithm
 * @property {string} id
 * @property {string} name
 * @property {string} family
 * @property {string} summary
 * @property {string} cost
 * @property {string} rival The id of the algorithm that it is best compared with.
 * @property {boolean} estimates Whether it has a heuristic.
 * @property {boolean} replans
 * @property {boolean} mayGiveUp
 * @property {string} guarantee
 * @property {string[]} shapes
 * @property {boolean} needsWholeGrid
 * @property {Option[]} options
 * @property {KeyEntry[]} key
 * @property {string[]} pseudocode
 */

/**
 * @typedef {object} Catalogue
 * @property {Algorithm[]} generators
 * @property {Algorithm[]} solvers
 * @property {Algorithm} drawn What stands in for a generator when the maze is a drawing.
 * @property {Algorithm} none What stands in for a solver in a pane that only carves.
 * @property {Record<Role, Algorithm>} own What stands in for a user's code.
 * @property {{ id: string, name: string, unit: string, isRegular: boolean, isGraph: boolean, defaultSize: string }[]} shapeDetails
 * @property {{ id: string, name: string }[]} ends
 * @property {{ id: string, name: string }[]} styles
 * @property {{ id: string, name: string }[]} layers
 * @property {{ id: string, name: string }[]} lenses
 * @property {{ id: string, name: string, colours: string[] }[]} palettes
 * @property {{ id: string, name: string, summary: string }[]} problems
 * @property {{ id: string, name: string, count: string }[]} conventions `count` is their word for the cells visited.
 * @property {number} maxPanes
 */

/**
 * @typedef {object} PaneStatus
 * @property {string} generator
 * @property {string} solver
 * @property {boolean} carved
 * @property {import("../../clew.d.ts").Outcome | null} outcome
 * @property {import("../../clew.d.ts").PaneState["failure"]} failure
 * @property {boolean} waiting Whether its code has yet to be run.
 * @property {number | null} length
 * @property {string} [unit] Of its length.
 * @property {boolean | null} shortest
 * @property {number | null} excess By what share its path costs more than the least. Only a race measures it.
 * @property {number | null} place
 * @property {number} count The cells visited, as the scene's conventions count them.
 * @property {number} carveSteps
 * @property {number} solveSteps
 * @property {number} visited
 * @property {number} peakFrontier
 * @property {boolean} closedUp Whether it is a cave whose start is on its goal.
 * @property {string | null} start
 * @property {string | null} goal
 * @property {Record<string, number>} counts
 */

/**
 * `carveSteps` and `steps` are the timeline's lengths, null until they are known.
 * @typedef {object} PlaybackStatus
 * @property {number} step
 * @property {number} firstStep Where playing begins, which for a drawing is with the solving.
 * @property {boolean} hasSecond Whether anything follows the carving.
 * @property {number | null} carveSteps
 * @property {number | null} steps
 * @property {boolean} playing
 * @property {Speed} speed
 * @property {boolean} seeking
 * @property {number | null} progress
 */

/** @typedef {PlaybackStatus & { busy: boolean, zoom: number, fitted: boolean, carvesInCommon: boolean, wantsNumbers: boolean, numbered: number | null, panes: PaneStatus[] }} Status */

/**
 * @typedef {object} DrawStatus
 * @property {boolean} busy
 * @property {number} serial Counts the drawings begun.
 * @property {number} revision Counts the changes to this one, from 0.
 * @property {boolean} opening
 * @property {number} [step] Of the carving, while it is opening.
 * @property {string} [start] Where the markers are.
 * @property {string} [goal]
 * @property {boolean} drawing Whether a stroke is under way.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string} shape
 * @property {string} size
 * @property {number} coins
 * @property {number} enemies
 * @property {string | null} cursor
 * @property {number | null} [length]
 * @property {boolean} [outlined]
 * @property {number} [pieces]
 * @property {{ sealed: number, loops: number }} [water]
 */

/**
 * @typedef {object} GameFields
 * @property {string} mode
 * @property {string} view
 * @property {boolean} fog
 * @property {number} coins
 * @property {number} price
 * @property {number} enemies
 * @property {string} manner
 * @property {string} hunter
 * @property {number} pace
 * @property {boolean} race
 * @property {string} ghost
 * @property {string} help
 * @property {string} terms
 * @property {string} source The program.
 */

/**
 * `drawn` says whether the drawing places its own, and `obstacles` why a view or a mode is off.
 * @typedef {LinkedScene & { setup: Scene & GameFields, solvedShape: string, drawn: { coins: boolean, enemies: boolean }, obstacles: Record<string, string> }} PlayReport
 */

/**
 * Until it is `ready`, it has only its first four fields.
 * @typedef {object} PlayStatus
 * @property {boolean} ready
 * @property {boolean} busy
 * @property {boolean} firstPerson
 * @property {number} [step] Of the carving, until it is ready.
 * @property {string} mode
 * @property {string} cell
 * @property {boolean} started
 * @property {boolean} paused
 * @property {boolean} moving
 * @property {boolean} running
 * @property {number} seconds
 * @property {number} moves
 * @property {number | null} shortest
 * @property {number} wallHits
 * @property {number | null} strays
 * @property {number} errors
 * @property {number} coins
 * @property {number} allCoins
 * @property {number} missingCoins
 * @property {number} enemies
 * @property {number} catches
 * @property {boolean} showsSolution
 * @property {string} ghostProblem
 * @property {boolean} closedUp
 * @property {{ seconds: number, help: "none" | "hint" | "program", obstacle: string }} [challenge] `obstacle` is why this game does not count.
 * @property {number[]} [ways] The sides of the player's cell, in degrees clockwise from the top.
 * @property {number[]} [exits] Those that are open.
 * @property {string[]} [stairs] Those that lead from it.
 * @property {string} goal
 * @property {{ record?: string, mixedViews: boolean, beatSolver?: boolean, friendsSeconds?: number } | null} finish
 * @property {{ step: number, visited: number, outcome: string | null, length: number | null, list?: { title: string, total: number, cells: string[] } }} [ride]
 * @property {{ line: number, words: string, complains: boolean }} [program]
 */

/** @typedef {{ place: string, g?: number, h?: number, f?: number }} CellFigures */
/** @typedef {CellFigures & { note?: string, afterGap?: boolean }} Row */
/** @typedef {{ title: string, total: number, rows: Row[] }} Exhibit */

/**
 * `step` counts within the phase.
 * @typedef {{ solving: boolean, step: number, from?: string, cost?: number }} CellEvent
 * @typedef {{ whole: boolean, carved?: CellEvent | null, finished?: CellEvent | null, visited?: CellEvent | null }} Story
 */

/**
 * In device pixels.
 * @typedef {object} Overlay
 * @property {[x: number, y: number, width: number, height: number]} clip
 * @property {number} cellSize
 * @property {[x: number, y: number] | null} line
 * @property {[x: number, y: number] | null} chosen
 */

/**
 * The text on a pane. `rows` has a line "x,y,height,colour,text" for each label, in device pixels.
 * @typedef {{ clip: Overlay["clip"], cellSize: number, rows: string }} Labels
 */

/**
 * What a maze is like at the present step. `passages` counts those that run each way. `memory` is
 * absent while it is being found, and null if the maze is too large for that.
 * @typedef {{ cells: number, deadEnds: number, junctions: number, straights: number, corridors: number, passages: number[], longest: number, steps: number, memory?: number | null }} Texture
 */

/** A solver's counts at some of its steps. @typedef {[step: number, visited: number, frontier: number][]} Curve */

/**
 * Where a crossword's pane lies on the canvas, in device pixels, and the words to write on it.
 * @typedef {[word: number, x: number, y: number, down: boolean, colour: string]} Writing
 * @typedef {{ origin: number[], scale: number, across: 1 | -1, clip: Overlay["clip"], words: Writing[] }} Lettering
 */

/**
 * @typedef {object} Inspection
 * @property {number} pane
 * @property {Role} role
 * @property {string} id
 * @property {string[]} sentence Words and values by turns.
 * @property {number | null} line An index into the pseudocode.
 * @property {number} lines How many lines this step passed.
 * @property {number} [lineNumber] Which of those is shown, when stepping by line.
 * @property {number} [sourceLine] Of a user's code, from 1.
 * @property {string} [output] The end of what that has printed.
 * @property {Exhibit[]} exhibits
 * @property {(CellFigures & { pinned: boolean, cost?: number, story: Story | null }) | null} cell
 * @property {number} moreRows How many rows beyond the usual the exhibits may have.
 * @property {{ name: string, value: number, share?: number }[]} [statistics]
 * @property {Overlay | null} overlay
 */

/** @typedef {Status & import("../../clew.d.ts").State} State */
/** Fields of a scene, of which a null one goes back to its default. @typedef {Record<string, unknown>} Changes */
/**
 * @typedef {object} OwnCode
 * @property {(task: import("./code/types.js").Task, pane: number) => Promise<void>} begin
 * @property {(role: Role, pane: number) => Promise<void>} edit
 * @property {(pane: number) => Promise<void>} beginExercise Opens a solver that is yet to be written.
 * @property {(item: import("./work/items.js").ItemOf<"code">) => Promise<void>} open
 * @property {(name: string, source: string) => void} addTrace
 */
/** @typedef {{ name: string, text: string }} Example */
/** @typedef {{ shape: string, size: string }} GridSize */
/** @typedef {{ csv: string, rows: number, cutShort: boolean }} RunTable */
/** @typedef {{ step: number | null }} Parting */

// What commands take.

/** The tabs that draw on the canvas. @typedef {"watch" | "draw" | "play" | "crossword"} Viewer */
/** @typedef {string | number} FormValue */
/** @typedef {number | "max"} Speed */
/** Text goes as UTF-8. @typedef {string | ArrayBuffer | Uint8Array | Uint8ClampedArray} Bytes */
/** @typedef {Record<string, string>} Colours */
/** The others are the link's, if it had no room for them. @typedef {{ link: string, drawing?: string, code?: Scene["code"] }} Link */
/** `scene` is JSON. @typedef {(Link | { scene: string }) & { from?: "start" | "solving" | "here" | "end" }} SceneSource */
/** @typedef {import("../../clew.d.ts").Cue} Cue */
/** @typedef {Link | { setup: object }} GameSource */
/** @typedef {{ press?: number[], climb?: string, hold?: number[], walk?: number[], turn?: number, look?: number }} GameInput */
/** @typedef {{ tool: string, mode: string, cost: FormValue, width: FormValue }} Pen */
/** At a point of the canvas, at a cell by its place, or at nothing. @typedef {{ at?: number[], cell?: string, pin?: boolean }} Pointing */
/** In device pixels. @typedef {{ width: number, height: number, pixelRatio: number, fitsWhole?: boolean, viewports: { x: number, y: number, width: number, height: number }[] }} Layout */

// Opening and exporting.

/** @typedef {{ bytes: Uint8Array<ArrayBuffer> }} Written */
/** @typedef {unknown} NoFields */
/** The text of a file that is a trace, and no maze. @typedef {{ trace: string }} FoundTrace */
/** @typedef {{ wall?: string, as?: string, start?: string, goal?: string, legend?: string[][], layer?: string, edges?: number[], encoding?: string, directed?: string, places?: number[][] }} Corrections */
/** @typedef {[x: number, y: number, text: string, fill: string | null]} SheetCell */
/** @typedef {{ name: string, cells: SheetCell[] }} Sheet */
/** `role` may be a cost. @typedef {{ symbol: string, colour?: string, count: number, role: string }} LegendRow */
/** @typedef {{ threshold: number, fillInside: boolean }} FigureChoices */
/** @typedef {Partial<FigureChoices> & { invert?: boolean }} FigureSettings */
/** @typedef {{ start: string, goal: string, length: number }} Scenario */
/** @typedef {{ scene: Partial<Scene>, pane?: FormValue, solution?: boolean, width?: FormValue, look?: string, tileset?: string }} Export */
/** `length` is the solution's, if that was asked for. @typedef {{ length: number | null, losses: string[] }} Preview */
/** Each range is text such as "40-60". `first` is the number of the first seed to try.
 * @typedef {{ scene: Partial<Scene>, length?: unknown, effort?: unknown, first?: number }} SeedSearch */
/** `difficulty` counts only where there is no range. @typedef {Export & SeedSearch & { difficulty?: string }} Worksheet */
/** A maze's width and height on paper, in cells. @typedef {{ size: [number, number], isSeeded: boolean }} Measure */
/** @typedef {{ id: string, colour: string, width: number, squareEnds: boolean, data: string }} Layer */
/** @typedef {{ box: number[], layers: Layer[], labels: { x: number, y: number, height: number, text: string }[] }} Artwork */
/** @typedef {{ seed: string, link: string | null, number: number, length: number | null, effort: number, artwork: Artwork }} WorksheetMaze */

/**
 * @typedef {object} Reading
 * @property {Scene} scene
 * @property {string} understood
 * @property {string[]} notices
 * @property {boolean} wasTraced
 * @property {LegendRow[]} legend
 * @property {string[]} layers
 * @property {string} layer
 * @property {boolean} isPicture
 * @property {boolean} isEncodingGuessed
 * @property {{ nodes: number, isStreets: boolean, edges?: number[][] }} [graph] With its edges, if it is still to be laid out.
 * @property {{ field: string, message: string }} [problem] What must be put right before it is used.
 * @property {Scenario[]} [scenarios]
 */

export {};
