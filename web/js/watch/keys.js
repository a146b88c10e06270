// The Watch tab's keys.

import { PAN_SHORTCUT, zoomShortcuts } from "../shell/camera.js";
import { addKeyboard, COMMON_SHORTCUTS } from "../shell/keys.js";
import { click, EXPLAIN_SHORTCUT, playbackShortcuts } from "../shell/playback-keys.js";
import { pickNewSeed } from "./settings.js";

/** @import { Store } from "../shell/store.js" */

/**
 * @param {Store} store
 * @param {ReturnType<typeof import("./tools.js").offerTools>} tools
 */
export function addWatchKeys(store, { undo, togglePen, togglePresenting }) {
  const toggleVisited = () => store.edit({ visited: !store.scene.visited }, "here");
  const redo = () => undo.forward();
  addKeyboard("watch", {
    shortcuts: [
      ...playbackShortcuts(store),
      EXPLAIN_SHORTCUT,
      {
        caps: [",", "."],
        does: "Back or forward by a line of the algorithm",
        keys: { ",": click("line-back"), ".": click("line-forward") },
      },
      ...zoomShortcuts(store),
      PAN_SHORTCUT,
      { caps: ["N"], does: "New seed", keys: { n: () => pickNewSeed(store) } },
      { caps: ["V"], does: "Show or hide visited cells", keys: { v: toggleVisited } },
      { caps: ["E"], does: "Change the maze by drawing on it", keys: { e: togglePen } },
      {
        caps: ["Ctrl", "Z"],
        does: "Undo; with Shift, redo",
        keys: { "Ctrl+z": () => undo.back(), "Ctrl+Shift+z": redo, "Ctrl+y": redo },
      },
      { caps: ["P"], does: "Present, on the full screen", keys: { p: togglePresenting } },
      ...COMMON_SHORTCUTS,
    ],
    pans: true,
    pointing:
      "On the maze: drag to pan, scroll or pinch to zoom, and drag the start or the goal to move it.",
  });
}
