// Keeps a widget's state in storage, and shows it in the address: page.html#name?control=value
//
// An address that comes from outside is a link, and is obeyed. One that Back or a reload
// returns to may be out of date, so each history entry is marked once it is seen: with
// true, or with the state itself where storage has no room for it.

import { fromQuery, sameState, toQuery } from "./state.js";
import { readSmall, writeSmall } from "./storage.js";

const PAUSE = 400; // milliseconds: browsers limit how often the address may change

export class Settings {
  state = {};
  kept = true;
  timer = null;
  // A reload loses the entry's mark if the address changes while it is under way.
  reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";

  constructor(name) {
    this.name = name;
    this.prefix = `#${name}?`;
    this.key = `settings/${name}`;
    // Before a click can follow a link, and leave this entry behind.
    addEventListener("click", () => this.timer && this.showInAddress(), { capture: true });
  }

  /** Take up the state that an earlier page kept. */
  restore() {
    if (!this.kept) return;
    const mark = history.state?.[this.key];
    this.state = fromQuery(readSmall(this.key) ?? (typeof mark === "string" ? mark : ""));
    this.kept = typeof mark !== "string";
  }

  /** The state in the address, if that is a link which has not been obeyed yet. */
  newLink() {
    if (!location.hash.startsWith(this.prefix) || this.key in (history.state ?? {})) return null;
    if (this.reloaded && readSmall(this.key)) return null;
    return fromQuery(location.hash.slice(this.prefix.length));
  }

  set(state) {
    if (sameState(state, this.state)) return;
    this.state = state;
    this.kept = writeSmall(this.key, toQuery(state) || null);
    clearTimeout(this.timer);
    if (this.kept) this.timer = setTimeout(() => this.showInAddress(), PAUSE);
    else this.showInAddress();
  }

  /** A link to this state. With no changes it still ends in "?", to ask for the defaults. */
  link() {
    return new URL(this.prefix + toQuery(this.state), location.href).href;
  }

  /** Mark the entry on show, and bring its address up to date if it is this widget's. */
  arrive() {
    this.reloaded = false;
    if (location.hash.startsWith(this.prefix)) this.showInAddress();
    else this.showInAddress(location.href);
  }

  showInAddress(address = this.link().replace(/\?$/, "")) {
    clearTimeout(this.timer);
    this.timer = null;
    const marks = { ...history.state, [this.key]: this.kept || toQuery(this.state) };
    try {
      history.replaceState(marks, "", address);
    } catch {
      // Changed too often. The next change tries again.
    }
  }
}
