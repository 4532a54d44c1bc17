// One widget: relays what the reader changes to Python, and shows what Python draws.

import morphdom from "morphdom";

import { saveFile } from "../site/save-file.js";
import { listen } from "./controls.js";
import { FOLDER, addOwnFile, fetchFile, ownFileNames } from "./files.js";
import { Foot } from "./foot.js";
import { linkTo, stateInLink } from "./link.js";
import { changedState } from "./state.js";

export class Lab {
  state = {};
  drawn = {}; // the state on show, which cancelling goes back to
  changed = new Set(); // controls moved since Python was last asked
  running = null; // an AbortController while a drawing is under way
  outdated = false;

  constructor(root, python) {
    this.root = root;
    this.python = python;
    this.body = root.querySelector(".lab-body");
    Object.assign(this, JSON.parse(root.dataset.setup));
    this.foot = new Foot(root.querySelector(".lab-foot"), this.request.strings, {
      cancel: () => this.cancel(),
      retry: () => this.redraw(),
      reset: () => this.replace({}),
      share: () => this.share(),
    });
  }

  start() {
    this.root.dataset.state = "loading";
    const early = listen(this.body, this);
    addEventListener("hashchange", () => this.followLink());
    if (!this.followLink()) this.change(early);
  }

  followLink() {
    const state = stateInLink(this.request.name);
    if (state) {
      this.root.scrollIntoView();
      this.replace(state);
    }
    return Boolean(state);
  }

  /** Set some controls; null restores a default. */
  change(changes) {
    for (const key of Object.keys(changes)) this.changed.add(key);
    this.replace(changedState(this.state, changes, this.restarts));
  }

  replace(state) {
    this.state = state;
    this.foot.say("");
    this.redraw();
  }

  async useOwnText(blob) {
    try {
      this.change({ own: await addOwnFile(blob) });
    } catch {
      this.foot.say("own_unreadable");
    }
  }

  async redraw() {
    this.outdated = true;
    if (this.running) return;
    this.root.setAttribute("aria-busy", "true");
    this.foot.begin(this.root.dataset.state !== "ready");
    // Changes that arrive during a drawing are answered together, by the next one.
    while (this.outdated) {
      this.outdated = false;
      this.running = new AbortController();
      await this.draw().catch((error) => this.fail(error));
    }
    this.running = null;
    this.root.removeAttribute("aria-busy");
    this.foot.end();
  }

  async draw() {
    const { state } = this;
    this.changed.clear();
    const { html, restarts } = await this.ask({ state }, this.running.signal);
    Object.assign(this.restarts, restarts);
    morphdom(this.body, `<div>${html}</div>`, {
      childrenOnly: true,
      onBeforeElUpdated: (element) =>
        !this.changed.has(element.name) && !("own" in element.dataset),
    });
    if (JSON.stringify(state) !== JSON.stringify(this.drawn)) this.rememberSoon();
    this.drawn = state;
    this.root.dataset.state = "ready";
  }

  /** Ask Python, fetching each data file that it turns out to need. */
  async ask(question, signal) {
    const available = [...this.request.available, ...ownFileNames()];
    const request = { ...this.request, ...question, available, folder: FOLDER };
    const onProgress = ({ share }) => this.foot.advance("working", share);
    const onFetch = (share) => this.foot.advance("fetching", share);
    // The first state's files are known already, so they load while Python starts.
    let names = this.files.splice(0);
    for (;;) {
      const loads = names.map((name) => fetchFile(name, signal, onFetch));
      const [, ...entries] = await Promise.all([this.python.start(), ...loads]);
      const options = { files: Object.fromEntries(entries), onProgress };
      const reply = await this.python.call("tesela.labs.runtime:draw", request, options);
      if (!reply.needs) return reply;
      names = [reply.needs];
    }
  }

  fail(error) {
    if (error.name === "Stopped" || error.name === "AbortError") {
      this.outdated = true;
      return;
    }
    const unloaded = error.name === "LoadFailed";
    if (!unloaded) console.error(error);
    this.root.dataset.state = "failed";
    this.foot.fail(unloaded ? "load_failed" : "crashed");
  }

  cancel() {
    this.state = this.drawn;
    this.running?.abort();
    this.python.stop();
    this.foot.say("cancelled");
  }

  async download(filename) {
    try {
      const { text } = await this.ask({ state: this.state, download: filename });
      if (text !== undefined) saveFile(filename, new Blob([text]));
    } catch (error) {
      this.fail(error);
    }
    this.foot.end();
  }

  /** Keep the state in the address, so that a reload loses nothing. */
  remember() {
    history.replaceState(null, "", linkTo(this.request.name, this.state));
  }

  rememberSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.remember(), 400);
  }

  async share() {
    this.remember();
    try {
      await navigator.clipboard.writeText(location.href);
      this.foot.say("shared");
    } catch {
      this.foot.say("share_by_hand");
    }
  }
}
