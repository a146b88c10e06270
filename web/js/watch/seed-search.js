// Finds the next seed whose maze is as hard as is asked for. The search runs in the files' Worker.

import { find } from "../shell/dom.js";
import { Cancelled, FileWorker } from "../shell/files/file-worker.js";
import { Refusal } from "../shell/module.js";
import { showProgress } from "../shell/progress.js";

const worker = new FileWorker();

/** @param {import("../shell/store.js").Store} store */
export async function findSeed(store) {
  const { measure, range } = Object.fromEntries(new FormData(find("#difficulty", HTMLFormElement)));
  const { scene } = store;
  // It goes on from the seed that is showing, so each press finds another.
  const [, seed = scene.seed, number = 1] = scene.seed.match(/^(.*)-([1-9]\d{0,5})$/) ?? [];
  const details = {
    scene: { ...scene, seed },
    [String(measure)]: range,
    first: Number(number) + 1,
  };
  const showWaiting = () => showProgress({ label: "Trying seeds…", cancel: () => worker.stop() });
  // The timeline shares the panel, and puts it away with each status.
  const timer = setInterval(showWaiting, 100);
  store.engine.send("pause");
  store.loading += 1;
  try {
    const found = await worker.run("findSeed", details);
    if (store.scene === scene) store.edit({ seed: found }, "start");
  } catch (error) {
    if (error instanceof Refusal)
      store.setProblem({ field: String(measure), message: error.message }, "edit");
    else if (!(error instanceof Cancelled)) throw error;
  } finally {
    store.loading -= 1;
    clearInterval(timer);
    showProgress(null);
  }
}
