// What the editor begins with, and the calls that it completes.

/** @import { Language, Task } from "../shell/code/types.js" */

/** For a lesson, which must not give its answer away. @type {import("../../clew.d.ts").Code} */
export const EXERCISE = {
  name: "My answer",
  language: "js",
  source: `// Return the cells from maze.start to maze.goal,
// or null if there is no way.
// maze.neighbours(cell) lists where a cell leads.
function solve(maze) {
  return null;
}
`,
};

/** @type {Record<Task, { name: string } & Record<Language, string>>} */
export const STARTERS = {
  solve: {
    name: "My solver",
    js: `// Breadth-first. Return the path, or null.
function solve(maze) {
  const queue = [maze.start];
  const cameFrom = new Map([[maze.start, null]]);
  while (queue.length > 0) {
    maze.show("queue", queue);
    const cell = queue.shift();
    if (cell === maze.goal) {
      const path = [];
      for (let c = cell; c; c = cameFrom.get(c))
        path.push(c);
      return path.reverse();
    }
    for (const next of maze.neighbours(cell)) {
      if (!cameFrom.has(next)) {
        cameFrom.set(next, cell);
        queue.push(next);
      }
    }
  }
  return null;
}
`,
    python: `# Breadth-first. Return the path, or None.
from collections import deque

def solve(maze):
    queue = deque([maze.start])
    came_from = {maze.start: None}
    while queue:
        maze.show("queue", queue)
        cell = queue.popleft()
        if cell == maze.goal:
            path = []
            while cell is not None:
                path.append(cell)
                cell = came_from[cell]
            return path[::-1]
        for next in maze.neighbours(cell):
            if next not in came_from:
                came_from[next] = cell
                queue.append(next)
    return None
`,
  },
  generate: {
    name: "My generator",
    js: `// Carves at random, and backs up when stuck.
function generate(maze) {
  const stack = [maze.cells[0]];
  const seen = new Set(stack);
  while (stack.length > 0) {
    const cell = stack.at(-1);
    const fresh = maze.adjacent(cell)
      .filter((next) => !seen.has(next));
    if (fresh.length === 0) {
      stack.pop();
      continue;
    }
    const roll = maze.random() * fresh.length;
    const next = fresh[Math.floor(roll)];
    maze.carve(cell, next);
    seen.add(next);
    stack.push(next);
  }
}
`,
    python: `# Carves at random, and backs up when stuck.
import random

def generate(maze):
    stack = [maze.cells[0]]
    seen = set(stack)
    while stack:
        cell = stack[-1]
        fresh = [c for c in maze.adjacent(cell)
                 if c not in seen]
        if not fresh:
            stack.pop()
            continue
        next = random.choice(fresh)
        maze.carve(cell, next)
        seen.add(next)
        stack.append(next)
`,
  },
  heuristic: {
    name: "My heuristic",
    js: `// A guess at the cost from a cell to the goal.
function heuristic(cell, goal) {
  const across = Math.abs(cell.x - goal.x);
  const down = Math.abs(cell.y - goal.y);
  return across + down;
}
`,
    python: `# A guess at the cost from a cell to the goal.
def heuristic(cell, goal):
    across = abs(cell.x - goal.x)
    down = abs(cell.y - goal.y)
    return across + down
`,
  },
};

/** @typedef {[name: string, parameters: string | null, meaning: string]} Call */

/** @type {Call[]} */
const COMMON = [
  ["random", "", "A seeded number from 0 up to 1"],
  ["name", "cell", "Its name, on a graph"],
  ["mark", "cell, label", "Writes on a cell"],
  ["show", "name, list", "Shows a list under Explain"],
];

/** @type {Record<Task, Call[]>} */
export const CALLS = {
  solve: [
    ["start", null, "A cell, which has x and y"],
    ["goal", null, "The cell to reach"],
    ["neighbours", "cell", "The cells one move away. Asking is a step"],
    ["cost", "a, b", "What the move from a to b costs"],
    ["estimate", "cell", "A guess at the rest, never too high"],
    ...COMMON,
  ],
  generate: [
    ["cells", null, "Every cell. Each has x and y"],
    ["adjacent", "cell", "The cells beside it"],
    ["carve", "a, b", "Opens the wall between them. This is a step"],
    ...COMMON,
  ],
  heuristic: COMMON.slice(0, 2),
};
