"""What every page has to pass, whatever is on it."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}`));
}"""
SETTLE = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  for (const animation of document.getAnimations()) animation.cancel();
}"""
UNVEIL = """() => {
  for (const block of document.querySelectorAll('[hidden="until-found"]'))
    block.dispatchEvent(new Event("beforematch"));
}"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def faults(page):
    """All axe-core's findings and overflow: wide in light, then narrow in dark."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    page.evaluate(UNVEIL)  # What a guess hides has to pass too.
    found = []
    for width, scheme in [(1280, "light"), (390, "dark")]:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        page.evaluate(SETTLE)
        found += [f"{scheme}: {violation}" for violation in page.evaluate(RUN_AXE)]
        if excess := page.evaluate(OVERFLOW):
            found.append(f"scrolls sideways by {excess} px at {width} px")
    return found
