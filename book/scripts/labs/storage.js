// Where widgets keep things between visits. Storage may be full or blocked: then a
// read finds nothing, a write answers false, and nothing throws.
//
// Settings are small and must outlast a page that closes at once, so they go in
// localStorage. Texts would crowd the learner's exercises out of it: they go in IndexedDB.

import { editionKey } from "../site/edition.js";

const PLACE = editionKey("labs");
const TEXTS = "texts";

export function readSmall(name) {
  try {
    return JSON.parse(localStorage.getItem(`${PLACE}/${name}`));
  } catch {
    return null;
  }
}

export function writeSmall(name, value) {
  try {
    // Removed first, so that a write that fails leaves no older value to come back.
    localStorage.removeItem(`${PLACE}/${name}`);
    if (value !== null) localStorage.setItem(`${PLACE}/${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

let opening = null;

function database() {
  return (opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(PLACE);
    request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onclose = () => (opening = null);
      resolve(request.result);
    };
  }));
}

async function transact(mode, act) {
  const transaction = (await database()).transaction(TEXTS, mode);
  const request = act(transaction.objectStore(TEXTS));
  transaction.commit(); // Now, not when the page is next idle: it may be closing.
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export async function readLarge(name) {
  return (await transact("readonly", (store) => store.get(name)).catch(() => null)) ?? null;
}

export async function writeLarge(name, value) {
  try {
    await transact("readwrite", (store) => (value ? store.put(value, name) : store.delete(name)));
    return true;
  } catch {
    if (value) await writeLarge(name, null);
    return false;
  }
}

/** Remove all that this edition's widgets keep, and tell those that are open. */
export async function clearStorage() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(`${PLACE}/`));
    for (const key of ours) localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
  await transact("readwrite", (store) => store.clear()).catch(() => {});
  new BroadcastChannel(PLACE).postMessage("cleared");
}

export function whenCleared(listener) {
  new BroadcastChannel(PLACE).onmessage = listener;
}
