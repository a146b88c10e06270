// Which of a scene's code a pane runs.

/** @import { Pick, Role, Scene } from "../types.js" */
/** @import { Task } from "./types.js" */

/** The index of a pick's code, or -1. @param {Pick} pick */
export const codeIndexOf = ({ id, options }) =>
  id === "own" || options.heuristic === "own" ? Number(options.n ?? 1) - 1 : -1;

/** @type {(scene: Scene, role: Role, pane: number) => import("../../../clew.d.ts").Code | undefined} */
export const codeOf = (scene, role, pane) =>
  scene[role][pane] && scene.code?.[codeIndexOf(scene[role][pane])];

/** @type {(role: Role, pick: Pick) => Task} */
export const taskOf = (role, { id }) =>
  role === "gen" ? "generate" : id === "own" ? "solve" : "heuristic";
