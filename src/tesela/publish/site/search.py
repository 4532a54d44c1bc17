"""The search index: the readable text of each section and glossary entry."""

from bs4 import BeautifulSoup, Tag

from tesela.publish.course.folder import lesson_number

# What is drawn or computed rather than written, and what would give an answer away.
NOISE = (
    "svg, script, style, template, noscript, button, textarea, .math, .cell_output, "
    "[data-lab], [data-quiz], [data-progress], [data-offline], "
    "[data-exercise] details, .cells-bar, .cell-why"
)
BLOCKS = "p, li, dt, dd, td, th, pre, div, br, summary, figcaption"
Entry = dict[str, str | list[str]]


def page_entries(name: str, title: str, body: str) -> list[Entry]:
    """One entry for each section of a page's HTML, and for each term that it defines.

    >>> html = '<section id="a"><h1>BPE</h1><p>Une <em>pares</em>.</p></section>'
    >>> page_entries("04-bpe", "BPE", html)
    [{'url': '04-bpe.html', 'page': '4. BPE', 'title': 'BPE', 'text': 'Une pares.'}]
    """
    soup = BeautifulSoup(body, "html.parser")
    for noise in soup.select(NOISE):
        noise.extract()
    for block in soup.select(BLOCKS):
        block.insert_after(" ")
    number = lesson_number(name)
    page = title if number is None else f"{number}. {title}"
    entries = []
    # Backwards, so that a section has lost its subsections when its turn comes.
    for heading in reversed(soup.select("section[id] > :is(h1, h2, h3), dt[id]")):
        anchor, content = _take_content(heading)
        url = f"{name}.html" if heading.name == "h1" else f"{name}.html#{anchor}"
        entry: Entry = {"url": url, "page": page, "title": _text(heading)}
        entry["text"] = _text(content)
        if translations := content.select("dd > small > i[lang]"):
            # A term's key is often its acronym.
            entry["names"] = [*map(_text, translations), anchor]
        entries.append(entry)
    return entries[::-1]


def _take_content(heading: Tag) -> tuple[str, Tag]:
    """Take a heading out of the page, and return its anchor and what it heads."""
    is_term = heading.name == "dt"
    content = (
        heading.find_next_sibling("dd") if is_term else heading.parent
    ) or heading
    anchor = str((heading if is_term else content)["id"])
    heading.extract()
    content.extract()
    return anchor, content


def _text(element: Tag) -> str:
    return " ".join(element.get_text().split())
