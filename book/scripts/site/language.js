// The language switch keeps the reader's place: page.html?at=LANDMARK&top=PIXELS.

// A page has the same blocks in the same order in every language, so they go by position.
const BLOCKS =
  ".prose section, .prose section > :is(.cell, .admonition, [data-lab], [data-quiz], [data-exercise])";
// Lists of terms and works are sorted by language, but their ids are shared.
const ENTRIES = ".prose section > :is(dl, ul, ol) > [id]";

const top = (element) => element.getBoundingClientRect().top;
const widgetLink = () => (location.hash.includes("?") ? location.hash : "");

/** Each landmark, in the page's order, with the name that it has in every language. */
function landmarks() {
  const found = [...document.querySelectorAll(`${BLOCKS}, ${ENTRIES}`)];
  return found.map((element, position) => ({
    element,
    name: element.matches(ENTRIES) ? element.id : String(position),
  }));
}

/** The landmark that a link led to, while it is in view; else the one being read. */
function currentLandmark() {
  const all = landmarks();
  const isLinked = ({ element }) =>
    `#${element.id}` === location.hash && top(element) >= 0 && top(element) < innerHeight;
  return all.find(isLinked) ?? all.findLast(({ element }) => top(element) < innerHeight / 3);
}

function aim(link) {
  const query = new URLSearchParams(location.search);
  const landmark = scrollY > 0 && currentLandmark();
  if (landmark) {
    query.set("at", landmark.name);
    query.set("top", Math.round(top(landmark.element)));
  }
  link.search = query;
  link.hash = widgetLink();
}

/** Go to the place that the address names, and leave an ordinary address behind. */
async function arrive() {
  const query = new URLSearchParams(location.search);
  const element = landmarks().find(({ name }) => name === query.get("at"))?.element;
  if (!element) return;
  const align = () => scrollBy(0, top(element) - Number(query.get("top")));
  align();
  const reached = scrollY;
  // Until the page has loaded, the browser would scroll to a new fragment by itself.
  await new Promise((resolve) => addEventListener("load", resolve));
  await document.fonts.ready;
  if (scrollY === reached) align(); // The typefaces move the text; the reader has not.
  const fragment = location.hash || `#${element.closest("[id]").id}`;
  history.replaceState(history.state, "", location.pathname + fragment);
}

export function start() {
  for (const link of document.querySelectorAll(".site-language")) {
    // Not on a click alone: the link can also be copied, or opened in another tab.
    for (const type of ["pointerdown", "focus", "click"]) {
      link.addEventListener(type, () => aim(link));
    }
  }
  arrive();
}
