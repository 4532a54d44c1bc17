"""`{quiz}`: a question with several options, of which one is right.

Each option is a native `<details>`, so it explains itself without JavaScript.
"""

import re
from dataclasses import dataclass
from string import ascii_lowercase

from docutils import nodes

from tesela.publish.course.folder import CourseError
from tesela.publish.directives.base import CourseDirective, markdown, storage_strings
from tesela.publish.notebooks.markdown import html_block

OPTION_START = re.compile(r"^- (?=\[.?\])", re.MULTILINE)
OPTION_LINE = re.compile(r"\[([ x])\] +(\S.*)")


@dataclass(frozen=True)
class Option:
    """One possible answer, and why it is right or wrong."""

    text: str
    explanation: str
    correct: bool


def parse_quiz(body: str) -> tuple[str, list[Option]]:
    r"""The question and the options of a quiz that a reader could answer.

    >>> parse_quiz("¿2 + 2?\n\n- [x] 4\n  Suma.\n- [ ] 22\n  Eso es pegar.")[1][1]
    Option(text='22', explanation='Eso es pegar.', correct=False)
    """
    question, *sources = OPTION_START.split(body)
    options = [parse_option(source) for source in sources]
    if not question.strip():
        raise CourseError("the question is missing")
    if not 2 <= len(options) <= len(ascii_lowercase):
        raise CourseError(f"a quiz needs 2 to 26 options, not {len(options)}")
    if sum(option.correct for option in options) != 1:
        raise CourseError("mark exactly one option with [x]")
    if len({option.text for option in options}) != len(options):
        raise CourseError("two options have the same text")
    return question.strip(), options


def parse_option(source: str) -> Option:
    """Read an option's line, from its box on, and the indented lines under it."""
    first, *rest = source.strip().split("\n")
    line = OPTION_LINE.fullmatch(first.strip())
    if line is None:
        raise CourseError(f"write {first!r} as '- [ ] text' or '- [x] text'")
    if any(text[:1].strip() for text in rest):
        raise CourseError(f"indent every line of the explanation of {line[2]!r}")
    if any(OPTION_START.match(text.strip()) for text in rest):
        raise CourseError(f"start the option after {line[2]!r} at the margin")
    explanation = " ".join(text.strip() for text in rest if text.strip())
    if not explanation:
        raise CourseError(f"the option {line[2]!r} has no explanation")
    return Option(line[2], explanation, correct=line[1] == "x")


def without_tags(parsed: list[nodes.Node]) -> list[nodes.Node]:
    """Show a token such as <UNK>, which Markdown takes for HTML."""
    parent = nodes.Element("", *parsed)
    for raw in list(parent.findall(nodes.raw)):
        raw.parent.replace(raw, nodes.Text(raw.astext()))
    return parent.children


class Quiz(CourseDirective):
    names = ("quiz",)
    top_level = True
    has_content = True

    def page(self) -> list[nodes.Node]:
        number, question, options = self.read()
        return self.html(
            "quiz",
            name=f"{self.docname}/{number}",
            number=number,
            question=question,
            options=options,
            strings=self.strings("quiz") | storage_strings(self.course, self.lang),
        )

    def notebook(self) -> list[nodes.Node]:
        number, question, options = self.read()
        strings = self.strings("quiz")
        heading = f"**{strings['title'].format(number=number)}.** *{strings['how']}*"
        return [*markdown(heading), *question, html_block("", *options)]

    def read(self) -> tuple[int, list[nodes.Node], list[nodes.Node]]:
        """The question's number in its page, its text, and its lettered options."""
        question, options = parse_quiz("\n".join(self.content))
        number = self.env.new_serialno("quiz") + 1
        strings = self.strings("quiz")
        self.anchor(f"quiz-{number}", strings["title"].format(number=number))
        lettered = self.html(
            "quiz-options",
            options=zip(ascii_lowercase, options, strict=False),
            myst=self.words,
            strings=strings,
        )
        return number, without_tags(self.parse_text_to_nodes(question)), lettered

    def words(self, text: str) -> list[nodes.Node]:
        return [nodes.inline("", "", *without_tags(self.parse_inline(text)[0]))]
