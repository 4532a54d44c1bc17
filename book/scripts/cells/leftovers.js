// Edits to cells that a new release has removed, or that no longer run in the page.

import { button, element, listing, message } from "../practice/dom.js";
import { replaceCode } from "../practice/records.js";
import * as store from "../practice/store.js";

/** List them in `parent`, to be copied. */
export function showLeftovers(parent, lesson) {
  const { prefix, editable, strings } = lesson;
  const isLeft = ([name, { code }]) => code && name.startsWith(prefix) && !editable.some((cell) => cell.name === name);
  const discard = (name) => {
    // The code goes to the record's earlier versions, which an export still carries.
    store.update("cells", name, (saved) => replaceCode(saved, null));
    lesson.buttons.run.focus();
    showLeftovers(parent, lesson);
  };
  const nodes = Object.entries(store.readAll().cells)
    .filter(isLeft)
    .map(([name, { code }]) => element("div", {}, listing(code), button(strings.discard, () => discard(name))));
  parent.replaceChildren(...(nodes.length ? [message("plain", strings.leftovers), ...nodes] : []));
}
