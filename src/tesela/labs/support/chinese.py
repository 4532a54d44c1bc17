"""Chinese sentences for a reader who has none, shared by lessons 16 and 17."""

import unicodedata
from collections.abc import Container, Sequence

from tesela.labs.kit import Node, Problem, Ui, h, mosaic, tile
from tesela.models.tags import tags_from_words
from tesela.text.graphemes import graphemes
from tesela.text.normalize import normalize
from tesela.text.whitespace import visible

LONGEST_TEXT = 1000
# Words and their pinyin. A widget's strings translate them, as `glosses_NAME`.
EXAMPLES = {
    "objections": ("他们 有 意见", "tāmen yǒu yìjiàn"),
    "gaudi": ("我 喜欢 高迪", "wǒ xǐhuan Gāodí"),
    "cervantes": ("塞万提斯 是 作家", "Sàiwàntísī shì zuòjiā"),
    "zaragoza": ("她 住 在 萨拉戈萨", "tā zhù zài Sàlāgēsà"),
    "tarragona": ("她 住 在 塔拉戈纳", "tā zhù zài Tǎlāgēnà"),
    "year": ("高迪 生 于 1852 年", "Gāodí shēng yú 1852 nián"),
}


def choose_chinese(ui: Ui, names: Sequence[str]) -> list[str]:
    """Let the reader pick or write a sentence, and give its characters."""
    buttons = h("div", class_="lab-buttons")
    ui.add(buttons)
    text = "".join(normalize(ui.text("chinese", limit=LONGEST_TEXT)).split())
    for name in names:
        sentence = example(name)
        changes = {"chinese": sentence}
        pressed = "true" if sentence == text else "false"
        label = ui.t(f"example_{name}")
        buttons.children.append(ui.button(label, changes, aria_pressed=pressed))
        if sentence == text:
            ui.add(_glossary(ui, name))
    if not text:
        raise Problem(ui.t("empty"))
    if not any("CJK" in unicodedata.name(character, "") for character in text):
        ui.hint(ui.t("not_chinese"), role="status")
    return graphemes(text)


def example(name: str) -> str:
    """An example as it is written, with no spaces.

    >>> example("objections")
    '他们有意见'
    """
    return EXAMPLES[name][0].replace(" ", "")


def note_unseen(ui: Ui, text: Sequence[str], seen: Container[str]) -> None:
    """Own up to the characters about which training gave no evidence."""
    distinct = dict.fromkeys(text)
    unseen = [visible(character) for character in distinct if character not in seen]
    if len(unseen) == len(distinct):
        ui.hint(ui.t("all_unseen"), role="status")
    elif unseen:
        ui.note(ui.t("some_unseen", characters=" ".join(unseen)))


def tagged_words(words: Sequence[str], **attributes: object) -> Node:
    """A tile for each word, over its tags."""
    tiles = (
        tile(word, tags_from_words(["x" * len(graphemes(word))])) for word in words
    )
    return mosaic(tiles, **attributes)


def _glossary(ui: Ui, name: str) -> Node:
    words, sounds = (line.split() for line in EXAMPLES[name])
    glosses = ui.t(f"glosses_{name}").split("|")
    items = (
        h("li", h("b", word, lang="zh"), h("i", sound, lang="zh-Latn"), gloss)
        for word, sound, gloss in zip(words, sounds, glosses, strict=True)
    )
    return h("ul", *items, class_="chinese-glosses", aria_label=ui.t("glosses"))
