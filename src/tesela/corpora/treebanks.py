"""Sentences that linguists have cut into tokens."""

from collections.abc import Iterator
from typing import NamedTuple

from tesela.corpora.download import read_text
from tesela.messages import explain
from tesela.text.arguments import as_text, takes
from tesela.text.languages import check_language

SPLITS = ("train", "dev", "test")


class Sentence(NamedTuple):
    """A sentence as written, and its gold tokens."""

    text: str
    tokens: list[str]


def ancora(lang: str) -> list[Sentence]:
    """The development split of AnCora, in Spanish or Catalan."""
    check_language(lang)
    return parse_conllu(read_text(f"{lang}_ancora-ud-dev.conllu"))


def chinese(split: str) -> list[list[str]]:
    """The words of each Chinese sentence of "train", "dev" or "test"."""
    if split not in SPLITS:
        raise ValueError(explain("unknown_split", value=split, known=", ".join(SPLITS)))
    sentences = parse_conllu(read_text(f"zh_gsdsimp-ud-{split}.iob2"))
    return [sentence.tokens for sentence in sentences]


@takes(table=as_text)
def parse_conllu(table: str) -> list[Sentence]:
    r"""Read surface tokens: `del` is one, though the table also lists `de` and `el`.

    >>> parse_conllu("# text = del\n1-2\tdel\n1\tde\n2\tel\n")
    [Sentence(text='del', tokens=['del'])]
    """
    sentences = []
    for block in table.strip().split("\n\n"):
        text = block.partition("# text = ")[2].partition("\n")[0]
        rows = [line.split("\t") for line in block.split("\n") if line[0] != "#"]
        sentences.append(Sentence(text, list(_surface_tokens(rows))))
    return sentences


def _surface_tokens(rows: list[list[str]]) -> Iterator[str]:
    covered = 0
    for number, form, *_ in rows:
        # A number such as 8.1 is a word that is understood but not written.
        if "." not in number and int(number.split("-")[0]) > covered:
            covered = int(number.split("-")[-1])
            yield form
