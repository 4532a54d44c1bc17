// Any cell of a lesson, and whether its output still follows from the code in the page.

import { reveal } from "../guesses/veil.js";
import { element } from "../practice/dom.js";
import { Output } from "./output.js";

/** Note that the cells with these keys depend on `source`. */
export function link(source, keys, cells) {
  for (const cell of cells) if (keys.includes(cell.key)) cell.sources.add(source);
}

/** By itself, one that cannot be edited: a figure, a stored cell, or one with no `root`. */
export class Cell {
  sources = new Set();
  /** The code of each cell when this one's output was made; the original, if missing. */
  basis = new Map();
  #note = element("p", { className: "cell-outdated" });

  constructor({ code, ...facts }, lesson) {
    Object.assign(this, facts, { code, original: code, lesson, strings: lesson.strings });
    this.output = new Output(this.root ?? element("div"), this.strings);
  }

  get isEdited() {
    return this.code !== this.original;
  }

  /** This cell and all that it depends on, however indirectly. */
  get #inputs() {
    const found = new Set([this]);
    for (const cell of found) for (const source of cell.sources) found.add(source);
    return [...found];
  }

  get isAsPublished() {
    return !this.#inputs.some((cell) => cell.isEdited);
  }

  get isOutdated() {
    return this.#inputs.some((cell) => cell.code !== (this.basis.get(cell) ?? cell.original));
  }

  showFreshness() {
    const outdated = this.isOutdated;
    this.root?.toggleAttribute("data-outdated", outdated);
    if (!outdated || this.output.isEmpty) return this.#note.remove();
    if (this.#note.isConnected) return;
    this.#note.textContent = this.strings[`outdated_${this.kind}`];
    this.output.box.before(this.#note);
  }

  reveal() {
    if (this.root) reveal(this.root);
  }

  /** What a run tells a cell. One that is not in the page has nowhere to show it. */
  setState() {}
  say() {}
  markError() {}
}
