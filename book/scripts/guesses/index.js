// A guess takes the reader's answer, and only then shows the lesson's.

import { button, element, storageAlert } from "../practice/dom.js";
import * as store from "../practice/store.js";
import { followLinks, Veil } from "./veil.js";

const MOST_CHARACTERS = 500;

function startGuess(root) {
  const { guess: name, hides } = root.dataset;
  const strings = JSON.parse(root.dataset.strings);
  const veil = new Veil(root.closest(".guess"), hides ? Number(hides) : null, refresh);
  const field = element("input", { type: "text", maxLength: MOST_CHARACTERS, autocomplete: "off" });
  const skip = button(strings.skip, () => save("skipped", ""));
  const form = element("form", {}, element("label", {}, strings.label, field), element("button", {}, strings.submit), skip);
  const hint = element("p", { className: "guess-hint", id: `guess-hint-${name}` }, strings.hint);
  const made = element("p", { className: "guess-made", tabIndex: -1 });
  field.setAttribute("aria-describedby", hint.id);
  Object.assign(field, { required: true, pattern: ".*\\S.*" });
  root.append(form, hint, made);
  const alert = storageAlert(root, strings);

  function refresh() {
    const { status, text } = store.read("guesses", name).record;
    const covered = status === "new" && !veil.bypassed && veil.blocks.length > 0;
    veil.cover(covered);
    root.dataset.status = status;
    form.hidden = status !== "new";
    hint.hidden = skip.hidden = !covered;
    made.hidden = status === "new";
    made.replaceChildren(...(status === "made" ? [`${strings.made} `, element("strong", {}, text)] : [strings.skipped]));
  }

  function save(status, text) {
    alert(store.update("guesses", name, () => ({ status, text })).problem);
    refresh();
    made.focus();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    save("made", field.value.trim());
  };
  store.onClear(() => {
    veil.bypassed = false;
    form.reset();
    alert(null);
  });
  store.watch(refresh);
  refresh();
}

export function start() {
  document.querySelectorAll("[data-guess]").forEach(startGuess);
  followLinks();
}
