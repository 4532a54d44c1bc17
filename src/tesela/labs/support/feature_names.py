"""The CRF's features, told in the reader's language."""

from itertools import groupby

from tesela.labs.kit import Canvas, Child, h
from tesela.text.whitespace import visible

# Templates whose value is made of characters of the text.
QUOTING = {
    "c-2": "two_before",
    "c-1": "before",
    "c+1": "after",
    "c+2": "two_after",
    "c-2c-1": "before",
    "c-1c0": "pair",
    "c0c+1": "pair",
    "c+1c+2": "after",
    "c-1c+1": "between",
}
# What stands for the blanks that `window_features` puts beyond each end.
EDGE = "□"


def describe(canvas: Canvas, feature: str) -> list[Child]:
    """What a feature says of its character, as words to follow that character."""
    template, _, value = feature.partition("=")
    if template in QUOTING:
        quoted = h("span", visible(value.replace(" ", EDGE)), lang="zh")
        return [canvas.t(f"feature_{QUOTING[template]}"), " ", quoted]
    return [_in_words(canvas, template, value)]


def _in_words(canvas: Canvas, template: str, value: str) -> str:
    match template:
        case "c0":
            return canvas.t("feature_itself")
        case "types3" | "types5":
            return canvas.t("feature_types", types=_types(canvas, value))
        case "repeats":
            return canvas.t("feature_repeats" if "1" in value else "feature_no_repeats")
        case "lengths":
            begins, inside, ends = list(value)
            return canvas.t("feature_lengths", begins=begins, inside=inside, ends=ends)
    place, length = template.removeprefix("c0&"), value[-1]
    key = f"feature_no_{place}" if length == "0" else f"feature_{place}"
    told = canvas.t(key, length=length)
    return told if place == template else canvas.t("feature_both", told=told)


def _types(canvas: Canvas, letters: str) -> str:
    runs = ((canvas.t(f"type_{key}"), len(list(run))) for key, run in groupby(letters))
    return ", ".join(name if size == 1 else f"{size} × {name}" for name, size in runs)
