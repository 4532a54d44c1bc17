// A saved solution may come from a file, or from before the checks changed. It is checked
// again, so that the page counts the points that `tesela check` would give.

import { button, element, fill, message } from "./dom.js";
import { solve, unsolve } from "./records.js";
import { execute } from "./runner.js";
import * as store from "./store.js";

const saved = (name) => store.read("exercises", name).record;
/** What passed in this page, or two tabs on different releases would take turns for ever. */
const proven = new Map();

function isUnproven({ name, checks }) {
  const { solved, checked } = saved(name);
  return solved !== null && checked !== checks && solved !== proven.get(name);
}

async function passes({ name, seconds, signal }, code) {
  const request = { action: "check", name, code, lang: document.documentElement.lang };
  try {
    const { status } = await execute(request, { seconds, signal });
    return status === "passed";
  } catch (error) {
    if (["TimeUp", "Crashed"].includes(error.name)) return false;
    throw error;
  }
}

/** The solution if it passes, or else another version that does, such as one it displaced. */
async function passingVersion(exercise, { solved, code, earlier }) {
  for (const version of new Set([solved, code, ...earlier])) {
    if (version !== null && (await passes(exercise, version))) return version;
  }
  return null;
}

async function recheck(exercise) {
  const before = saved(exercise.name);
  const version = await passingVersion(exercise, before);
  proven.set(exercise.name, version);
  store.update("exercises", exercise.name, (record) => {
    if (record.solved !== before.solved) return record;
    const base = version === record.solved ? record : unsolve(record);
    return version === null ? base : solve(base, version, exercise.checks);
  });
}

/**
 * A function that checks the unproven solutions of `exercises` ({name, checks, seconds}),
 * says so inside `parent`, and calls `onChange` after each one.
 */
export function startRechecks(parent, exercises, strings, onChange) {
  const note = element("div", { className: "progress-recheck", role: "status" });
  const doubted = new Set();
  let job = null;
  parent.append(note);
  store.onClear(() => {
    job?.abort();
    doubted.clear();
  });

  function say(...nodes) {
    const names = [...doubted].filter((name) => saved(name).solved === null).join(", ");
    note.replaceChildren(...(names ? [message("bad", fill(strings.unearned, { names }))] : []), ...nodes);
  }

  async function recheckAll() {
    if (job) return;
    job = new AbortController();
    try {
      for (let exercise; (exercise = exercises.find(isUnproven)); onChange()) {
        doubted.add(exercise.name);
        say(message("plain", strings.rechecking));
        await recheck({ ...exercise, signal: job.signal });
      }
      say();
    } catch {
      if (job.signal.aborted) say();
      else say(message("bad", strings.recheck_failed), button(strings.retry, recheckAll));
    }
    job = null;
  }
  return recheckAll;
}
