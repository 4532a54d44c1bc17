// The two folds under an exercise: a solution, and the learner's earlier versions.

import { button, element, fill, listing, message } from "./dom.js";
import { fetchSolution } from "./files.js";
import { otherVersions } from "./records.js";

/** Code that takes its colours once the editor has arrived, and reads fine without. */
function colouredListing(code) {
  const pre = listing(code);
  import("./editor.js").then(({ colour }) => pre.replaceChildren(...colour(code))).catch(() => {});
  return pre;
}

/** A fold that fetches the solution only when it is opened. */
export function solutionFold(name, lang, strings) {
  const body = element("div");
  const summary = element("summary", {}, strings.solution);
  const fold = element("details", { className: "exercise-solution" }, summary, body);
  async function load() {
    try {
      body.replaceChildren(colouredListing((await fetchSolution(name, lang)).trimEnd()));
    } catch {
      body.replaceChildren(message("bad", strings.solution_failed), button(strings.retry, retry));
    }
  }
  function retry() {
    summary.focus();
    load();
  }
  fold.ontoggle = () => fold.open && load();
  return fold;
}

/** A fold of all the code that a reset, an import or another tab displaced. */
export function versionsFold(strings, restore) {
  const summary = element("summary");
  const body = element("div");
  const fold = element("details", { className: "exercise-versions", hidden: true }, summary, body);
  const solvedCaption = () => element("p", { className: "practice-caption" }, strings.version_solved);
  let shown = null;

  function show(record) {
    const versions = otherVersions(record);
    const wanted = JSON.stringify([versions, record.solved]);
    if (wanted === shown) return;
    shown = wanted;
    fold.hidden = versions.length === 0;
    summary.textContent = fill(strings.versions, { count: versions.length });
    body.replaceChildren(
      ...versions.flatMap((code) => [
        code === record.solved ? solvedCaption() : "",
        colouredListing(code.trimEnd()),
        button(strings.restore, () => restore(code)),
      ]),
    );
  }
  return { fold, show };
}
