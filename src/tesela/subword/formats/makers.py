"""What a file of ranks leaves out, and its maker's code supplies."""

from typing import NamedTuple

from tesela.subword.parts import Json
from tesela.subword.special_tokens import Roles


class Maker(NamedTuple):
    """The rest of the tokenizer whose pattern has the same name."""

    ranks: int  # how many the maker's own file has
    special_tokens: dict[str, int]
    roles: Roles
    normalizer: Json | None = None


def numbered(first: int, names: str, *more: str) -> dict[str, int]:
    """Write some names as special tokens, and give them ids in a row.

    >>> numbered(7, "start end")
    {'<|start|>': 7, '<|end|>': 8}
    """
    return {
        f"<|{name}|>": id_ for id_, name in enumerate([*names.split(), *more], first)
    }


END_OF_TEXT: Roles = {"eos_token": "<|endoftext|>"}
MAKERS = {
    "gpt2": Maker(50_256, numbered(50_256, "endoftext"), END_OF_TEXT),
    "cl100k": Maker(
        100_256,
        numbered(100_257, "endoftext fim_prefix fim_middle fim_suffix")
        | numbered(100_276, "endofprompt"),
        END_OF_TEXT,
    ),
    "o200k": Maker(
        199_998,
        numbered(199_999, "endoftext") | numbered(200_018, "endofprompt"),
        END_OF_TEXT,
    ),
    "llama3": Maker(
        128_000,
        numbered(
            128_000,
            "begin_of_text end_of_text reserved_special_token_0 "
            "reserved_special_token_1 finetune_right_pad_id step_id start_header_id "
            "end_header_id eom_id eot_id python_tag image",
            *(f"reserved_special_token_{number}" for number in range(2, 246)),
        ),
        {
            "bos_token": "<|begin_of_text|>",
            "eos_token": "<|end_of_text|>",
            "pad_token": "<|finetune_right_pad_id|>",
        },
    ),
    "qwen": Maker(
        151_643,
        numbered(
            151_643,
            "endoftext im_start im_end",
            *(f"extra_{number}" for number in range(205)),
        ),
        END_OF_TEXT,
        {"type": "NFC"},
    ),
}
