"""Lesson 08: one text under several real tokenizers, its pieces linked to their ids."""

from tesela.labs.kit import Problem, Ui, bars, h
from tesela.labs.kit.cards import Card, unknown_count
from tesela.labs.kit.published import choose_tokenizers, published
from tesela.labs.support.byte_examples import choose_example, own_tokenizer

EXAMPLES = (
    "sentence",
    "english",
    "arabic",
    "chinese",
    "emoji",
    "numbers",
    "code",
    "special",
)
AT_FIRST = ("gpt2", "distilbert")
LONGEST_TEXT = 10_000
MOST_DRAWN = 500  # groups a tokenizer; the counts are always of the whole text


def view(ui: Ui) -> None:
    text = choose_example(ui, EXAMPLES, limit=LONGEST_TEXT)
    ui.note(ui.t("most_drawn", most=MOST_DRAWN))
    names = choose_tokenizers(ui, AT_FIRST, otherwise="own")
    allow_special = ui.switch("allow_special")
    if not names:
        raise Problem(ui.t("none_chosen"))
    cards = [
        Card(ui, name, own_tokenizer(ui) if name == "own" else published(ui, name))
        for name in names
    ]
    cuts = {
        card: card.tokenizer.encode(text, allow_special=allow_special) for card in cards
    }
    with ui.panel("counts"):
        ui.add(bars([_count(ui, card, ids) for card, ids in cuts.items()]))
    ui.note(ui.t("how"))
    with ui.inside(h("div", class_="lab-cards")):
        for card, ids in cuts.items():
            with ui.inside(card.frame()):
                _rows(ui, card, ids)
                _round_trip(ui, text, card.tokenizer.decode(ids))


def _count(ui: Ui, card: Card, ids: list[int]) -> tuple[str, int, str]:
    """A bar that owns up to unknown tokens: losing text makes it look cheap."""
    unknown = unknown_count(card.tokenizer, ids)
    label = ui.t("lossy" if unknown else "count", count=len(ids), unknown=unknown)
    return card.title, len(ids), label


def _rows(ui: Ui, card: Card, ids: list[int]) -> None:
    if not ids:
        return
    groups = card.groups(ids)
    for row in ("text", "ids"):
        ui.add(card.row(row, *card.tiles(row, groups[:MOST_DRAWN])))
    ui.add(card.caption())
    if len(groups) > MOST_DRAWN:
        ui.note(ui.t("cut_short"))


def _round_trip(ui: Ui, text: str, decoded: str) -> None:
    verdict = "exact" if decoded == text else "changed"
    shown = None if decoded == text else h("bdi", decoded)
    ui.add(h("p", ui.t(verdict), " ", shown, class_="lab-note", data_trip=verdict))
