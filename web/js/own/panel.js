// The panel beside the maze in which code is written, run and checked.

import { assetUrl } from "../shell/assets.js";
import { codeIndexOf, codeOf, taskOf } from "../shell/code/picks.js";
import { byId, find, input, make, setText } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { onDrawers } from "../shell/drawers.js";
import { OpenItem } from "../shell/work/open-item.js";
import { work } from "../shell/work/work.js";
import { failureText } from "./failures.js";
import { reportOf } from "./report.js";
import { CALLS, STARTERS } from "./starters.js";

/** @import { Failure, Language, Task } from "../shell/code/types.js" */
/** @import { Store } from "../shell/store.js" */
/** @import { Role, Scene } from "../shell/types.js" */
/** @import { ItemOf } from "../shell/work/items.js" */
/** @import { Runs } from "./runs.js" */

const LONGEST_FILE = 100_000;

/** @param {Scene} scene */
const mazeOf = ({ drawing, size, seed }) => [drawing, size, seed].join();

/** By how it defines its function, if it does. @type {(source: string) => Language | undefined} */
function languageOf(source) {
  if (/^def (solve|generate|heuristic)\b/m.test(source)) return "python";
  return /\b(function|const|let) (solve|generate|heuristic)\b/.test(source) ? "js" : undefined;
}

/**
 * @param {Store} store
 * @param {Runs} runs
 */
export async function setUpPanel(store, runs) {
  /** @type {[typeof import("./editor.js"), void]} */
  const [{ Editor }] = await Promise.all([import(assetUrl("heavy/editor.js")), work.refresh()]);
  const panel = byId("code");
  const name = input("code-name");
  const languages = find("#code-language", HTMLSelectElement);
  const result = byId("code-result");
  const kept = new OpenItem(
    "code",
    (before, after) => 2 * after.source.length < before.source.length,
  );
  /** Whose code is being edited. @type {{ role: Role, pane: number, task: Task }} */
  let target = { role: "solve", pane: 0, task: "solve" };
  /** What the scene had when the editor last agreed with it. */
  let agreed = "";
  let showsReport = false;
  /** Where Check has come from, while its small maze is on screen. @type {{ scene: Scene, target: typeof target, small: string } | undefined} */
  let away;

  const language = () => /** @type {Language} */ (languages.value);
  const content = () => ({
    task: target.task,
    language: language(),
    source: editor.text,
    ...(editor.text !== agreed && { ran: agreed }),
  });
  const showKept = () =>
    setText(
      byId("code-kept"),
      kept.item ? `Kept${editor.text === agreed ? " in Your work" : ", and not yet run"}` : "",
    );

  /** @type {(source: string, as: Language) => void} */
  const show = (source, as) => {
    languages.value = as;
    editor.show(source, as, CALLS[target.task]);
  };
  const keep = () => {
    const names = work.all("code").map((item) => item.name);
    // Two items would otherwise look alike.
    for (
      let number = 2, stem = name.value.trim();
      !kept.item && names.includes(name.value.trim());
      number += 1
    )
      name.value = `${stem} ${number}`;
    kept.save(content(), name.value.trim());
    showKept();
  };
  /** @param {Failure | null} failure */
  const showFailure = (failure) => {
    editor.markFailure(failure);
    if (!showsReport)
      result.replaceChildren(
        ...(failure ? [make("p", { class: "field-error" }, failureText(failure))] : []),
      );
  };

  const run = () => {
    const { role, pane } = target;
    const source = (agreed = editor.text);
    const written = languageOf(source) ?? language();
    if (written !== language()) {
      show(source, written);
      keep();
    }
    if (kept.item) keep();
    runs.allow(source);
    showsReport = false;
    showFailure(null);
    const code = store.scene.code?.with(codeIndexOf(store.scene[role][pane]), {
      name: name.value.trim(),
      language: written,
      source,
    });
    const wasCarved = store.status.panes[pane].carved;
    const isRun = store.edit({ code }, role === "gen" ? "start" : "solving");
    if (isRun && role === "solve" && !wasCarved) store.engine.send("skipForward");
    return isRun;
  };
  const editor = new Editor(byId("code-editor"), { onEdit: keep, onRun: run });

  const check = async () => {
    if (!run()) return;
    const { role, pane } = target;
    const report = await runs.check(role, pane);
    if (!report) return;
    showsReport = true;
    store.onCheck(report);
    result.replaceChildren(...reportOf(report));
    if (report.task === "heuristic" && report.cells) {
      const layers = store.scene.solve.map((_, index) => [
        ...(store.scene.layers?.[index] ?? []),
        ...(index === pane ? ["faults"] : []),
      ]);
      store.edit({ layers }, "here");
      store.engine.send("toEnd");
    } else if (report.failure?.scene) {
      const left = away ?? { scene: store.scene, target };
      target = { ...target, pane: 0 };
      store.openJson(JSON.stringify(report.failure.scene));
      away = { ...left, small: mazeOf(store.scene) };
      byId("code-return").hidden = false;
    }
  };

  /** The code goes too, as it is now. */
  const returnToMaze = () => {
    if (!away) return;
    const { scene } = away;
    target = away.target;
    const mended = { name: name.value.trim(), language: language(), source: agreed };
    const code = scene.code?.with(codeIndexOf(scene[target.role][target.pane]), mended);
    store.openJson(JSON.stringify({ ...scene, code, step: "end" }));
    editor.focus();
  };

  const close = () => {
    panel.classList.remove("open");
    document.querySelectorAll("#panes .code")[target.pane]?.closest("button")?.focus();
  };

  /** @param {ItemOf<"code">} [item] */
  const takeFromScene = (item) => {
    const code = codeOf(store.scene, target.role, target.pane);
    if (!code || code.language === "trace") return panel.classList.remove("open");
    target.task = taskOf(target.role, store.scene[target.role][target.pane]);
    agreed = code.source;
    // Edits that were never run come back with the code that they were made to.
    const draft = item ? undefined : kept.find(({ ran }) => ran === agreed);
    kept.hold(item ?? draft ?? kept.find(({ source }) => source === agreed));
    name.value = draft?.name ?? code.name;
    show(draft?.content.source ?? agreed, draft?.content.language ?? code.language);
    showsReport = false;
    result.replaceChildren();
    showKept();
    byId("code-calls").replaceChildren(
      ...CALLS[target.task].flatMap(([call, parameters, meaning]) => [
        make("dt", {}, `maze.${call}${parameters === null ? "" : `(${parameters})`}`),
        make("dd", {}, meaning),
      ]),
    );
  };
  const showOutcome = () => {
    if (panel.classList.contains("open") && editor.text === agreed)
      showFailure(store.engine.to("own")("failure", { pane: target.pane }));
  };

  runs.onDone = showOutcome;
  store.onScene((scene) => {
    if (away?.small !== mazeOf(scene)) away = undefined;
    byId("code-return").hidden = !away;
    if (
      panel.classList.contains("open") &&
      codeOf(scene, target.role, target.pane)?.source !== agreed
    )
      takeFromScene();
  });
  onDrawers(
    () =>
      document.querySelector(".drawer-toggle[aria-expanded=true]") &&
      panel.classList.remove("open"),
  );
  byId("code-run").addEventListener("click", run);
  byId("code-check").addEventListener("click", check);
  byId("code-return").addEventListener("click", returnToMaze);
  byId("code-close").addEventListener("click", close);
  name.addEventListener("change", () => {
    name.value = name.value.trim() || STARTERS[target.task].name;
    keep();
    if (kept.item) work.change(kept.item, { name: name.value });
    const index = codeIndexOf(store.scene[target.role][target.pane]);
    const { code = [] } = store.scene;
    store.edit({ code: code.with(index, { ...code[index], name: name.value }) }, "here");
  });
  // Code in the other language stays in Your work, and the starter takes its place.
  languages.addEventListener("change", () => {
    const isStarter = languageOf(editor.text) !== language();
    if (isStarter) kept.hold(undefined);
    show(isStarter ? STARTERS[target.task][language()] : editor.text, language());
    if (!isStarter) keep();
    run();
  });
  byId("code-save").addEventListener("click", () =>
    download(
      `${name.value}.${language() === "js" ? "js" : "py"}`,
      new Blob([editor.text], { type: "text/plain" }),
    ),
  );
  byId("code-open").addEventListener("click", () => input("code-file").click());
  input("code-file").addEventListener("change", async () => {
    const [file] = input("code-file").files ?? [];
    input("code-file").value = "";
    if (!file) return;
    showsReport = false;
    if (file.size > LONGEST_FILE)
      return showFailure({ message: "The limit for code is 100,000 bytes." });
    kept.hold(undefined);
    name.value = file.name.replace(/\.\w+$/, "").slice(0, 80);
    show(await file.text(), /\.py$/i.test(file.name) ? "python" : "js");
    keep();
    if (language() === "js") run();
    else
      result.replaceChildren(
        make("p", { class: "note" }, "Read it, and press Run if you trust it."),
      );
  });

  return {
    /** @type {(role: Role, pane: number, item?: ItemOf<"code">) => void} */
    open(role, pane, item) {
      const isSame =
        role === target.role &&
        pane === target.pane &&
        !item &&
        codeOf(store.scene, role, pane)?.source === agreed;
      document.querySelector(".drawer-toggle[aria-expanded=true]")?.closest("button")?.click();
      panel.classList.add("open");
      target = { ...target, role, pane };
      if (!isSame) takeFromScene(item);
      showOutcome();
      if (matchMedia("(pointer: fine)").matches) editor.focus();
    },
  };
}
