// The modules that read and write files, and the font of PDFs. Only the Worker uses this. The npm
// package has a file of its own in its place.

import { assetUrl } from "../assets.js";
import { loadForWorker } from "../module.js";

/** @type {ReturnType<typeof loadForWorker<"files">> | undefined} */
let files;
/** @type {ReturnType<typeof loadForWorker<"puzzles">> | undefined} */
let puzzles;

export const fileModule = () => (files ??= loadForWorker("files"));

export const puzzleModule = () => (puzzles ??= loadForWorker("puzzles"));

export const printFont = async () =>
  new Uint8Array(await (await fetch(assetUrl("font/inter-for-print.ttf"))).arrayBuffer());
