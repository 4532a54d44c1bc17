"""`{credits}`: everything that the lessons download, whose it is and its licence."""

from docutils import nodes

from tesela.corpora import CORPORA, MODELS
from tesela.publish.directives.base import CourseDirective


class Credits(CourseDirective):
    names = ("credits",)

    def page(self) -> list[nodes.Node]:
        works = [
            *((corpus, corpus.homepage) for corpus in CORPORA.values()),
            *((m, f"https://huggingface.co/{m.repository}") for m in MODELS.values()),
        ]
        return self.html("credits", works=works, strings=self.strings("lesson"))
