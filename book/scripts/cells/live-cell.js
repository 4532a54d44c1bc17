// A cell that the reader can edit and run: its buttons, its code and its saved record.

import { button, element, fill, listing, message, storageAlert } from "../practice/dom.js";
import { versionsFold } from "../practice/folds.js";
import { editCode, replaceCode } from "../practice/records.js";
import * as store from "../practice/store.js";
import { Cell } from "./cell.js";
import { CodeBox } from "./code-box.js";

export class LiveCell extends Cell {
  /** The record's code as this page last saw it. */
  #saved = null;
  #status = element("span", { className: "cell-status" });
  #changed = element("div", { className: "cell-changed" });
  #box;
  #buttons;
  #alert;
  #versions;

  constructor(facts, lesson) {
    super(facts, lesson);
    this.name = lesson.prefix + this.key;
    this.#box = new CodeBox(this, {
      onIntent: () => lesson.runs.warmUp(),
      onEdit: (code) => this.#edit(code),
      onRun: () => this.run(),
    });
    this.#versions = versionsFold(this.strings, (code) => this.#recover(code));
    this.#box.frame.append(this.#toolbar());
    this.root.querySelector(".cell_input").append(this.#changed, this.#versions.fold);
  }

  #toolbar() {
    const actions = {
      run: () => this.run(),
      edit: () => this.#box.focus(),
      reset: () => this.#reset(),
      stop: () => this.lesson.runs.restart(),
    };
    const buttons = Object.entries(actions).map(([name, action]) => {
      const ariaLabel = fill(this.strings.control, { action: this.strings[name], number: this.number });
      return [name, Object.assign(button(this.strings[name], action), { className: `cell-${name}`, ariaLabel })];
    });
    this.#buttons = Object.fromEntries(buttons);
    this.#buttons.stop.hidden = true;
    return element("div", { className: "cell-tools" }, ...Object.values(this.#buttons), this.#status);
  }

  #setHidden(name, hidden) {
    if (hidden && document.activeElement === this.#buttons[name]) this.#buttons.run.focus();
    this.#buttons[name].hidden = hidden;
  }

  /** Show what is saved. */
  load() {
    const { record, problem } = store.read("cells", this.name);
    this.#saved = record.code;
    this.code = record.code ?? this.original;
    this.root.toggleAttribute("data-edited", this.isEdited);
    this.#box.show(this.code);
    this.#setHidden("reset", !this.isEdited);
    this.#versions.show(record);
    this.#showChange(this.isEdited && record.original !== this.original);
    if (problem) this.#alert ??= storageAlert(this.root.querySelector(".cell_input"), this.strings);
    this.#alert?.(problem);
  }

  /** Say so when a new release has changed the code that the edit started from. */
  #showChange(changed) {
    if (!changed) return this.#changed.replaceChildren();
    if (this.#changed.firstChild) return;
    const keep = () => {
      this.#buttons.run.focus();
      this.#save((saved) => ({ ...saved, original: this.original }));
    };
    const { changed_original: text, keep_mine: label } = this.strings;
    this.#changed.append(message("plain", text), listing(this.original), button(label, keep));
  }

  #save(change) {
    store.update("cells", this.name, change);
    this.load();
    this.lesson.refresh();
  }

  #write(text, how) {
    const code = text === this.original ? null : text;
    this.#save((saved) => {
      // Saved code that this page never showed comes from another tab, and is kept.
      const record = (saved.code === this.#saved ? how : replaceCode)(saved, code);
      return saved.code === null ? { ...record, original: this.original } : record;
    });
  }

  #edit(code) {
    if (!this.#isBusy) this.say();
    this.#write(code, editCode);
  }

  /** Put other code in the cell, keeping what was there among its earlier versions. */
  replace(code) {
    this.#write(code, replaceCode);
    this.lesson.restoreOutputs();
  }

  #recover(code) {
    this.replace(code);
    this.say();
    this.#box.focus();
  }

  #reset() {
    const { code, strings } = this;
    this.replace(this.original);
    this.say(strings.was_reset, " ", button(strings.undo, () => this.#recover(code)));
    this.lesson.announce(strings.was_reset);
  }

  restoreOutput() {
    this.basis = new Map();
    this.output.restore();
    if (this.#isBusy) return;
    this.setState(null);
    this.say();
  }

  forget() {
    this.#box.restart();
    this.restoreOutput();
  }

  get #isBusy() {
    return ["waiting", "running"].includes(this.root.dataset.state);
  }

  run() {
    if (!this.#isBusy) this.lesson.runs.add([this], this);
  }

  /** "waiting", "running", "done", "error", or null for a cell that has not run. */
  setState(state) {
    if (state) this.root.dataset.state = state;
    else delete this.root.dataset.state;
    // Not `disabled`, which would drop the keyboard's focus.
    this.#buttons.run.ariaDisabled = String(this.#isBusy);
    this.#setHidden("stop", !this.#isBusy);
    if (state === "running") this.#box.markError(null);
  }

  say(...nodes) {
    this.#status.replaceChildren(...nodes);
  }

  markError(line) {
    this.#box.markError(line);
  }
}
