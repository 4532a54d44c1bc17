"""The glossary: each term in Spanish, Catalan and English, with its lesson."""

import html
from typing import Any

from tesela.publish.course import Course, lesson_number
from tesela.publish.source import MARKDOWN
from tesela.publish.tables import gather
from tesela.text.languages import LANGUAGES
from tesela.text.normalize import strip_accents


def entries(course: Course) -> dict[str, dict[str, Any]]:
    """The terms of `book/glossary`, by key."""
    return gather(course.book / "glossary")


def term_anchor(key: str) -> str:
    """The id of a term's first use in a page, which is where a lesson explains it."""
    return f"term-{key}"


def glossary_html(course: Course, lang: str) -> str:
    """The whole glossary in a language's alphabetical order."""
    strings = course.strings("lesson", lang)
    terms = entries(course)
    lines = []
    for key in sorted(terms, key=lambda k: strip_accents(terms[k][lang][0].lower())):
        entry = terms[key]
        term, definition = entry[lang]
        names = {other: entry[other][0] for other in LANGUAGES if other != lang}
        others = " · ".join(
            f'{strings[f"in_{other}"]} <i lang="{other}">{html.escape(name)}</i>'
            for other, name in {**names, "en": entry["en"]}.items()
        )
        lesson = strings["lesson"].format(number=lesson_number(entry["lesson"]))
        lines.append(
            f'<dt id="{key}">{html.escape(term)}</dt>'
            f"<dd>{MARKDOWN.renderInline(definition)}<br><small>{others} · "
            f'<a href="{entry["lesson"]}.html#{term_anchor(key)}">{lesson}</a>'
            "</small></dd>"
        )
    return '<dl class="glossary">\n' + "\n".join(lines) + "\n</dl>"
