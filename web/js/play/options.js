// The Play tab's panel: the maze, the mode and the rules.

import { byId, find, input, make, setText } from "../shell/dom.js";
import { counted } from "../shell/numbers.js";

/** @import { Store } from "../shell/store.js" */
/** @import { PlayReport, PlayStatus } from "../shell/types.js" */

const NO_PLACES = { ends: undefined, start: undefined, goal: undefined };

/** @param {string} id */
const menu = (id) => find(`#play-${id}`, HTMLSelectElement);

/**
 * @param {Store} store
 * @param {() => PlayReport} current
 * @param {(changes: Record<string, unknown>) => boolean} edit
 */
export function setUpOptions(store, current, edit) {
  const { shapeDetails, solvers, drawn } = store.catalogue;
  const fresh = { ...NO_PLACES, ghost: undefined, drawing: undefined };
  const newMaze = () => {
    const changes = { seed: store.suggestSeed(), ghost: undefined };
    if (current().setup.gen[0].id !== drawn.id) return edit(changes);
    // A drawing has no other seed, so a generated maze takes its place.
    return [{}, { size: undefined }].some((more) =>
      edit({ ...changes, ...fresh, gen: undefined, ...more }),
    );
  };

  menu("shape").append(
    ...shapeDetails
      .filter(({ isGraph }) => !isGraph)
      .map(({ id, name }) => make("option", { value: id }, name)),
  );
  menu("shape").addEventListener("change", () => {
    const { mode, view } = current().setup;
    const changes = {
      ...fresh,
      shape: menu("shape").value,
      wrap: undefined,
      floors: undefined,
      weave: undefined,
      size: undefined,
      gen: undefined,
      solve: undefined,
      hunter: undefined,
      tiles: false,
    };
    const handed = mode === "program" ? "hand" : mode;
    [
      { mode, view },
      { mode: handed, view },
      { mode: handed, view: "above" },
    ].some((more) => edit({ ...changes, ...more }));
  });
  input("play-size").addEventListener("change", () => {
    const { drawing, gen } = current().setup;
    edit({
      ...fresh,
      size: input("play-size").value,
      gen: drawing ? undefined : gen,
    });
  });
  for (const button of document.querySelectorAll(".new-maze"))
    button.addEventListener("click", newMaze);
  const choices = [...document.querySelectorAll("#play-modes button, #play-views button")].map(
    (button) => /** @type {HTMLButtonElement} */ (button),
  );
  for (const button of choices)
    button.addEventListener("click", () => edit({ [button.name]: button.value }));

  const switches = /** @type {const} */ (["fog", "race"]);
  const fields = /** @type {const} */ (["coins", "price", "enemies", "pace", "manner", "hunter"]);
  /** @param {string} name */
  const control = (name) =>
    /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(`play-${name}`));
  for (const name of switches)
    control(name).addEventListener("change", () => edit({ [name]: input(`play-${name}`).checked }));
  for (const name of [...fields, "solve"])
    control(name).addEventListener("change", () => edit({ [name]: control(name).value }));

  return {
    newMaze,
    /** @param {PlayReport} report */
    show({ setup, obstacles, solvedShape, drawn: own }) {
      menu("shape").value = setup.tiles ? setup.shape : solvedShape;
      if (!shapeDetails.find(({ id }) => id === solvedShape)?.isRegular) store.loadMeshes();
      input("play-size").value = setup.size;
      for (const button of choices) {
        const obstacle = obstacles[button.value];
        button.ariaPressed = String(
          setup[button.name === "mode" ? "mode" : "view"] === button.value,
        );
        button.disabled = Boolean(obstacle);
        button.title = obstacle || (button.dataset.title ?? "");
      }
      setText(byId("play-obstacles"), Object.values(obstacles).filter(Boolean).join(" "));
      const usable = solvers.filter(({ shapes }) => shapes.includes(solvedShape));
      for (const name of ["solve", "hunter"])
        menu(name).replaceChildren(
          ...usable.map(({ id, name: text }) => make("option", { value: id }, text)),
        );
      menu("solve").value = setup.solve[0].id;
      for (const name of switches) input(`play-${name}`).checked = setup[name];
      for (const name of fields) control(name).value = String(setup[name]).split(":")[0];
      for (const name of /** @type {const} */ (["coins", "enemies"])) {
        control(name).disabled = own[name];
        control(name).title = own[name] ? "The drawing places its own" : "";
      }
      byId("play-solver-field").hidden = !setup.race && setup.mode !== "ride";
      byId("play-enemy-fields").hidden = setup.enemies === 0 && !own.enemies;
    },
    /** @param {PlayStatus} status */
    follow({ ready, mode, missingCoins, enemies, showsSolution, running }) {
      if (!ready) return;
      const { setup, drawn: own } = current();
      byId("play-panel").dataset.mode = byId("play-board").dataset.mode = mode;
      setText(
        byId("play-lock"),
        missingCoins > 0
          ? `The solver is locked: ${counted(missingCoins, "more coin")} to go.`
          : "",
      );
      const few = !own.enemies && enemies < setup.enemies;
      setText(
        byId("play-enemies-note"),
        few ? `Only ${enemies} fit in this maze and still leave a way to win.` : "",
      );
      byId("play-solution").ariaPressed = String(showsSolution);
      setText(byId("play-run"), running ? "Pause" : "Run");
    },
  };
}
