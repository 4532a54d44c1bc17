// Turns what the reader does to a widget's controls into changes of its state.

const TYPED = "textarea[name], [type=text][name]";
const KEYSTROKE = 40; // characters: a keyboard may put in a whole word at once

function valueOf(control) {
  if (control.type === "checkbox") return control.checked ? "1" : "0";
  return control.value;
}

function wasMoved(control) {
  if (control.type === "checkbox") return control.checked !== control.defaultChecked;
  if (control.selectedOptions) return control.selectedOptions[0]?.defaultSelected === false;
  if (control.type === "range") return Number(control.value) !== Number(control.defaultValue);
  return control.value !== control.defaultValue;
}

function offerText(box, lab, blob, name) {
  if (blob.size <= Number(box.dataset.own)) lab.offer(blob, name);
  else lab.foot.alert(lab.own.refused(name, box.dataset.tooLarge));
}

/** The button uses what is written in the box. With nothing new there, it changes nothing. */
function offerWritten(box, lab) {
  if (lab.own.edited) offerText(box, lab, new Blob([lab.own.draft]));
  else lab.foot.say(lab.own.text ? "own_unchanged" : "own_blank");
}

/** The panes follow the caret while the reader types, and show the start of a new text. */
function typeLive({ target, inputType, data }, lab) {
  const arrives = /Paste|Drop/.test(inputType) || data?.length > KEYSTROKE;
  lab.panes.aim(arrives ? 0 : target.selectionEnd / (target.value.length || 1));
  lab.type(lab.own.take(target, lab.usesOwnText));
}

function press(button, lab) {
  const { set, step, download, useText, top } = button.dataset;
  if (top !== undefined) lab.panes.aim(0);
  if (set) lab.change(JSON.parse(set));
  if (download) lab.download(download);
  if (step) {
    const slider = button.parentElement.querySelector("input");
    slider.stepUp(Number(step));
    lab.change({ [slider.name]: slider.value });
  }
  if (useText !== undefined) offerWritten(button.closest("[data-own]"), lab);
}

/** Put the reader's sentences back in their boxes, without waiting for Python. */
export function showTyped(body, state) {
  for (const box of body.querySelectorAll(TYPED)) {
    if (box.name in state) box.value = state[box.name];
  }
}

/** Relay events to the widget, and return what was changed before this script ran. */
export function listen(body, lab) {
  body.addEventListener("input", (event) => {
    const { target } = event;
    if (target.matches("[data-own] textarea")) lab.own.write(target.value);
    else if (target.matches("[data-live]")) typeLive(event, lab);
    else if (target.matches(TYPED)) lab.type({ [target.name]: target.value });
    else if (target.name) lab.change({ [target.name]: valueOf(target) });
  });
  body.addEventListener("change", ({ target }) => {
    const [file] = target.files ?? [];
    if (!file || !target.closest("[data-own]")) return;
    offerText(target.closest("[data-own]"), lab, file, file.name);
    // Emptied: it must not name a file that is refused, and the same one may come again.
    target.value = "";
  });
  body.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button) press(button, lab);
  });
  const moved = [...body.querySelectorAll("[name]")].filter(wasMoved);
  return Object.fromEntries(moved.map((control) => [control.name, valueOf(control)]));
}
