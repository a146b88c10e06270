// The JSON of src/features/lesson. docs/lessons.md describes a lesson's own.

/** @import { Artwork, Scene } from "./types.js" */

/** @typedef {"next" | "order" | "number" | "frontier" | "choice" | "walls" | "code"} Kind */

/** Panes and choices count from 1.
 * @typedef {{ ask: Kind, pane?: number, count?: number, number?: string, loses?: string, choices?: string[], right?: number }} Question */

/**
 * @typedef {object} Slide
 * @property {string} link With its step.
 * @property {Scene["drawing"]} [drawing] This and `code` are what the link had no room for.
 * @property {Scene["code"]} [code]
 * @property {number | string} [until]
 * @property {number[]} [camera]
 * @property {boolean} [explains]
 * @property {string} [caption]
 * @property {string[]} [pointers]
 * @property {Question} [question]
 * @property {string} [after]
 * @property {string} [fault] Why it cannot be shown. Its other fields may then be anything.
 */

/** @typedef {{ format: string, v: number, title: string, slides: Slide[] }} Lesson */

/** `slide` is the one that was given, or its variant.
 * @typedef {{ slide: Slide, step: number | "end", prompt: string, cellsWanted: number, hasVariants: boolean }} Posed */

/** `step` and `places` show the answer.
 * @typedef {{ result: "right" | "wrong" | "unfinished" | "shown", text: string, step: number | null, places: string[], cellsWanted: number }} Verdict */

/** In the canvas's pixels. A centre is null if it is hidden.
 * @typedef {{ clip: [number, number, number, number], cellSize: number, centres: ([number, number] | null)[] }} Location */

/** @typedef {{ place: string, words: string }} Cursor */

/**
 * A slide on paper.
 * @typedef {object} Sheet
 * @property {string} caption
 * @property {string} after
 * @property {{ name: string, artwork: Artwork | null }[]} pictures With no artwork if it is too large.
 * @property {{ ask: Kind, prompt: string, choices: string[], answer: string }} [question]
 * @property {{ rows: Record<string, string>[], given: string } | null} [trace] Each row has its columns by name.
 */

/**
 * What the rest of the page may ask of lessons.
 * @typedef {object} Lessons
 * @property {(fields: URLSearchParams) => Promise<void>} openLink
 * @property {(file: File) => Promise<void>} openFile
 * @property {(item: import("./work/items.js").ItemOf<"lesson">) => Promise<void>} edit
 * @property {() => Promise<void>} showMenu
 * @property {() => void} leave For when the address has gone elsewhere.
 */

export {};
