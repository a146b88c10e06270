// The ways into drawing on the mazes, the View menu and presenting. Each loads on first use.

import { byId } from "../shell/dom.js";
import { onFirstUse, withPart } from "../shell/first-use.js";
import { addMarkup } from "../shell/markup.js";
import { say } from "../shell/messages.js";
import { Undo } from "./undo.js";

/**
 * @param {import("../shell/store.js").Store} store
 * @param {HTMLCanvasElement} canvas
 */
export function offerTools(store, canvas) {
  const undo = new Undo(store);
  const markup = onFirstUse(store, async () => {
    await addMarkup("tools.html");
    return true;
  });
  /** @type {<T>(script: () => Promise<T>, setUp: (script: T) => () => void) => () => Promise<void>} */
  const offer = (script, setUp) => {
    const load = onFirstUse(store, async () => {
      const [loaded, hasMarkup] = await Promise.all([script(), markup()]);
      if (!hasMarkup) throw new Error("tools.html did not load");
      return setUp(loaded);
    });
    return async () => (await load())?.();
  };

  const togglePen = offer(
    () => withPart(store, "edit", import("./pen.js")),
    ({ setUpPen }) => setUpPen(store, canvas, undo),
  );
  const togglePresenting = offer(
    () => import("./present.js"),
    ({ setUpPresenting }) => setUpPresenting(),
  );
  const showView = offer(
    () => import("./view.js"),
    ({ setUpView }) => setUpView(store, togglePresenting),
  );
  byId("show-pen").addEventListener("click", togglePen);
  byId("show-view").addEventListener("click", showView);
  store.onRefusal = (text) => say("stroke", { text });
  return { undo, togglePen, togglePresenting };
}
