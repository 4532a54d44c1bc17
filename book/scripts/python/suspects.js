// Downloads that went wrong. The browser's cache may hold half a file, or a wifi's sign-in
// page in its place, so the next try goes past it, even if the page is reloaded first.

import { editionKey } from "../site/edition.js";

const suspects = new Set();
const key = (name) => editionKey(`suspect:${name}`);

function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // Where storage is blocked, a suspicion lasts for this page.
  }
}

export function suspect(name) {
  suspects.add(name);
  withStorage((storage) => storage.setItem(key(name), "yes"));
}

export function trust(name) {
  suspects.delete(name);
  withStorage((storage) => storage.removeItem(key(name)));
}

export function isSuspect(name) {
  return suspects.has(name) || Boolean(withStorage((storage) => storage.getItem(key(name))));
}
