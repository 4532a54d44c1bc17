// A cell's code: the page's own listing, which gives way to an editor only when needed.

import { button, element, fill } from "../practice/dom.js";

export class CodeBox {
  #editor = null;
  #opening = null;
  #code;
  /** It always holds the code, for printing and copying, and in case no editor arrives. */
  #listing;
  #coloured;

  constructor(cell, { onIntent, onEdit, onRun }) {
    Object.assign(this, { cell, onIntent, onEdit, onRun });
    this.#code = cell.original;
    this.#listing = cell.root.querySelector(".cell_input pre");
    this.#coloured = [...this.#listing.childNodes];
    this.frame = this.#listing.parentElement;
    // A reader who drags over the code wants to copy it.
    this.#listing.onclick = (event) => getSelection().isCollapsed && this.focus(event);
    this.frame.addEventListener("focusin", ({ target }) => target.matches(".cell-run, .cm-content") && onIntent());
    this.frame.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.shiftKey || event.defaultPrevented) return;
      event.preventDefault();
      onRun();
    });
  }

  show(code) {
    if (code === this.#code) return;
    this.#code = code;
    this.#listing.replaceChildren(...(code === this.cell.original ? this.#coloured : [code]));
    if (this.#editor) this.#editor.show(code);
    else this.#open();
  }

  /** Show the original, with no way back to what was there. */
  restart() {
    this.#editor?.restart(this.cell.original);
  }

  /** Start editing: where the reader clicked, if they did. */
  async focus(click) {
    const place = click && document.caretPositionFromPoint?.(click.clientX, click.clientY);
    const before = new Range();
    before.setStart(this.#listing, 0);
    if (this.#listing.contains(place?.offsetNode ?? null)) before.setEnd(place.offsetNode, place.offset);
    const position = this.#editor ? undefined : before.toString().length;
    await this.#open();
    this.#editor?.focus(position);
  }

  /** Mark a line, counted from 1, or none. */
  async markError(line) {
    const code = this.#code;
    if (line) await this.#open();
    if (code === this.#code) this.#editor?.markError(line);
  }

  #open() {
    // Folded code that is edited, or that fails, has to be seen.
    this.frame.closest(".cell details")?.setAttribute("open", "");
    const { strings } = this.cell;
    const reload = button(strings.reload, () => location.reload());
    // A browser does not fetch a failed module again until the page is reloaded.
    const failed = () => this.cell.say(strings.editor_failed, " ", reload);
    return (this.#opening ??= import("../practice/editor.js").then((module) => this.#mount(module), failed));
  }

  #mount({ createEditor }) {
    const { root, strings, number } = this.cell;
    const parent = element("div", { className: "cell-editor" });
    const keys = element("p", { className: "cell-keys", id: `${root.id}-keys` }, strings.editor_keys);
    this.frame.prepend(parent, keys);
    this.#editor = createEditor(parent, {
      code: this.#code,
      strings,
      attributes: { "aria-label": fill(strings.editor_label, { number }), "aria-describedby": keys.id },
      shortcuts: { "Shift-Enter": this.onRun, "Mod-Enter": this.onRun },
      onEdit: this.onEdit,
    });
  }
}
