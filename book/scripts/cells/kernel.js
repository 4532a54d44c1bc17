// The lesson's Python. It is neither the widgets' nor the exercises', so stopping it takes
// nothing else down, and nothing that a cell defines can reach a mark.

import { FOLDER, Questions } from "../labs/questions.js";
import { Python } from "../python/client.js";

export class Kernel {
  #python = new Python();
  #warm = false;

  constructor({ lang, checksums }) {
    this.checksums = checksums;
    this.request = { lang, folder: FOLDER, available: Object.keys(checksums), again: true };
  }

  #call(cells, targets, onProgress) {
    return this.#python.call("tesela.live.session:run", { ...this.request, cells, targets }, { onProgress });
  }

  /** Load Python ahead of the first run. If it fails, the run tries again, and says so. */
  warmUp() {
    if (!this.#warm) this.#call([], []).catch(() => {});
    this.#warm = true;
  }

  /** End Python, and with it all that the cells had defined. */
  restart() {
    this.#python.stop();
    this.#warm = false;
  }

  /**
   * Run the cells whose keys are `targets`, fetching the files that they turn out to need.
   * `onNews` gets Python's messages, and `onWait` a stage with the share of it that is done.
   */
  async run(cells, targets, { signal, onNews, onWait }) {
    const left = new Set(targets);
    const fetched = new Set();
    const onFetch = (stage, share) => stage === "fetching" && onWait(stage, share);
    const files = new Questions(this.#python, { checksums: this.checksums }, onFetch);
    const onProgress = (news) => {
      left.delete(news.done);
      onNews(news);
    };
    for (;;) {
      const started = this.#python.start();
      if (this.#python.loading) onWait("loading");
      await started;
      signal.throwIfAborted();
      const reply = await this.#call(cells, [...left], onProgress);
      if (!reply.needs) return reply;
      if (fetched.has(reply.needs)) throw new Error(`${reply.needs} is asked for again`);
      fetched.add(reply.needs);
      onWait("fetching");
      await files.supply([reply.needs], signal);
    }
  }
}
