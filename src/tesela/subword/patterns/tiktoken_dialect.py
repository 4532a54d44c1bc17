"""From the dialect of tiktoken's patterns, Rust's, to that of a tokenizer.json.

They look alike, but give `$`, `\\w`, `{1,3}+` and a few more other meanings.
"""

import re

from tesela.subword.parts import unsupported
from tesela.subword.patterns.syntax import pieces

WORD = r"\w\x{200C}\x{200D}"
EDGE = "(?:(?<=[{0}])(?{1}[{0}])|(?<![{0}])(?{2}[{0}]))"
RESPELLED = {
    r"\w": f"[{WORD}]",
    r"\W": f"[^{WORD}]",
}
ANCHORS = {
    "^": r"\A",
    "$": r"\z",
    r"\A": r"\A",
    r"\z": r"\z",
    r"\b": EDGE.format(WORD, "!", "="),
    r"\B": EDGE.format(WORD, "=", "!"),
}


def from_tiktoken(pattern: str) -> str:
    r"""Write a pattern so that `tokenizers` matches what tiktoken would.

    >>> print(from_tiktoken(r"\pN{1,3}+|\s+$"))
    (?>\p{N}{1,3})|\s+\z
    """
    output: list[str] = []
    groups: list[tuple[int, bool]] = []  # each one's start, and the case outside it
    start, ignore_case = 0, False
    for kind, parts in pieces(pattern):
        text = parts[0]
        if kind == "repeat":
            output[start:] = [repeated("".join(output[start:]), text)]
            continue
        start = len(output)
        if kind == "close" and groups:
            start, ignore_case = groups.pop()
        elif kind == "group" or (kind == "flags" and text.endswith(":")):
            groups.append((start, ignore_case))
        if kind == "flags":
            on, _, off = text[2:-1].partition("-")
            # A bare flag in mid-pattern takes in the choices after it in Oniguruma.
            if set(on + off) - set("is") or (text.endswith(")") and output):
                raise unsupported("the_construct", text=text)
            ignore_case = "i" not in off and (ignore_case or "i" in on)
        output.append(respelled(kind, parts, ignore_case))
    return "".join(output)


def repeated(what: str, quantifier: str) -> str:
    if quantifier.endswith("}+"):
        return f"(?>{what}{quantifier[:-1]})"
    return what + (quantifier if "," in quantifier else quantifier.replace("}?", "}"))


def respelled(kind: str, parts: list[str], ignore_case: bool) -> str:
    text = "".join(parts)
    if kind == "flags":
        return text.replace("s", "m")
    if kind == "group":
        return text.replace("?P<", "?<")
    if kind == "anchor" and text in ANCHORS:
        return ANCHORS[text]
    # Rust gives a property its other cases too, and can subtract classes.
    folds = ignore_case and any(part[:2] in (r"\p", r"\P") for part in parts)
    if kind == "anchor" or folds or re.search(r"(?<!\\)(--|~~|\[:\^?[a-z]+:\])", text):
        raise unsupported("the_construct", text=f"(?i:{text})" if folds else text)
    return "".join(map(escape, parts))


def escape(text: str) -> str:
    if text in (r"\<", r"\>"):  # the edges of a word
        raise unsupported("the_construct", text=text)
    if len(text) > 2 and text[1] in "xuU":
        return rf"\x{{{text[2:].strip('{}').lstrip('0') or 0}}}"
    if len(text) > 2 and text[1] in "pP":
        name = re.sub("(?i)^(sc|script|gc|general_category)=", "", text[2:].strip("{}"))
        return f"{text[:2]}{{{name}}}"
    return RESPELLED.get(text, text)
