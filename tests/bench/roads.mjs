// A graph like a town's roads: junctions near a lattice, with a fifth of the roads missing, and each
// a little longer than its straight line.

/** As node-link JSON. */
export function roadsOf(side) {
  let state = 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const near = (index) => Math.round(100 * index + 70 * random());
  const nodes = Array.from({ length: side * side }, (_, id) => ({
    id,
    x: near(id % side),
    y: near(Math.floor(id / side)),
  }));
  const links = nodes.flatMap(({ id, x, y }) =>
    [(id + 1) % side > 0 && nodes[id + 1], nodes[id + side]]
      .filter((other) => other && random() < 0.8)
      .map((other) => ({
        source: id,
        target: other.id,
        weight: Math.ceil(Math.hypot(other.x - x, other.y - y) * (1 + 0.3 * random())),
      })),
  );
  return { nodes, links };
}
