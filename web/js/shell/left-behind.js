// What a change to a scene lets go of, because it was about the maze or the panes that are replaced.

/** @import { Pick, Scene } from "./types.js" */

const GRID = /** @type {const} */ ([
  "shape",
  "wrap",
  "floors",
  "size",
  "tiles",
  "drawing",
  "problem",
]);

/** @type {(scene: Scene, next: Scene) => boolean} */
export const isNewGrid = (scene, next) =>
  GRID.some((field) => (next[field] ?? null) !== (scene[field] ?? null));

/** @param {Pick[] | undefined} picks */
const kindsOf = (picks = []) => [...new Set(picks.map((pick) => JSON.stringify(pick)))].join();

/**
 * @param {Scene} scene
 * @param {Record<string, unknown>} changes
 * @returns {Partial<Scene>} More changes.
 */
export function leftBehind(scene, changes) {
  const next = /** @type {Scene} */ ({ ...scene, ...changes });

  const isNewMaze =
    isNewGrid(scene, next) || next.seed !== scene.seed || kindsOf(next.gen) !== kindsOf(scene.gen);
  const { layers } = scene;
  // In a new size of the same grid, the goals that still fit stay.
  const [width, height] = (next.size ?? "").split(/\D+/).map(Number);
  const isResized = !isNewGrid(scene, { ...next, size: scene.size }) && !scene.tiles;
  const goals = scene.goals?.filter((place) => {
    const [x, y] = place.split(",").map(Number);
    return isResized && x < width && y < height;
  });
  const panes = Math.max(next.gen?.length ?? 1, next.solve?.length ?? 1);
  return {
    ...(isNewGrid(scene, next) && { goals: goals?.length ? goals : undefined, flood: undefined }),
    ...(isNewMaze && { edits: undefined, changes: undefined, caption: undefined }),
    // A new pane has the layers of the last.
    layers:
      layers &&
      Array.from({ length: panes }, (_, pane) => layers[Math.min(pane, layers.length - 1)]),
  };
}
