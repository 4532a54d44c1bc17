"""Finds dead links in the HTML that Sphinx does not check: raw HTML, and statements."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from tesela.publish.myst.blocks import line_of

ADDRESS = re.compile(r'<(?:a|img)\s(?:[^>]*\s)?(?:href|src)="([^"]+)"')


def dead_links(site: Path, sources: Iterable[Path]) -> Iterator[str]:
    """A line for each link of these pages that leads nowhere in the site."""
    read = cache(lambda path: path.read_text(encoding="utf-8"))
    for source in sources:
        page = site / source.parent.name / f"{source.stem}.html"
        for address in dict.fromkeys(map(unescape, ADDRESS.findall(read(page)))):
            parts = urlsplit(address)
            if parts.scheme or parts.netloc:
                continue
            target = page.parent / unquote(parts.path) if parts.path else page
            anchor = unquote(parts.fragment).partition("?")[0]
            in_page = anchor and target.suffix == ".html"
            if not target.exists() or (
                in_page and f'id="{anchor}"' not in read(target)
            ):
                line = line_of(address, source)
                yield f"{source}:{line}: the link to {address} leads nowhere"
