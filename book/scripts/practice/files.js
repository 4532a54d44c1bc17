// The files in assets/exercises. Only a whole and right one is remembered.

import { isSuspect, suspect, trust } from "../python/suspects.js";
import { assetUrl } from "../site/assets.js";

const fetched = new Map();
let downloads = new AbortController();

async function download(file, field, signal) {
  try {
    const cache = isSuspect(file) ? "reload" : "default";
    const response = await fetch(assetUrl(`exercises/${file}`), { cache, signal });
    const content = await response.json();
    if (!response.ok || typeof content[field] !== "string") throw new Error(`no ${field}`);
    trust(file);
    return content;
  } catch (cause) {
    fetched.delete(file);
    suspect(file);
    throw Object.assign(new Error(file, { cause }), { name: signal.aborted ? "Stopped" : "LoadFailed" });
  }
}

/** A JSON file that has a text under `field`. Rejects with "LoadFailed" or "Stopped". */
function fetchOnce(file, field) {
  if (!fetched.has(file)) fetched.set(file, download(file, field, downloads.signal));
  return fetched.get(file);
}

/** What the checker needs to grade an exercise. */
export function fetchChecks(name) {
  return fetchOnce(`${name}.json`, `checks/${name}.py`);
}

export async function fetchSolution(name, lang) {
  return (await fetchOnce(`${name}.solution.json`, lang))[lang];
}

/** Give up the downloads under way, which may hang for ever. */
export function abandonDownloads() {
  downloads.abort();
  downloads = new AbortController();
}
