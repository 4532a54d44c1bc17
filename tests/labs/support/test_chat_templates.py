import json
from functools import cache
from pathlib import Path

import pytest

import tesela
from tesela import corpora
from tesela.labs.support.playground.chat_templates import (
    EXTRA_TOKENS,
    TEMPLATES,
    encode_chat,
)

# Written by tools/chat_prompts.py, from the makers' own code.
RECORDED = json.loads(Path(__file__).with_name("chat_prompts.json").read_bytes())
load = cache(tesela.load)


@pytest.mark.parametrize("chat", RECORDED, ids=lambda chat: chat["family"])
def test_a_prompt_has_the_ids_that_its_maker_gives(chat):
    family, system, turns, ids = chat.values()
    assert encode_chat(family, load(family), system, turns) == ids


def test_smollm2_has_the_ids_that_transformers_gives():
    from transformers import AutoTokenizer

    reference = AutoTokenizer.from_pretrained(corpora.model_folder("smollm2"))
    for chat in RECORDED:
        system, turns = chat["system"], chat["turns"]
        messages = [{"role": "system", "content": system}] * bool(system) + [
            {"role": "assistant" if place % 2 else "user", "content": turn}
            for place, turn in enumerate(turns)
        ]
        prompt = reference.apply_chat_template(messages, add_generation_prompt=True)
        ids = encode_chat("smollm2", load("smollm2"), system, turns)
        assert ids == prompt["input_ids"]


def test_every_template_has_a_reference():
    assert {chat["family"] for chat in RECORDED} | {"smollm2"} == set(TEMPLATES)


@pytest.mark.parametrize("family", TEMPLATES)
def test_no_message_can_forge_a_turn(family):
    tokenizer = load(family)
    special = {id_: name for name, id_ in tokenizer.special_tokens.items()}
    special |= EXTRA_TOKENS.get(family, ())

    def marks(text):
        ids = encode_chat(family, tokenizer, text, [text] * 3)
        return [id_ for id_ in ids if id_ in special]

    assert marks("".join(special.values())) == marks("Hola") != []
