// The reader's own text in a widget that answers as they type, and the files they attach.
//
// A short text is a control like any other, and travels in links. A long one is the
// draft, which is kept with the files, and the state says only `source=own`.

import { newFileId, OwnText } from "./own-text.js";

export class LiveText extends OwnText {
  files = []; // each { slot, id, name, bytes }
  drawn = null; // the contribution that the last drawing was made from

  async restore() {
    const [files] = await Promise.all([this.read("files"), super.restore()]);
    this.files = files ?? [];
  }

  /** Take what is in the box, and give the changes of state that stand for it. */
  take({ name, value, dataset }, wasLong) {
    const long = value.length > Number(dataset.live);
    if (long) this.write(value);
    else if (wasLong) this.write("");
    return { [name]: long ? null : value, source: long ? "own" : null };
  }

  /** Kept in a moment, and once: some keyboards put in a long text line by line. */
  write(draft) {
    this.draft = draft;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => super.write(this.draft));
  }

  /** Add the files that the rules of a slot allow, and say whether any was added. */
  async attach(offers, { slot, bytes: room, most, tooLarge, tooMany }) {
    const refusals = [];
    let added = false;
    for (const offer of offers) {
      const { name = "", size } = offer;
      const bytes = size <= room && (await offer.arrayBuffer().catch(() => null));
      // The very same file, opened twice, is counted once.
      const isReplaced = (file) => file.slot === slot && (most === 1 || isSame(file, name, bytes));
      const others = this.files.filter((file) => !isReplaced(file));
      const full = others.filter((file) => file.slot === slot).length >= most;
      const cause = size > room ? tooLarge : full ? tooMany : !bytes && this.strings.own_unreadable;
      if (cause) refusals.push(this.refused(name, cause));
      else this.files = [...others, { slot, id: newFileId(), name, bytes }];
      added ||= !cause;
    }
    this.refusal = refusals.join(" ");
    this.keep({ files: this.files });
    return added;
  }

  detach(id) {
    this.refusal = "";
    this.keep({ files: this.files.filter((file) => file.id !== id) });
  }

  contribution({ source }) {
    const { files, draft } = this;
    const attached = JSON.stringify(files.map(({ slot, id, name }) => [slot, id, name]));
    const long = source === "own" ? draft : "";
    return { state: { long, set_aside: draft && !long ? "1" : "", attached }, files, draft };
  }

  get present() {
    return this.draft !== "";
  }

  get ahead() {
    return this.draft !== this.drawn?.draft;
  }

  confirm(contribution) {
    this.drawn = contribution;
  }

  /** Drop the files that came after the last drawing, and say whether there were any. */
  undo() {
    const files = this.files.filter((file) => !this.drawn || this.drawn.files.includes(file));
    if (files.length === this.files.length) return false;
    this.keep({ files: this.drawn.files });
    return true;
  }

  clear() {
    super.clear();
    this.keep({ files: [] });
  }

  /** Python draws the box empty when its text is the draft, and the notes too. */
  show(inBox = false) {
    const box = this.body.querySelector("[data-live]");
    if (inBox && box && box.value !== this.draft) box.value = this.draft;
    const unkept = this.unkept.size && (this.draft || this.files.length);
    this.showNotes({ refusal: this.refusal, unkept: unkept ? this.strings.own_unkept : "" });
  }
}

function isSame(file, name, bytes) {
  if (file.name !== name || file.bytes.byteLength !== bytes?.byteLength) return false;
  const other = new Uint8Array(bytes);
  return new Uint8Array(file.bytes).every((byte, place) => byte === other[place]);
}
