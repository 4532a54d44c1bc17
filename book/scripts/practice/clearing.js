// Clearing a learner's work from the browser, once they have confirmed it.

import { forgetOwnTexts } from "../labs/own-text.js";
import { button, element, message } from "./dom.js";
import * as store from "./store.js";

/** Ask in a dialog inside `parent`. `exportWork` saves a copy, and returns what to say of it. */
export function askToClear(parent, strings, exportWork) {
  const dialog = element("dialog", { className: "progress-clear", ariaLabel: strings.clear_title });
  const report = element("div", { role: "status" });
  async function clear() {
    dialog.close();
    await forgetOwnTexts();
    store.clear();
  }
  const buttons = [
    button(strings.clear_export, () => report.replaceChildren(exportWork())),
    Object.assign(button(strings.clear_confirm, clear), { className: "progress-destroy" }),
    Object.assign(button(strings.clear_cancel, () => dialog.close()), { autofocus: true }),
  ];
  dialog.append(
    element("h2", {}, strings.clear_title),
    element("p", {}, strings.clear_help),
    store.hasSharedRecords() ? message("plain", strings.clear_shared) : "",
    element("div", { className: "practice-toolbar" }, ...buttons),
    report,
  );
  dialog.onclose = () => dialog.remove();
  parent.append(dialog);
  dialog.showModal();
}
