// The reader's own text in a widget: the one in use, and what is written in its box.
//
// A text that is offered replaces the one in use only if Python can read it, and can
// be undone until a drawing has been made from it. Python's drawing names its text.

import { clearStorage, readLarge, writeLarge } from "./storage.js";

/** Forget every widget's text and settings, in storage and in open pages. Never rejects. */
export function forgetOwnTexts() {
  return clearStorage();
}

/** A name for a reader's file in Python's data folder. */
export function newFileId() {
  return `own/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

export class OwnText {
  text = null; // { id, name, bytes, shown }: a pasted one has no name; `shown` is its box
  draft = "";
  offered = null;
  before = null; // the text and the draft that `undo` goes back to
  refusal = "";
  unkept = new Set();

  constructor(name, body, strings) {
    Object.assign(this, { name, body, strings });
  }

  /** Take up what an earlier page kept. What could not be kept stays as it is. */
  async restore() {
    const [text, draft] = await Promise.all([this.read("text"), this.read("draft")]);
    this.text = text;
    this.draft = draft ?? "";
  }

  read(part) {
    return this.unkept.has(part) ? this[part] : readLarge(`${this.name}/${part}`);
  }

  async keep(parts) {
    Object.assign(this, parts);
    this.show();
    const writes = Object.entries(parts).map(async ([part, value]) => {
      if (await writeLarge(`${this.name}/${part}`, value)) this.unkept.delete(part);
      else this.unkept.add(part);
    });
    await Promise.all(writes);
    this.show();
  }

  write(draft) {
    this.refusal = "";
    this.keep({ draft });
  }

  /** Whether the box holds something other than the text in use. */
  get edited() {
    return this.draft.trim() !== "" && this.draft !== this.text?.shown;
  }

  offer(blob, name = "") {
    this.offered = { blob, name, draft: this.draft };
  }

  /** Use the offered text or say why not. `read` has Python read its bytes. */
  async examine(read) {
    const { offered } = this;
    const { blob, name } = offered;
    const bytes = await blob.arrayBuffer().catch(() => null);
    const reply = bytes ? await read(bytes) : { refusal: this.strings.own_unreadable };
    if (this.offered !== offered) return;
    this.offered = null;
    this.refusal = reply.refusal ? this.refused(name, reply.refusal) : "";
    if (reply.refusal) return this.show();
    const shown = name ? reply.shown : offered.draft;
    const draft = this.draft === offered.draft ? shown : this.draft;
    this.before ??= { text: this.text, draft: this.draft };
    this.keep({ text: { id: newFileId(), name, bytes, shown }, draft });
  }

  refused(name, cause) {
    const subject = name ? this.strings.own_refused_file : this.strings.own_refused_pasted;
    return `${subject.replace("{name}", () => name)} ${cause}`;
  }

  /** What a question to Python takes from here: more state, and the files that it names. */
  contribution() {
    const { text } = this;
    return { state: { own: text?.id ?? "", own_name: text?.name ?? "" }, files: text ? [text] : [] };
  }

  /** Whether there is a text for Python to use. */
  get present() {
    return Boolean(this.text);
  }

  /** Whether the last drawing was made before something that `undo` leaves in place. */
  get ahead() {
    return false;
  }

  confirm() {
    this.before = null;
  }

  /** Go back to the text of the last drawing, and say whether that is a change. */
  undo() {
    const { before } = this;
    this.before = this.offered = null;
    if (before) this.keep({ text: before.text, draft: this.edited ? this.draft : before.draft });
    return Boolean(before);
  }

  clear() {
    this.before = this.offered = null;
    this.refusal = "";
    this.keep({ text: null, draft: "" });
  }

  /** Fill the box, which Python draws empty and redrawing leaves alone. */
  show() {
    const box = this.body.querySelector("[data-own]");
    if (!box) return;
    const area = box.querySelector("textarea");
    if (area.value !== this.draft) area.value = this.draft;
    area.placeholder = this.text?.shown === "" ? this.strings.own_not_shown : "";
    this.showNotes({
      refusal: this.refusal,
      edited: this.edited ? this.strings.own_edited : "",
      unkept: this.text && this.unkept.has("text") ? this.strings.own_unkept : "",
    });
  }

  showNotes(notes) {
    for (const [name, words] of Object.entries(notes)) {
      const note = this.body.querySelector(`[data-note=${name}]`);
      if (note.textContent !== words) note.textContent = words;
      note.hidden = words === "";
    }
  }
}
