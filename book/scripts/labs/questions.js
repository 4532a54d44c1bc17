// What a widget asks of Python, with the files that each answer turns out to need.

import { fetchFile, suspect } from "./files.js";

export const FOLDER = "/data";
const OFFERED = "/offered";

export class Questions {
  constructor(python, { request, files, checksums }, onProgress) {
    Object.assign(this, { python, request, checksums, onProgress });
    this.firstFiles = files;
  }

  /** Wait for Python. Aborting stops it only meanwhile, so a download leaves it running. */
  async #wait(work, signal) {
    const stop = () => this.python.stop();
    signal.throwIfAborted();
    signal.addEventListener("abort", stop);
    try {
      return await work();
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  #call(name, question, entries, signal) {
    const request = { ...this.request, folder: FOLDER, ...question };
    const files = Object.fromEntries(entries.map(([path, bytes]) => [path, new Uint8Array(bytes)]));
    const onProgress = ({ share }) => this.onProgress("working", share);
    const target = `tesela.labs.runtime:${name}`;
    this.onProgress("working", NaN);
    return this.#wait(() => this.python.call(target, request, { files, onProgress }), signal);
  }

  /** Fetch data files while Python starts. Rejects with "Damaged" if one is not as built. */
  async supply(names, signal) {
    const onFetch = (share) => this.onProgress("fetching", share);
    const load = async (name) => [`${FOLDER}/${name}.part`, await fetchFile(name, signal, onFetch)];
    const started = this.#wait(() => this.python.start(), signal);
    const [, ...entries] = await Promise.all([started, ...names.map(load)]);
    if (!names.length) return;
    const checksums = Object.fromEntries(names.map((name) => [name, this.checksums[name]]));
    const { damaged } = await this.#call("receive", { checksums }, entries, signal);
    for (const name of names) suspect(name, damaged.includes(name));
    if (damaged.length) throw Object.assign(new Error(damaged.join()), { name: "Damaged" });
  }

  /** What to show of a text that the reader offers, or why it is refused. */
  examine(bytes, signal) {
    return this.#call("examine", { path: OFFERED }, [[OFFERED, bytes]], signal);
  }

  /** The drawing of a state with the reader's own files, if any; or one of its downloads. */
  async draw({ state, own, download }, signal) {
    const question = {
      state: { ...state, ...own.state },
      available: this.request.available.concat(own.files.map(({ id }) => id)),
      download,
    };
    await this.supply(this.firstFiles.splice(0), signal);
    for (let entries = []; ; ) {
      const reply = await this.#call("draw", question, entries, signal);
      if (!reply.needs) return reply;
      const file = own.files.find(({ id }) => id === reply.needs);
      entries = file ? [[`${FOLDER}/${file.id}`, file.bytes]] : [];
      if (entries.length) continue;
      this.onProgress("fetching", NaN);
      await this.supply([reply.needs], signal);
    }
  }
}
