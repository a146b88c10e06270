// CodeMirror, set up for users' code. The build bundles this file by itself, among the heavy ones.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { Failure, Language } from "../shell/code/types.js" */
/** @import { Call } from "./starters.js" */

/** css/own.css has the colours, which reach into the shadow root as variables. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.null, tags.bool], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: tags.number, color: "var(--code-number)" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
    ],
    color: "var(--code-call)",
  },
  { tag: tags.comment, color: "var(--muted)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%", color: "var(--text)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--code-font)" },
  ".cm-content": { caretColor: "var(--text)", padding: "8px 0" },
  ".cm-gutters": { border: "none", background: "var(--backdrop)", color: "var(--muted)" },
  ".cm-activeLineGutter": { background: "none", color: "var(--text)" },
  ".cm-lintRange-error": { background: "color-mix(in srgb, var(--danger) 22%, transparent)" },
  ".cm-tooltip": {
    border: "1px solid var(--border)",
    borderRadius: "6px",
    background: "var(--raised)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
});

/** @type {(calls: Call[]) => (context: CompletionContext) => import("@codemirror/autocomplete").CompletionResult | null} */
const completionsOf = (calls) => (context) => {
  const typed = context.matchBefore(/\bmaze\.\w*/);
  const options = calls.map(([label, parameters, info]) => ({
    label,
    info,
    detail: parameters === null ? "" : `(${parameters})`,
  }));
  return typed && { from: typed.from + "maze.".length, options, validFor: /^\w*$/ };
};

export class Editor {
  #view;
  #listeners;

  /**
   * @param {HTMLElement} host
   * @param {{ onEdit(): void, onRun(): void }} listeners
   */
  constructor(host, listeners) {
    // The page's policy refuses the style element that CodeMirror would add to the document.
    const root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#view = new EditorView({ parent: root, root });
    this.#listeners = listeners;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * Undo begins afresh.
   * @param {string} doc
   * @param {Language} language
   * @param {Call[]} calls
   */
  show(doc, language, calls) {
    const { onEdit, onRun } = this.#listeners;
    const support = language === "js" ? javascript() : python();
    const extensions = [
      keymap.of([
        { key: "Mod-Enter", run: () => (onRun(), true) },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      support,
      support.language.data.of({ autocomplete: completionsOf(calls) }),
      indentUnit.of(language === "js" ? "  " : "    "),
      [
        lineNumbers(),
        highlightActiveLineGutter(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
      ],
      [autocompletion({ icons: false }), syntaxHighlighting(COLOURS), THEME],
      EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** @param {Failure | null} failure */
  markFailure(failure) {
    const { state } = this.#view;
    const line =
      failure?.line && failure.line <= state.doc.lines ? state.doc.line(failure.line) : null;
    const marks =
      line && failure
        ? [
            {
              from: line.from + Math.max(line.text.search(/\S/), 0),
              to: line.to,
              message: failure.message,
              severity: /** @type {const} */ ("error"),
            },
          ]
        : [];
    this.#view.dispatch(
      setDiagnostics(state, marks),
      line ? { effects: EditorView.scrollIntoView(line.from) } : {},
    );
  }

  focus() {
    this.#view.focus();
  }
}
