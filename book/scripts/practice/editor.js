// The code editor. It is large, so the page fetches it only when an exercise is near,
// or a cell is to be edited.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter, highlightCode } from "@lezer/highlight";

import { element } from "./dom.js";

const notTyped = Annotation.define();
const markLine = StateEffect.define();
const errorMark = Decoration.line({ class: "cm-error-line" });

const isTyped = ({ docChanged, transactions }) =>
  docChanged && !transactions.some((change) => change.annotation(notTyped));

/** The line at which the code failed. The mark goes with the next edit. */
const errorLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const number = effects.find((effect) => effect.is(markLine))?.value;
    if (number >= 1 && number <= newDoc.lines) {
      return Decoration.set(errorMark.range(newDoc.line(number).from));
    }
    return docChanged || number === 0 ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tells the stylesheet how far each line is indented, for when it has to wrap. */
const indentation = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = [...doc.toString().matchAll(/(?<=^|\n) {1,20}/g)].map(({ 0: spaces, index }) =>
    Decoration.line({ attributes: { style: `--indent: ${spaces.length}ch` } }).range(index),
  );
  return Decoration.set(lines);
});

const PYTHON_EDITING = [
  pythonLanguage,
  // Class names, not colours: practice-editor.css gives those, in light and dark.
  syntaxHighlighting(classHighlighter),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  highlightSpecialChars(),
  lineNumbers(),
  history(),
  errorLine,
  indentation,
  EditorView.lineWrapping,
  keymap.of([...defaultKeymap, ...historyKeymap]),
];

/** Tab indents from a click or an edit until Escape or leaving. Otherwise it moves on. */
function tabIndentsWhileEditing(parent) {
  let editing = false;
  const indent = (command) => (view) => {
    // For the stylesheet: even on a touch screen, this reader needs to know the way out.
    parent.dataset.keyboard = "";
    return editing && command(view);
  };
  return [
    keymap.of([{ key: "Tab", run: indent(indentMore), shift: indent(indentLess) }]),
    EditorView.updateListener.of((update) => (editing ||= isTyped(update) && update.view.hasFocus)),
    EditorView.domEventObservers({
      mousedown: () => (editing = true),
      keydown: ({ key }) => (editing &&= key !== "Escape"),
      // Going to another window also blurs the editor, but does not leave it.
      blur: (_, view) => (editing &&= document.activeElement === view.contentDOM),
    }),
  ];
}

/** Put an editor in `parent`. `shortcuts` maps keys such as "Mod-Enter" to functions. */
export function createEditor(parent, { code, attributes, strings, shortcuts, onEdit }) {
  const bindings = Object.entries(shortcuts).map(([key, action]) => ({
    key,
    run: () => (action(), true),
  }));
  const extensions = [
    keymap.of(bindings),
    PYTHON_EDITING,
    tabIndentsWhileEditing(parent),
    EditorView.contentAttributes.of({ tabindex: "0", ...attributes }),
    EditorState.phrases.of({
      "Control character": strings.editor_control_character,
      "Selection deleted": strings.editor_selection_deleted,
    }),
    EditorView.updateListener.of((update) => isTyped(update) && onEdit(update.state.doc.toString())),
  ];
  const view = new EditorView({ parent, doc: code, extensions });

  return {
    /** Show other code, as one step that Ctrl+Z takes back. */
    show(insert) {
      if (insert === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: [notTyped.of(true), isolateHistory.of("full")],
      });
    },
    /** Show other code, with no way back to what was there. */
    restart: (doc) => view.setState(EditorState.create({ doc, extensions })),
    /** Mark a line, counted from 1, or none. */
    markError: (line) => view.dispatch({ effects: markLine.of(line ?? 0) }),
    /** Take the focus, with the caret at `position` if one is given. */
    focus(position) {
      if (position) view.dispatch({ selection: { anchor: Math.min(position, view.state.doc.length) } });
      view.focus();
    },
  };
}

/** Code as a list of elements, in the editor's colours. */
export function colour(code) {
  const pieces = [];
  const addText = (text, className) => pieces.push(element("span", { className }, text));
  highlightCode(code, pythonLanguage.parser.parse(code), classHighlighter, addText, () => addText("\n", ""));
  return pieces;
}
