// The line under a widget: what it is doing, and the buttons that act on all of it.

const PATIENCE = 250; // milliseconds of work before progress is worth showing

export class Foot {
  constructor(element, strings, actions) {
    this.element = element;
    this.strings = strings;
    this.status = element.querySelector("[role=status]");
    this.bar = element.querySelector("progress");
    this.buttons = {};
    for (const [name, action] of Object.entries(actions)) {
      this.buttons[name] = element.querySelector(`[data-action=${name}]`);
      this.buttons[name].addEventListener("click", action);
    }
    this.buttons.reset.hidden = this.buttons.share.hidden = false;
  }

  /** Show a message, by the keys of its sentences, until the next one; "" shows none. */
  say(...keys) {
    this.alert(keys.map((key) => this.strings[key] ?? "").join(" "));
  }

  alert(text) {
    this.message = text;
    if (text || this.bar.hidden) this.status.textContent = text;
    this.element.classList.toggle("speaking", text !== "");
  }

  begin(starting) {
    this.recover();
    this.advance(starting ? "starting" : "working", NaN);
    this.timer = setTimeout(() => this.showWork(true), starting ? 0 : PATIENCE);
  }

  advance(key, share) {
    this.task = key;
    if (Number.isFinite(share)) this.bar.value = share;
    else this.bar.removeAttribute("value");
    if (!this.bar.hidden) this.showWork(true);
  }

  end() {
    clearTimeout(this.timer);
    this.showWork(false);
  }

  fail(key) {
    this.say(key);
    this.buttons.retry.hidden = false;
  }

  /** Take back a failure's message, if one is on show. */
  recover() {
    if (!this.buttons.retry.hidden) this.say("");
    this.buttons.retry.hidden = true;
  }

  showWork(working) {
    const text = working ? this.strings[this.task] : (this.message ?? "");
    if (this.status.textContent !== text) this.status.textContent = text;
    this.bar.hidden = this.buttons.cancel.hidden = !working;
  }
}
