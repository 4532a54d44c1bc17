"""Resolves what a lesson's prose leaves open: results, terms, citations, links."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tesela.publish import bibliography, glossary
from tesela.publish.course import Course, CourseError, lesson_number
from tesela.publish.edition import LOCAL_SITE

ROLE = re.compile(r"(?<!`)\{(glue|term|cite)\}`([^`]+)`")
TERM = re.compile(r"(.+?)\s*<([\w-]+)>", re.DOTALL)
PAGE_LINK = re.compile(r"\[([^\[\]]+)\]\(([\w-]+)\.md(#[\w-]+)?\)")


@dataclass(frozen=True)
class Prose:
    """Finishes prose for the site (`on_site`) or for a notebook."""

    course: Course
    lang: str
    results: Mapping[str, str]
    on_site: bool
    terms_used: set[str] = field(default_factory=set)

    def finish(self, text: str) -> str:
        """Markdown with no role left in it, and links that lead somewhere."""
        text = PAGE_LINK.sub(lambda link: self.link(*link.groups("")), text)
        return ROLE.sub(lambda role: self._role(*role.groups()), text)

    def link(self, label: str, page: str, anchor: str = "", extra: str = "") -> str:
        """A link to another page of the course, with any `extra` attributes."""
        if self.on_site:
            return f'<a{extra} href="{html.escape(page)}.html{anchor}">{label}</a>'
        if lesson_number(page) is not None and not anchor:
            return f"[{label}]({page}.ipynb)"
        return f"[{label}]({LOCAL_SITE}{self.lang}/{page}.html{anchor})"

    def _role(self, role: str, content: str) -> str:
        if role == "glue":
            if content not in self.results:
                raise CourseError(f"no {{results}} block glues '{content}'")
            return self.results[content]
        if role == "cite":
            label = bibliography.citation(self.course, content, self.lang)
            return self.link(label, "bibliography", f"#{content}")
        term = TERM.fullmatch(content)
        if not term or term[2] not in glossary.entries(self.course):
            raise CourseError(f"'{content}' is not 'text <key>' with a glossary key")
        text, key = term.groups()
        extra = ' class="term"'
        if key not in self.terms_used:
            self.terms_used.add(key)
            extra += f' id="{glossary.term_anchor(key)}"'
        return self.link(f"**{text}**", "glossary", f"#{key}", extra)
