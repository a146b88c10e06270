// How soon four panes show their new paths while a wall is being drawn.
import { settled, withPages } from "./page.mjs";
import { median, table } from "./table.mjs";

const SCENES = {
  "Open field": "problem=field&size=100x100",
  "Scattered rocks": "problem=rocks&size=100x100",
  "A carved maze with loops": "size=100x100&gen=wilson&loops=60",
};
const MOVES = 30;

/** Runs in the page: moves the mouse, and looks at the first frame that follows. */
async function moveTo([clientX, clientY]) {
  const { probe, clew } = window;
  const canvas = document.getElementById("canvas");
  const before = clew.state().panes[0].hash;
  await probe.afterFrame();
  probe.reset();
  canvas.dispatchEvent(
    new MouseEvent("mousemove", { clientX, clientY, buttons: 1, bubbles: true }),
  );
  await probe.afterFrame();
  const [time] = probe.frames;
  const { panes } = clew.state();
  const isSolved = panes.every(({ hash, outcome }) => hash === panes[0].hash && outcome);

  // The canvas can be read only in a frame that drew it. Paths are its only gold.
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  const goldNow = () => {
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(canvas, 0, 0);
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    return data
      .filter((_, i) => i % 4 === 0)
      .map((red, i) => red > 200 && data[4 * i + 1] > 150 && data[4 * i + 2] < 120);
  };
  const first = goldNow();
  let last = first;
  while (clew.state().busy) {
    const { draws } = probe;
    await probe.afterFrame();
    if (probe.draws > draws) last = goldNow();
  }
  const final = last.reduce((sum, gold) => sum + gold, 0);
  const atOnce = last.reduce((sum, gold, i) => sum + (gold & first[i]), 0);
  const changed = clew.state().panes[0].hash !== before;
  return {
    time,
    changed,
    shown: isSolved && panes[0].hash !== before && final > 0 && atOnce >= 0.98 * final,
  };
}

export const strokes = () =>
  withPages(async (open) => {
    const row = table(
      "With four panes of 100 x 100, a stroke shows all four new paths in the next frame",
      ...["Maze", "Moves that drew a wall", "Shown in the next frame", "Median work, ms"],
    );
    for (const [name, scene] of Object.entries(SCENES)) {
      const page = await open(`${scene}&solve=bfs,dijkstra,astar,greedy&step=end`);
      await page.click("#show-pen");
      await page.waitForSelector("#pen");
      await settled(page);
      const { x, y, width, height } = await page.locator(".viewport").first().boundingBox();
      const pointAt = (move) => [x + width / 2, y + height * (0.15 + (0.7 * move) / MOVES)];
      await page.mouse.move(...pointAt(0));
      await page.mouse.down();
      const moves = [];
      for (let move = 1; move <= MOVES; move += 1) {
        await settled(page);
        moves.push(await page.evaluate(moveTo, pointAt(move)));
      }
      const drawn = moves.filter(({ changed }) => changed);
      const shown = drawn.filter((move) => move.shown).length;
      const work = median(drawn.map(({ time }) => time));
      row(shown === drawn.length && shown > MOVES / 2, name, `${drawn.length}`, `${shown}`, work);
    }
  });
