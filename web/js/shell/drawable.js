/**
 * Why the Draw tab cannot take a scene's maze, or nothing if it can.
 * @param {import("./store.js").Store} store
 * @param {Partial<import("./types.js").Scene>} scene
 */
export function obstacleToDrawing({ catalogue }, { shape = "square", wrap, floors, weave }) {
  const isRegular = catalogue.shapeDetails.find(({ id }) => id === shape)?.isRegular;
  return isRegular && !wrap && !floors && !weave
    ? ""
    : "Draw takes only squares, tiles, hexagons, triangles and rings. In Watch, Change draws on any shape.";
}
