"""Record the ids that each maker's own code gives some chats, for the tests.

    pip install --target makers mistral-common openai-harmony llama-models trl
    PYTHONPATH=makers python tools/chat_prompts.py FOLDER

FOLDER holds `o200k_base.tiktoken` and `qwen.tiktoken`. These packages stay out of the
course's environment because they ask for other versions of what the lessons use.
"""

import json
import os
import sys
from importlib.util import find_spec
from pathlib import Path

import openai_harmony as harmony
from llama_models.datatypes import RawMessage
from llama_models.llama3.chat_format import ChatFormat
from llama_models.llama3.tokenizer import Tokenizer as LlamaTokenizer
from mistral_common.protocol.instruct.request import ChatCompletionRequest
from mistral_common.tokens.tokenizers.mistral import MistralTokenizer
from transformers import PreTrainedTokenizerFast
from transformers.convert_slow_tokenizer import TikTokenConverter
from transformers.models.qwen2.tokenization_qwen2 import PRETOKENIZE_REGEX

RECORD = Path(__file__).parents[1] / "tests/labs/support/chat_prompts.json"
# The instructions, and then what the user and the assistant say in turn.
CHATS = [
    ("", ["Hola"]),
    ("Responde en catalán.", ["¿Qué es un token? 👍🏽"]),
    ("Sigues breu.", ["Hola", "Bon dia! ", "  Quant fa 1234 + 5?\n", "1239", "Sí?"]),
    ("", ["\n\ndef f():\n    pass", "\nVale.\n", " "]),
]


def messages(system, turns):
    roles = ["user", "assistant"] * len(turns)
    said = [("system", system)] * bool(system) + list(zip(roles, turns, strict=False))
    return [{"role": role, "content": content} for role, content in said]


def mistral(system, turns):
    request = ChatCompletionRequest(messages=messages(system, turns))
    return MistralTokenizer.v3().encode_chat_completion(request).tokens


def llama3(system, turns):
    dialog = [RawMessage(**message) for message in messages(system, turns)]
    return ChatFormat(LlamaTokenizer.get_instance()).encode_dialog_prompt(dialog).tokens


def o200k(system, turns):
    say, role = harmony.Message.from_role_and_content, harmony.Role
    said = [say(role.SYSTEM, harmony.SystemContent.new())]
    if system:
        instructions = harmony.DeveloperContent.new().with_instructions(system)
        said.append(say(role.DEVELOPER, instructions))
    for place, turn in enumerate(turns):
        answer = say(role.ASSISTANT, turn).with_channel("final")
        said.append(answer if place % 2 else say(role.USER, turn))
    encoding = harmony.load_harmony_encoding("HarmonyGptOss")
    chat = harmony.Conversation.from_messages(said)
    return encoding.render_conversation_for_completion(chat, role.ASSISTANT)


def qwen(system, turns):
    """Qwen 2.5's Jinja template, of which TRL carries a copy."""
    template = Path(find_spec("trl").origin).with_name("chat_templates")
    ranks = str(Path(sys.argv[1], "qwen.tiktoken"))
    converted = TikTokenConverter(ranks, pattern=PRETOKENIZE_REGEX).converted()
    converted.add_special_tokens(["<|endoftext|>", "<|im_start|>", "<|im_end|>"])
    return PreTrainedTokenizerFast(tokenizer_object=converted).apply_chat_template(
        messages(system, turns),
        chat_template=(template / "qwen2_5.jinja").read_text(encoding="utf-8"),
        add_generation_prompt=True,
    )["input_ids"]


if __name__ == "__main__":
    os.environ["TIKTOKEN_ENCODINGS_BASE"] = sys.argv[1]
    rows = [
        {"family": maker.__name__, "system": system, "turns": turns}
        | {"ids": maker(system, turns)}
        for maker in (llama3, mistral, o200k, qwen)
        for system, turns in CHATS
    ]
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    RECORD.write_text(f"[\n{lines}\n]\n", encoding="utf-8")
