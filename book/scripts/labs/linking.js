// Highlights together the items of a widget that share a `data-link`.
//
// Python draws the rows (`role="listbox"`, one tab stop each) and their items, which
// have an id and a label. The label of the current item is repeated in the element
// that its row names in `data-caption`.

const ITEM = "[data-link]";
const ROW = `[role=listbox]:has(${ITEM})`;
const MOVES = {
  ArrowLeft: (place) => place - 1,
  ArrowUp: (place) => place - 1,
  ArrowRight: (place) => place + 1,
  ArrowDown: (place) => place + 1,
  Home: () => 0,
  End: (_, count) => count - 1,
};

const MIRRORED = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/** A row may scroll, and hide its first items. */
function firstInView(row, items) {
  const { top } = row.getBoundingClientRect();
  return items.find((item) => item.getBoundingClientRect().bottom > top) ?? items[0];
}

export class Linking {
  // Ids, not elements: a redraw may replace any item.
  chosen = null;
  hovered = null;
  undo = [];

  constructor(root) {
    this.root = root;
  }

  start() {
    const { root } = this;
    root.addEventListener("pointerover", ({ target, pointerType }) => {
      if (pointerType !== "touch") this.hover(target.closest(ITEM));
    });
    root.addEventListener("pointerleave", () => this.hover(null));
    root.addEventListener("click", ({ target }) => this.choose(target.closest(ITEM)));
    root.addEventListener("focusin", ({ target }) => {
      if (target.matches(ROW)) this.enter(target);
    });
    root.addEventListener("keydown", (event) => {
      if (event.target.matches(ROW)) this.press(event);
    });
    // Every drawing ends by setting `data-state`, and has wiped the highlight.
    const redraws = new MutationObserver(() => this.paint());
    redraws.observe(root, { attributeFilter: ["data-state"] });
  }

  hover(item) {
    if (this.hovered === (item?.id ?? null)) return;
    this.hovered = item?.id ?? null;
    this.paint();
  }

  choose(item) {
    this.chosen = item?.id ?? null;
    this.hovered = null;
    this.paint();
  }

  /** Come into a row at the item that is linked to the one just left. */
  enter(row) {
    const previous = document.getElementById(this.chosen);
    const items = [...row.querySelectorAll(ITEM)];
    const linked = items.find((item) => item.dataset.link === previous?.dataset.link);
    this.choose(row.contains(previous) ? previous : (linked ?? firstInView(row, items)));
  }

  press(event) {
    if (event.key === "Escape") this.choose(null);
    const items = [...event.target.querySelectorAll(ITEM)];
    const from = items.findIndex((item) => item.id === this.chosen);
    const mirrored = (items[from] ?? event.target).matches(":dir(rtl)") && MIRRORED[event.key];
    const move = MOVES[mirrored || event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const lost = from < 0 && event.key.startsWith("Arrow");
    const next = lost ? firstInView(event.target, items) : items[move(from, items.length)];
    const item = next ?? items[from];
    this.choose(item);
    item.scrollIntoView({ block: "nearest" });
  }

  paint() {
    for (const step of this.undo.splice(0)) step();
    const item = document.getElementById(this.hovered) ?? document.getElementById(this.chosen);
    if (!item) return;
    const row = item.closest(ROW);
    const link = CSS.escape(item.dataset.link);
    for (const other of this.root.querySelectorAll(`[data-link=${link}]`)) {
      this.mark(other, "data-linked", "");
    }
    this.mark(item, "aria-selected", "true");
    this.mark(row, "aria-activedescendant", item.id);
    const caption = document.getElementById(row.dataset.caption);
    caption.textContent = item.getAttribute("aria-label");
    this.undo.push(() => caption.replaceChildren());
  }

  mark(element, attribute, value) {
    element.setAttribute(attribute, value);
    this.undo.push(() => element.removeAttribute(attribute));
  }
}
