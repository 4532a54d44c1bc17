"""How each family of models writes a chat as one prompt, ready for its next answer.

A template yields special tokens and plain texts. Each text is encoded alone, with no
special token allowed, so nothing that a person writes can open or close a turn.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle

from tesela.subword.pipeline.tokenizer import Tokenizer


class Special(str):
    """The name of a special token."""


Template = Callable[[str, Sequence[str]], Iterator[str]]

# gpt-oss has o200k's vocabulary, and these special tokens besides.
HARMONY_TOKENS = (
    (200_005, "<|channel|>"),
    (200_006, "<|start|>"),
    (200_007, "<|end|>"),
    (200_008, "<|message|>"),
)
HARMONY_SYSTEM = (
    "You are ChatGPT, a large language model trained by OpenAI.\n"
    "Knowledge cutoff: 2024-06\n\nReasoning: medium\n\n"
    "# Valid channels: analysis, commentary, final. "
    "Channel must be included for every message."
)
QWEN_SYSTEM = "You are Qwen, created by Alibaba Cloud. You are a helpful assistant."
SMOLLM_SYSTEM = "You are a helpful AI assistant named SmolLM, trained by Hugging Face"


def with_roles(system: str, turns: Sequence[str]) -> list[tuple[str, str]]:
    """Say who speaks each message.

    >>> with_roles("", ["Hola", "Buenas"])
    [('user', 'Hola'), ('assistant', 'Buenas')]
    """
    first = [("system", system)] if system else []
    return first + list(zip(cycle(["user", "assistant"]), turns))


def chatml(default_system: str, system: str, turns: Sequence[str]) -> Iterator[str]:
    start, end = Special("<|im_start|>"), Special("<|im_end|>")
    for role, text in with_roles(system or default_system, turns):
        yield from (start, f"{role}\n{text}", end, "\n")
    yield from (start, "assistant\n")


def llama3(system: str, turns: Sequence[str]) -> Iterator[str]:
    start, end = Special("<|start_header_id|>"), Special("<|end_header_id|>")
    yield Special("<|begin_of_text|>")
    for role, text in with_roles(system, turns):
        yield from (start, role, end, "\n\n", text, Special("<|eot_id|>"))
    yield from (start, "assistant", end, "\n\n")


def mistral(system: str, turns: Sequence[str]) -> Iterator[str]:
    """The instructions have no turn of their own: they open the last question."""
    last = f"{system}\n\n{turns[-1]}" if system else turns[-1]
    yield Special("<s>")
    for role, text in with_roles("", [*turns[:-1], last]):
        if role == "user":
            yield from (Special("[INST]"), text, Special("[/INST]"))
        else:
            yield from (text.rstrip(" "), Special("</s>"))


def harmony(system: str, turns: Sequence[str]) -> Iterator[str]:
    """The system's turn is OpenAI's; one's own instructions are the developer's."""
    channel, start, end, message = (Special(name) for _, name in HARMONY_TOKENS)
    developer = [("developer", f"# Instructions\n\n{system}")] if system else []
    for role, text in [("system", HARMONY_SYSTEM), *developer, *with_roles("", turns)]:
        yield from (start, role)
        if role == "assistant":
            yield from (channel, "final")
        yield from (message, text, end)
    yield from (start, "assistant")


TEMPLATES: dict[str, Template] = {
    "llama3": llama3,
    "mistral": mistral,
    "o200k": harmony,
    "qwen": partial(chatml, QWEN_SYSTEM),
    "smollm2": partial(chatml, SMOLLM_SYSTEM),
}
EXTRA_TOKENS = {"o200k": HARMONY_TOKENS}


def encode_chat(
    family: str, tokenizer: Tokenizer, system: str, turns: Sequence[str]
) -> list[int]:
    """The ids of a chat whose `turns` start and end with the user's."""
    extra = {name: id_ for id_, name in EXTRA_TOKENS.get(family, ())}
    special = tokenizer.special_tokens | extra
    ids = []
    for part in TEMPLATES[family](system, turns):
        ids += [special[part]] if isinstance(part, Special) else tokenizer.encode(part)
    return ids
