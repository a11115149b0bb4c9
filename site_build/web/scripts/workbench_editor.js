// The workbench's editor, which is CodeMirror.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, indentWithTab, isolateHistory, redo, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { say } from "./language.js";

const A_FEW_WORDS = 40;

// Pygments's names for the same things, so that one style colours this and the code under each rule.
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], class: "nf" },
]);

/**
 * @param {HTMLElement} parent
 * @param {{edited: (text: string, isMostlyNew: boolean) => void, run: () => void}} listeners
 */
export function editorIn(parent, { edited, run }) {
  /** @param {import("@codemirror/view").ViewUpdate} update */
  function updated({ docChanged, changes, startState, state, transactions }) {
    if (!docChanged || transactions.some((each) => each.isUserEvent("open"))) return;
    let removed = 0;
    changes.iterChangedRanges((from, to) => (removed += to - from));
    edited(state.doc.toString(), removed > Math.max(A_FEW_WORDS, startState.doc.length / 2));
  }

  const extensions = [
    keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    lineNumbers(),
    history(),
    highlightSpecialChars(),
    bracketMatching(),
    indentOnInput(),
    indentUnit.of("    "),
    pythonLanguage,
    syntaxHighlighting(COLOURS),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": say("Your Python"), "aria-describedby": "editor-keys", tabindex: "0" }),
    EditorView.editorAttributes.of({ dir: "ltr" }),
    // These are all that the parts above say.
    EditorState.phrases.of({ "Control character": say("Control character"), "Selection deleted": say("Selection deleted") }),
    EditorView.updateListener.of(updated),
  ];
  parent.replaceChildren();
  const view = new EditorView({ parent, state: EditorState.create({ extensions }) });
  let isNew = true;

  return {
    text: () => view.state.doc.toString(),
    commands: { "undo-edit": () => undo(view), "redo-edit": () => redo(view), indent: () => indentMore(view), outdent: () => indentLess(view) },

    /** Put another program in, which is no edit. @param {string} insert */
    replace(insert) {
      const annotations = [isolateHistory.of("full"), Transaction.addToHistory.of(!isNew)];
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, selection: { anchor: 0 }, userEvent: "open", annotations });
      view.scrollDOM.scrollTop = 0;
      isNew = false;
    },

    /** @param {string} text */
    append(text) {
      const end = view.state.doc.length;
      const gap = end ? "\n\n\n" : "";
      const effects = EditorView.scrollIntoView(end + gap.length, { y: "start" });
      view.dispatch({ changes: { from: end, insert: gap + text }, selection: { anchor: end + gap.length }, effects, annotations: isolateHistory.of("full") });
    },

    /** @param {number} number */
    goToLine(number) {
      const { to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: "center" }) });
      view.focus();
    },
  };
}
