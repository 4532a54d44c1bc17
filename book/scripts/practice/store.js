// The learner's work. Each record has its own slot, and is read again before each change,
// so that tabs never write over one another.

import { editionKey } from "../site/edition.js";
import { KINDS } from "./records.js";
import * as slots from "./slots.js";

/** Its value changes at each clearing, which is how other tabs learn of one. */
const CLEARED = editionKey("cleared");

/** What could not be written, by kind and name. It lasts as long as the page. */
const unsaved = new Map();
const watchers = [];
const forgetters = [];
let knownClearing = lastClearing();
let askedToPersist = false;

function lastClearing() {
  try {
    return localStorage.getItem(CLEARED);
  } catch {
    return null;
  }
}

function forget() {
  knownClearing = lastClearing();
  unsaved.clear();
  for (const listener of [...forgetters, ...watchers]) listener();
}

/** Whether another tab has cleared the work since this one looked. If so, this one follows. */
function followClearing() {
  const cleared = lastClearing() !== knownClearing;
  if (cleared) forget();
  return cleared;
}

/** Without this, a browser that is short of room may drop the storage unasked. */
function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** {record, problem}; the problem is null, "full", "blocked", "newer" or "damaged". */
export function read(kind, name) {
  return unsaved.get(`${kind}:${name}`) ?? slots.find(kind, name);
}

/** Save `change(record)`, and return what `read` now gives. */
export function update(kind, name, change) {
  // The change was made to work that no longer exists.
  if (followClearing()) return read(kind, name);
  const slot = slots.find(kind, name);
  const pending = unsaved.get(`${kind}:${name}`);
  const base = pending?.base ?? slot.record;
  let record = change(pending?.record ?? slot.record);
  if (record === slot.record) return slot;
  // Another tab may have saved while this one could not.
  if (JSON.stringify(base) !== JSON.stringify(slot.record)) record = KINDS[kind].merge(slot.record, record);
  const problem = slots.write(slot, record);
  if (problem) unsaved.set(`${kind}:${name}`, { kind, name, record, problem, base: slot.record });
  else unsaved.delete(`${kind}:${name}`);
  askToPersist();
  return { record, problem };
}

/** Every record by kind and name, and under `unreadable` the raw text of the rest. */
export function readAll() {
  const all = Object.fromEntries([...Object.keys(KINDS), "unreadable"].map((group) => [group, {}]));
  const stored = slots.list();
  for (const { kind, name } of [...stored, ...unsaved.values()]) all[kind][name] = read(kind, name).record;
  for (const { key, text, problem } of stored) if (problem) all.unreadable[key] = text;
  return all;
}

/** Whether some of the work is under the keys that editions used to share. */
export function hasSharedRecords() {
  return slots.list().some(({ shared }) => shared);
}

/** Remove every record, in every tab. The shared ones go too, or they would come back. */
export function clear() {
  for (const { key } of slots.list()) localStorage.removeItem(key);
  try {
    localStorage.setItem(CLEARED, `${Date.now()} ${Math.random()}`);
  } catch {
    // Storage that takes nothing holds none of the work either.
  }
  forget();
}

/** Call `listener` whenever another tab may have changed something, and after a clearing. */
export function watch(listener) {
  watchers.push(listener);
}

/** Call `listener` when the work is cleared, here or in another tab. */
export function onClear(listener) {
  forgetters.push(listener);
}

function catchUp() {
  if (!followClearing()) for (const listener of watchers) listener();
}

slots.adoptShared();
addEventListener("storage", catchUp);
addEventListener("pageshow", (event) => event.persisted && catchUp());

// Code that could not be saved would go with the page, so the browser asks first.
addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some(({ record }) => "code" in record)) event.preventDefault();
});
