"""The course's style for sphinxcontrib-bibtex: "Kneser y Ney (1995)"."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pybtex.plugin
from docutils import nodes
from pybtex.richtext import Text
from pybtex.style import FormattedEntry
from pybtex.style.formatting.plain import Style
from pybtex.style.sorting.author_year_title import SortingStyle
from pybtex.style.template import field, href, join, node, sentence, tag
from sphinx.application import Sphinx
from sphinxcontrib.bibtex.plugin import register_plugin
from sphinxcontrib.bibtex.roles import CiteRole
from sphinxcontrib.bibtex.style import referencing, template
from sphinxcontrib.bibtex.style.referencing import author_year, basic_author_year

from tesela.publish.course.folder import Course
from tesela.text.normalize import strip_accents

VENUES = ("journal", "booktitle", "howpublished", "publisher", "institution", "school")
ROUND = referencing.BracketStyle(left="(", right=")", sep="; ")


@node  # type: ignore[untyped-decorator]
def surnames(children: Any, data: Any, conjunction: str, full: bool) -> Any:
    """A work's authors; unless `full`, only the first when there are over two."""
    entry = data["entry"]
    people = entry.persons.get("author") or entry.persons.get("editor")
    if not people:
        return field("title").format_data(data)
    names = [Text(" ").join(p.rich_prelast_names + p.rich_last_names) for p in people]
    unfinished = str(names[-1]) == "others"
    if unfinished or (len(names) > 2 and not full):
        return Text(", ").join(names[:-1] if full else names[:1]) + " et al."
    return join(sep=", ", sep2=conjunction, last_sep=conjunction)[names].format()


class People(referencing.PersonStyle):
    def author_or_editor_or_title(self, full: bool) -> Any:
        return surnames(conjunction=self.sep2, full=full)


class InASentence(basic_author_year.BasicAuthorYearTextualReferenceStyle):
    """The authors and the year, as one link."""

    def inner(self, role_name: str) -> Any:
        after = join(sep=", ")[template.year, template.post_text]
        when = join(sep=" ")[template.pre_text, after]
        authors = self.person.author_or_editor_or_title(full="s" in role_name)
        return template.reference[join[authors, " (", when, ")"]]


class Alphabetical(SortingStyle):  # type: ignore[misc]
    def sorting_key(self, entry: Any) -> Any:
        authors = str(
            surnames(conjunction=" ", full=True).format_data({"entry": entry})
        )
        return strip_accents(authors.lower()), entry.fields.get("year", "")


class Cite(CiteRole):
    """Plain `{cite}` is part of its sentence, like `{cite:t}`."""

    def run(self) -> Any:
        self.name = "cite:t"
        return super().run()


def add_styles(app: Sphinx, config: Any) -> None:
    """Register how works are cited and listed in the book's language."""
    word = Course(Path(config.tesela_course)).strings("lesson", config.language)["and"]
    people = People(sep2=f" {word} ")

    @dataclass
    class Citations(author_year.AuthorYearReferenceStyle):
        def __post_init__(self) -> None:
            self.person, self.bracket_parenthetical = people, ROUND
            super().__post_init__()  # type: ignore[no-untyped-call]
            style = InASentence(person=people)
            self.role_style |= dict.fromkeys(style.role_names(), style)

    class Works(Style):  # type: ignore[misc]
        default_sorting_style = Alphabetical

        def format_entry(self, label: str, entry: Any, bib_data: Any = None) -> Any:
            title = tag("em")[field("title")]
            if "doi" in entry.fields:
                title = href(f"https://doi.org/{entry.fields['doi']}")[title]
            elif "url" in entry.fields:
                title = href(entry.fields["url"])[title]
            who = join[people.author_or_editor_or_title(True), " (", template.year, ")"]
            venues = [field(name) for name in VENUES if name in entry.fields]
            text = sentence(sep=". ")[who, title, *venues].format_data({"entry": entry})
            return FormattedEntry(entry.key, text, label)

    register_plugin("sphinxcontrib.bibtex.style.referencing", "tesela", Citations)
    pybtex.plugin.register_plugin("pybtex.style.formatting", "tesela", Works)
    config.bibtex_reference_style = config.bibtex_default_style = "tesela"
    config.bibtex_cite_id, config.bibtex_tooltips = "{key}", False


def list_works(app: Sphinx, doctree: nodes.document, name: str) -> None:
    """Works go in a plain list, each marked with its language: they have no labels."""
    known = app.env.domaindata["cite"]["citations"]
    entries = {citation.citation_id: citation.entry for citation in known}
    for group in list(doctree.findall(nodes.container)):
        works = [work for work in group.children if isinstance(work, nodes.citation)]
        items = nodes.bullet_list(classes=["bibliography"])
        for work in works:
            lang = entries[work["ids"][0]].fields.get("language", "en")
            classes = [f"language-{lang}"]
            items += nodes.list_item("", work[-1], ids=work["ids"], classes=classes)
        if works:
            group.replace_self(items)


def setup(app: Sphinx) -> None:
    app.add_role("cite", Cite(), override=True)
    app.connect("config-inited", add_styles)
    app.connect("doctree-resolved", list_works)
