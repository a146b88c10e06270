/** The catalogue's id for the shape that a scene carves, which several of its fields decide.
 * @param {Partial<import("./types.js").Scene>} scene */
export function shapeIdOf({ shape = "square", wrap, floors = 1, weave = 0 }) {
  if (floors > 1) return shape === "square" ? "floors" : `${shape}-floors`;
  return wrap ?? (weave > 0 ? "weave" : shape);
}
