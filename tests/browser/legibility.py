"""Whether all that a page says can be read on a phone."""

from tests.browser.accessibility import UNVEIL

# Sentences and formulas have to fit. Code and columns may scroll, with a sign of it.
CUT_OFF = r"""() => {
  const found = [];
  const report = (fault, { textContent: text }) => found.push(`${fault}: ${text}`);
  const rect = (element) => element.getBoundingClientRect();
  const isSentence = ({ textContent: text }) =>
    /(\p{L}+,? ){6}/u.test(text) && !/\S  /.test(text);
  for (const box of document.querySelectorAll("main *:not(svg *, input, select)")) {
    const isClipped = getComputedStyle(box).overflowX !== "visible";
    const hidden = box.scrollWidth - box.clientWidth;
    if (!isClipped || !hidden || box.closest("mjx-container") || box.clientWidth < 2) {
      continue;
    }
    if (box.matches(".math")) report("a formula is cut off", box);
    if (hidden <= 3) continue;
    const isWide = (part) => isSentence(part) && rect(part).width > box.clientWidth;
    if ([...box.querySelectorAll("td, .cell_output pre")].some(isWide)) {
      report("a sentence is cut off", box);
    }
    const signs = ["::before", "::after"].map((side) => getComputedStyle(box, side));
    if (!signs.some(({ content }) => /[‹›]/.test(content))) {
      report("no sign of scrolling", box);
    }
  }
  for (const label of document.querySelectorAll("figure.plot text")) {
    const [inner, outer] = [label, label.closest("svg")].map(rect);
    if (inner.left < outer.left || inner.right > outer.right) {
      report("a label is cut off", label);
    }
  }
  return found;
}"""
UNFOLD = "folds => folds.forEach((fold) => { fold.open = true; })"
NEXT_FRAMES = (
    "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
)


def cut_off(page):
    """What a phone's reader would miss."""
    page.set_viewport_size({"width": 390, "height": 800})
    page.evaluate(UNVEIL)
    page.locator(".cell details").evaluate_all(UNFOLD)
    page.evaluate("document.fonts.ready")
    page.evaluate(NEXT_FRAMES)
    return page.evaluate(CUT_OFF)
