// A lesson whose cells run in the page: ties its cells, its bar and Python together.

import { button, element, message } from "../practice/dom.js";
import * as store from "../practice/store.js";
import { Cell, link } from "./cell.js";
import { showLeftovers } from "./leftovers.js";
import { LiveCell } from "./live-cell.js";
import { Runs } from "./runs.js";

class Lesson {
  constructor(bar) {
    const { lesson, lang, strings, checksums, cells } = JSON.parse(bar.dataset.cells);
    Object.assign(this, { bar, strings, prefix: `${lesson}/${lang}/` });
    const roots = [...document.querySelectorAll("[data-cell]")];
    this.cells = cells.map((facts) => {
      const position = roots.findIndex(({ dataset }) => dataset.key === facts.key);
      const Kind = facts.kind === "live" && position >= 0 ? LiveCell : Cell;
      return new Kind({ ...facts, root: roots[position], number: position + 1 }, this);
    });
    for (const cell of this.cells) link(cell, cell.after, this.cells);
    this.editable = this.cells.filter((cell) => cell instanceof LiveCell);
    this.runs = new Runs(this, { lang, checksums });
    this.status = bar.querySelector(".cells-status");
    this.announcer = bar.querySelector('[role="status"]');
    this.buttons = {
      run: this.#button("[data-run-all]", () => this.#runAll()),
      stop: this.#button("[data-stop]", () => this.runs.restart()),
      reset: this.#button("[data-reset-all]", () => this.#resetAll()),
    };
  }

  start() {
    this.buttons.run.onfocus = () => this.runs.warmUp();
    store.watch(() => this.#load());
    store.onClear(() => this.#forget());
    this.#load();
  }

  #button(selector, onclick) {
    return Object.assign(this.bar.querySelector(selector), { onclick, disabled: false });
  }

  #load() {
    for (const cell of this.editable) cell.load();
    showLeftovers(this.bar.querySelector(".cells-leftovers"), this);
    this.refresh();
  }

  /** Show which outputs still hold, and which buttons apply. */
  refresh() {
    for (const cell of this.cells) cell.showFreshness();
    const { run, stop, reset } = this.buttons;
    const hidden = new Map([[stop, !this.runs.busy], [reset, !this.editable.some((cell) => cell.isEdited)]]);
    if (hidden.get(document.activeElement)) run.focus();
    for (const [control, value] of hidden) control.hidden = value;
    run.ariaDisabled = String(this.runs.busy);
  }

  /** Tell a screen reader, even the same thing twice. */
  announce(text) {
    this.announcer.replaceChildren(element("p", {}, text));
  }

  say(...nodes) {
    this.status.replaceChildren(...nodes);
  }

  #runAll() {
    if (this.runs.busy) return;
    for (const cell of this.editable) cell.reveal();
    this.runs.add(this.cells.filter(({ kind }) => kind === "live"), this);
  }

  /** Bring back the stored output of every cell that no edit bears on. */
  restoreOutputs() {
    for (const cell of this.editable) if (cell.isAsPublished && cell.isOutdated) cell.restoreOutput();
    this.refresh();
  }

  #resetAll() {
    const edits = this.editable.filter((cell) => cell.isEdited).map((cell) => [cell, cell.code]);
    // An edit may have changed what the lesson imports, which only a new Python undoes.
    this.runs.restart();
    for (const [cell] of edits) cell.replace(cell.original);
    const undo = () => {
      for (const [cell, code] of edits) cell.replace(code);
      this.say();
      this.buttons.reset.focus();
    };
    const text = this.strings.all_reset;
    this.say(message("plain", text), button(this.strings.undo, undo));
    this.announce(text);
  }

  /** Progress was cleared: leave the next learner nothing of this one's. */
  #forget() {
    this.runs.restart();
    for (const cell of this.editable) cell.forget();
    this.say();
    this.announce("");
  }
}

export function start() {
  new Lesson(document.querySelector("[data-cells]")).start();
}
