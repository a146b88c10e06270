// Code as students write it, and ways to get it into the page.

export const sceneWith = (language, source, fields) => ({
  size: "9x7",
  loops: 20,
  solve: ["bfs", "own"],
  step: "end",
  code: [{ name: "Mine", language, source }],
  ...fields,
});

export async function load(app, scene) {
  await app.page.evaluate((json) => window.clew.load(json), scene);
  return app.settled();
}

/** The pane in which it has raced breadth-first search. */
export const race = async (app, ...scene) => (await load(app, sceneWith(...scene))).panes.at(-1);

/** Replaces what the editor has. */
export async function write(app, source) {
  await app.page.getByLabel("Your code").getByRole("textbox", { name: "Your code" }).click();
  await app.page.keyboard.press("Control+a");
  await app.page.keyboard.press("Delete");
  await app.page.keyboard.insertText(source);
}

export const written = async (page) =>
  (await page.locator(".cm-line").allTextContents()).join("\n");

/** It takes the next path to try with shift or with pop. */
export const blindSearch = (take) => `function solve(maze) {
  const paths = [[maze.start]], seen = new Set([maze.start]);
  while (paths.length) {
    const path = paths.${take}(), cell = path.at(-1);
    if (cell === maze.goal) return path;
    for (const next of maze.neighbours(cell))
      if (!seen.has(next)) { seen.add(next); paths.push([...path, next]); }
  }
  return null;
}`;

/** Dijkstra's search at a weight of 0, and A* at 1. */
export const bestFirst = ({ weight, stopsOnSight = false }) => `function solve(maze) {
  const open = [{ path: [maze.start], cost: 0 }], done = new Set();
  const rank = ({ path, cost }) => cost + ${weight} * maze.estimate(path.at(-1));
  while (open.length) {
    const { path, cost } = open.sort((a, b) => rank(a) - rank(b)).shift();
    const cell = path.at(-1);
    if (cell === maze.goal) return path;
    if (done.has(cell)) continue;
    done.add(cell);
    for (const next of maze.neighbours(cell)) {
      if (${stopsOnSight} && next === maze.goal) return [...path, next];
      if (!done.has(next)) open.push({ path: [...path, next], cost: cost + maze.cost(cell, next) });
    }
  }
  return null;
}`;

export const A_STAR_IN_PYTHON = `import heapq

def solve(maze):
    open, best = [(0, 0, [maze.start])], {}
    while open:
        _, cost, path = heapq.heappop(open)
        cell = path[-1]
        if cell == maze.goal:
            return path
        if cell not in best:
            best[cell] = cost
            for next in maze.neighbors(cell):
                g = cost + maze.cost(cell, next)
                heapq.heappush(open, (g + maze.estimate(next), g, path + [next]))
`;
