import { shapeIdOf } from "./shape-id.js";

/**
 * Why the Draw tab cannot take a scene's maze, or nothing if it can.
 * @param {import("./store.js").Store} store
 * @param {Partial<import("./types.js").Scene>} scene
 */
export function obstacleToDrawing({ catalogue }, scene) {
  return catalogue.shapeDetails.find(({ id }) => id === shapeIdOf(scene))?.isRegular
    ? ""
    : "Draw takes only squares, tiles, hexagons, triangles and rings. In Watch, Change draws on any shape.";
}
