// The reader's own text in a widget.

import { clearStorage } from "./storage.js";

/** Forget every widget's text and settings, in storage and in open pages. Never rejects. */
export function forgetOwnTexts() {
  return clearStorage();
}
