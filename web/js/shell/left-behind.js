// What a change to a scene lets go of, because it was about the maze or the panes that are replaced.

/** @import { Pick, Scene } from "./types.js" */

const GRID = /** @type {const} */ (["shape", "size", "tiles", "drawing", "problem"]);

/** @param {Pick[] | undefined} picks */
const kindsOf = (picks = []) => [...new Set(picks.map((pick) => JSON.stringify(pick)))].join();

/**
 * @param {Scene} scene
 * @param {Record<string, unknown>} changes
 * @returns {Partial<Scene>} More changes.
 */
export function leftBehind(scene, changes) {
  const next = /** @type {Scene} */ ({ ...scene, ...changes });
  const isNewGrid = GRID.some((field) => (next[field] ?? null) !== (scene[field] ?? null));
  const isNewMaze =
    isNewGrid || next.seed !== scene.seed || kindsOf(next.gen) !== kindsOf(scene.gen);
  const { layers } = scene;
  const panes = Math.max(next.gen?.length ?? 1, next.solve?.length ?? 1);
  return {
    ...(isNewGrid && { goals: undefined, flood: undefined }),
    ...(isNewMaze && { edits: undefined, caption: undefined }),
    // A new pane has the layers of the last.
    layers:
      layers &&
      Array.from({ length: panes }, (_, pane) => layers[Math.min(pane, layers.length - 1)]),
  };
}
