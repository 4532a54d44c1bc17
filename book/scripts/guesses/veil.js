// The stretch of a page that a guess keeps out of sight, and what brings it back.

const ENDS = "section, .guess, [data-lab], [data-quiz], [data-exercise]";
// A label's empty anchor is no block, and the cells' bar belongs to the whole lesson.
const SKIPPED = "span, .cells-bar";

const veils = [];

function blocksAfter(box, count) {
  const blocks = [];
  for (let next = box.nextElementSibling; next; next = next.nextElementSibling) {
    if (count === null ? next.matches(ENDS) : blocks.length === count) break;
    if (!next.matches(SKIPPED)) blocks.push(next);
  }
  return blocks;
}

export class Veil {
  /** Whether the reader came to the answer some other way. It lasts as long as the page. */
  bypassed = false;

  /** Covers `count` blocks after `box`; if null, those up to the next heading or activity. */
  constructor(box, count, onBypass) {
    Object.assign(this, { box, onBypass, blocks: blocksAfter(box, count) });
    for (const block of this.blocks) block.addEventListener("beforematch", () => this.bypass());
    veils.push(this);
  }

  bypass() {
    this.bypassed = true;
    this.onBypass();
  }

  cover(covered) {
    for (const block of this.blocks) {
      // The browser's own search still finds the text, and then fires "beforematch".
      if (covered) block.setAttribute("hidden", "until-found");
      else block.removeAttribute("hidden");
    }
  }
}

/** Bring an element into sight, and say whether a guess was hiding it. */
export function reveal(target) {
  const hiding = veils.filter(({ blocks }) => blocks.some((block) => block.hidden && block.contains(target)));
  for (const veil of hiding) veil.bypass();
  return hiding.length > 0;
}

/** The element that the address names. A widget's link has its state after a "?". */
function linked() {
  const id = new URLSearchParams(`id=${location.hash.slice(1).split("?")[0]}`).get("id");
  return document.getElementById(id);
}

/** Show what a link leads to, now and whenever the address changes. */
export function followLinks() {
  const follow = () => reveal(linked()) && linked().scrollIntoView();
  addEventListener("hashchange", follow);
  follow();
  // A search result names only the section, and what was found may be anywhere in it.
  if (!document.referrer.startsWith(new URL("search.html", location.href).href)) return;
  const section = (linked() ?? document.querySelector(".prose section"))?.closest("section");
  for (const veil of veils) if (veil.box.closest("section") === section) veil.bypass();
}
