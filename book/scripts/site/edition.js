// A browser keeps one storage for a whole host, where several editions of the course may live.

import { assetUrl } from "./assets.js";

/**
 * The name under which this edition stores something, the same in both languages:
 * under /2027/, editionKey("text") is "tesela /2027/ text". A path has no spaces, so
 * no other edition's names start with editionKey("").
 */
export function editionKey(name) {
  return `tesela ${assetUrl("../").pathname} ${name}`;
}
