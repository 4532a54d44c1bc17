// What scrolls sideways says so, can be reached by keyboard, and shows no half of a number.

const SCROLLERS = ".prose :is(pre, table, .highlight, .table-scroll, .text_html, div.math, .lab-scroll)";
// These change at each key press or run, which must not wait for the page to be measured.
const NEVER_SCROLL = ".cm-editor, .cell-tools";
const NUMBER = /[-−+×]?\d+(?:[.,\u00a0\u2009\u202f]\d+)*(?:e[-+]?\d+)?(?:\s?%)?/g;
const SIGN_WIDTH = 16; // As in scrolling.css.
const SLACK = 3; // So few pixels hide less than an arrow would.

/** For each scroller with more to show, the ranges of the numbers that its edges cut. */
const cutNumbers = new Map();

function* numbers(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const { 0: number, index } of walker.currentNode.data.matchAll(NUMBER)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + number.length);
      yield range;
    }
  }
}

/** The numbers that lie across an edge; one too long ever to be seen whole is let be. */
function numbersAcross(element, edges) {
  return [...numbers(element)].filter((range) => {
    const { left, right, width } = range.getBoundingClientRect();
    return width < element.clientWidth / 2 && edges.some((edge) => left < edge && edge < right);
  });
}

/** The sides that hide something, each with the x at which its sign starts to cover text. */
function hidingSides(element) {
  const { scrollLeft, scrollWidth, clientLeft, clientWidth } = element;
  const left = element.getBoundingClientRect().left + clientLeft;
  const sides = {};
  if (scrollLeft > SLACK) sides.left = left + SIGN_WIDTH;
  if (scrollWidth - clientWidth - scrollLeft > SLACK) sides.right = left + clientWidth - SIGN_WIDTH;
  return sides;
}

function measure(element) {
  const style = getComputedStyle(element);
  if (style.overflowX === "visible" || element.scrollWidth <= element.clientWidth) {
    return { element };
  }
  const sides = hidingSides(element);
  return {
    element,
    more: Object.keys(sides).join(" "),
    cut: numbersAcross(element, Object.values(sides)),
    height: element.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom),
    gutter: style.paddingLeft,
  };
}

function show({ element, more, cut, height, gutter }) {
  if (more === undefined) {
    cutNumbers.delete(element);
    element.removeAttribute("data-more");
    element.removeAttribute("tabindex");
    return;
  }
  cutNumbers.set(element, cut);
  element.dataset.more = more;
  element.tabIndex = 0;
  element.style.setProperty("--sign-height", `${height}px`);
  element.style.setProperty("--gutter", gutter);
}

function mark(elements) {
  elements.map(measure).forEach(show); // All reads first, so that the page is laid out once.
  for (const element of cutNumbers.keys()) if (!element.isConnected) cutNumbers.delete(element);
  CSS.highlights?.set("cut-number", new Highlight(...[...cutNumbers.values()].flat()));
}

export function start() {
  const prose = document.querySelector(".prose");
  if (!prose) return;
  const scrollers = () => [...document.querySelectorAll(SCROLLERS)];
  const sizes = new ResizeObserver((entries) => mark(entries.map(({ target }) => target)));
  // Observing afresh reports at the next frame, when a redraw or a formula is laid out.
  const watch = () => {
    sizes.disconnect();
    for (const element of scrollers()) sizes.observe(element);
  };
  // A redraw that changes no text still takes the marks off a widget's scrollers.
  const isChange = ({ type, target }) => (type === "attributes" ? isUnmarked(target) : !isBusywork(target));
  const isBusywork = (node) => node.parentElement?.closest(NEVER_SCROLL);
  const isUnmarked = (element) => cutNumbers.has(element) && !("more" in element.dataset);
  new MutationObserver((records) => records.some(isChange) && watch()).observe(prose, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-more"],
  });
  document.fonts.addEventListener("loadingdone", watch);
  const onScroll = ({ target }) => cutNumbers.has(target) && mark([target]);
  prose.addEventListener("scroll", onScroll, { capture: true, passive: true });
  watch();
}
