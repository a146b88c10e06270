// The dialog in which a book is put together and looked through. Its recipe is kept in Your work.

import { fetchText } from "../../assets.js";
import { byId, find, input, setText } from "../../dom.js";
import { download, fileNameFrom } from "../../download.js";
import { addMarkup } from "../../markup.js";
import { counted } from "../../numbers.js";
import { OpenItem } from "../../work/open-item.js";
import { work } from "../../work/work.js";
import { checkedSize } from "../file-size.js";
import { FileWorker, reportingTo } from "../file-worker.js";
import { drawSpread } from "./preview.js";
import { checkedRecipe, parsedRecipe } from "./recipe.js";
import { mazeOf, sectionForm } from "./section-form.js";

/** @import { List } from "../../crossword-types.js" */
/** @import { Store } from "../../store.js" */
/** @import { Scene } from "../../types.js" */
/** @import { ItemOf } from "../../work/items.js" */
/** @import { Book } from "./layout.js" */
/** @import { Recipe, Section } from "./recipe.js" */
/** @import { Source } from "./section-form.js" */

/** A recipe's file, a book from Your work, or the maze to begin a new one with.
 * @typedef {{ file?: File, item?: ItemOf<"book">, scene?: Scene, pane?: number }} Beginning */

/** Each shape, with first and last sizes that suit an upright page. @type {[string, Partial<Scene>, string, string][]} */
const SHAPES = [
  ["Squares", { shape: "square" }, "10x13", "30x39"],
  ["Hexagons", { shape: "hex" }, "9x13", "24x36"],
  ["Triangles", { shape: "triangle" }, "15x11", "37x27"],
  ["Rings", { shape: "polar" }, "6", "18"],
  ["Octagons", { shape: "octagon" }, "9x11", "23x29"],
  ["Voronoi cells", { shape: "voronoi" }, "9x12", "24x31"],
  ["Weaves", { shape: "square", weave: 70 }, "10x13", "24x31"],
];

/**
 * @param {List[]} themes
 * @param {Section["maze"]} shown
 * @returns {Source[]}
 */
function sourcesWith(themes, shown) {
  /** @type {(group: string, name: string, list: List) => Source} */
  const ofList = (group, name, { entries, turkish }) => ({
    group,
    name,
    section: { crossword: { entries, turkish }, from: "8", to: "16" },
  });
  return [
    ...SHAPES.map(([name, maze, from, to]) => ({
      group: "Mazes",
      name,
      section: { maze, from, to },
    })),
    { group: "Mazes", name: "The maze on the page", section: { maze: shown } },
    ...work.all("drawing").map(({ name, content }) => ({
      group: "In the outline of a drawing",
      name,
      section: { maze: { ...mazeOf(content.scene), gen: [{ id: "backtracker", options: {} }] } },
    })),
    ...work
      .all("list")
      .map(({ name, content }) => ofList("Crosswords from your words", name, content.plan)),
    ...themes.map((theme) => ofList("Crosswords on a theme", theme.title, theme)),
  ];
}

/**
 * @param {Store} store
 * @returns {Promise<(beginning: Beginning) => Promise<void>>} Shows it.
 */
export async function setUpBook(store) {
  const [themes] = await Promise.all([
    fetchText("themes.json").then(JSON.parse),
    addMarkup("book.html"),
  ]);
  const dialog = find("#book", HTMLDialogElement);
  const form = find("#book-form", HTMLFormElement);
  const error = find(".field-error", HTMLElement, dialog);
  const progress = find("progress", HTMLProgressElement, dialog);
  const spread = input("book-spread");
  const worker = new FileWorker();
  const kept = new OpenItem("book");
  let recipe = checkedRecipe({ sections: [{ maze: {} }] });
  /** @type {Source[]} */
  let sources = [];
  /** @type {Book | undefined} */
  let book;
  let jobs = 0;

  /** @param {(onProgress: (share: number) => void) => Promise<void>} job */
  const attempt = async (job) => {
    const turn = (jobs += 1);
    dialog.ariaBusy = "true";
    progress.removeAttribute("value");
    await reportingTo(error, () => job((share) => (progress.value = share))).finally(() => {
      if (turn === jobs) dialog.ariaBusy = "false";
    });
  };
  const showSpread = () => {
    const canvas = find("canvas", HTMLCanvasElement, dialog);
    const numbers = book ? drawSpread(canvas, book, spread.valueAsNumber) : [];
    const words = book
      ? `Page${numbers.length > 1 ? "s" : ""} ${numbers.join(" and ")} of ${book.pages.length}`
      : "";
    setText(byId("book-pages"), (canvas.ariaLabel = spread.ariaValueText = words));
  };
  const preview = () =>
    attempt(async (onProgress) => {
      dialog.dataset.stale = "";
      setText(byId("book-result"), "");
      book = await worker.run("bookPages", { recipe }, onProgress);
      delete dialog.dataset.stale;
      spread.max = String(book.pages.length / 2);
      showSpread();
      const puzzles = recipe.sections.reduce((sum, { count }) => sum + count, 0);
      setText(
        byId("book-result"),
        [`${counted(puzzles, "puzzle")} on ${book.pages.length} pages.`, ...book.notices].join(" "),
      );
    });

  const showSections = () =>
    byId("book-sections").replaceChildren(
      ...recipe.sections.map((section, index) => {
        const row = sectionForm(store, sources, section, index, (changed, isReshaped) => {
          change({ sections: recipe.sections.with(index, changed) });
          if (isReshaped) reshape(index, "[name=source]");
        });
        const [up, bin] = row.querySelectorAll("button");
        [up.disabled, bin.disabled] = [index === 0, recipe.sections.length === 1];
        up.addEventListener("click", () => {
          const { sections } = recipe;
          change({
            sections: sections.toSpliced(index - 1, 2, sections[index], sections[index - 1]),
          });
          reshape(index - 1, "input");
        });
        bin.addEventListener("click", () => {
          kept.keepCopy();
          change({ sections: recipe.sections.toSpliced(index, 1) });
          reshape(Math.max(index - 1, 0), "input");
        });
        return row;
      }),
    );
  /** Makes the rows again, and puts the focus back. @type {(index: number, selector: string) => void} */
  const reshape = (index, selector) => {
    showSections();
    find(selector, HTMLElement, byId("book-sections").children[index]).focus();
  };
  /** @param {Partial<Recipe>} changes */
  const change = (changes) => {
    recipe = { ...recipe, ...changes };
    kept.save({ recipe }, recipe.title);
    if (changes.title && kept.item) work.change(kept.item, { name: changes.title });
    preview();
  };

  form.addEventListener("change", ({ target }) => {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (target);
    change({ [name]: { bleed: checked, answersPerPage: Number(value) }[name] ?? value });
  });
  byId("book-add").addEventListener("click", () => {
    const { name, section } = sources[recipe.sections.length % SHAPES.length];
    change({ sections: [...recipe.sections, { title: name, count: 12, perPage: 1, ...section }] });
    reshape(recipe.sections.length - 1, "[name=source]");
  });
  spread.addEventListener("input", showSpread);
  for (const [id, way] of Object.entries({ "book-back": -1, "book-forward": 1 })) {
    byId(id).addEventListener("click", () => {
      spread.valueAsNumber += way;
      showSpread();
    });
  }
  byId("book-cancel").addEventListener("click", () => worker.stop());
  dialog.addEventListener("close", () => worker.stop());
  byId("book-recipe").addEventListener("click", () =>
    download(
      `${fileNameFrom(recipe.title, "book")}.book.json`,
      new Blob([JSON.stringify(recipe, null, 2)], { type: "application/json" }),
    ),
  );
  byId("book-save").addEventListener("click", () =>
    attempt(async (onProgress) => {
      const { bytes, notices } = await worker.run("book", { recipe }, onProgress);
      const name = `${fileNameFrom(recipe.title, "book")}.pdf`;
      download(name, new Blob([bytes], { type: "application/pdf" }));
      setText(byId("book-result"), [`Saved as ${name}.`, ...notices].join(" "));
    }),
  );

  /** @param {Section["maze"]} maze */
  const firstRecipe = (maze) => {
    const sections = SHAPES.slice(0, 2).map(([title, shape, from, to]) => ({
      title,
      count: 12,
      maze: shape,
      from,
      to,
    }));
    const isFixed = maze?.gen?.[0].id === store.catalogue.drawn.id;
    const own = maze?.drawing ? [{ count: isFixed ? 1 : 12, maze }] : [];
    return checkedRecipe({
      title: "A book of mazes",
      seed: store.scene.seed,
      sections: [...own, ...sections],
    });
  };

  return async ({ file, item, scene = store.scene, pane }) => {
    if (file && !store.attempt("link", () => checkedSize(file), "")) return;
    const [text] = await Promise.all([file?.text(), work.refresh()]);
    for (const other of document.querySelectorAll("dialog")) other.close();
    const shown = mazeOf(scene, pane);
    const read = () => checkedRecipe(parsedRecipe(text ?? ""));
    const opened = file
      ? store.attempt("link", read, "")
      : (item?.content.recipe ?? firstRecipe(shown));
    if (!opened) return;
    kept.hold(item);
    [recipe, sources, book] = [opened, sourcesWith(themes, shown), undefined];
    for (const field of form.querySelectorAll("[name]")) {
      const value = recipe[/** @type {keyof Recipe} */ (field.getAttribute("name"))];
      Object.assign(field, typeof value === "boolean" ? { checked: value } : { value });
    }
    showSections();
    spread.value = "1";
    dialog.showModal();
    preview();
  };
}
