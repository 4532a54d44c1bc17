"""Reading a tokenizer.json, Hugging Face's format."""

import json

from tesela.messages import explain
from tesela.subword.fast.gc_pause import paused_gc
from tesela.subword.parts import Json, TokenizerFileError, unsupported
from tesela.subword.pipeline.tokenizer import Tokenizer

POST_PROCESSORS = (
    "BertProcessing",
    "ByteLevel",
    "RobertaProcessing",
    "Sequence",
    "TemplateProcessing",
)


@paused_gc()
def from_json(data: bytes | str) -> Tokenizer:
    """Read the contents of a tokenizer.json.

    >>> from_json("[]")
    Traceback (most recent call last):
    tesela.subword.parts.TokenizerFileError: not a tokenizer.json: it has no 'model'
    """
    try:
        text = data.decode("utf-8-sig") if isinstance(data, bytes) else data
        description = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise TokenizerFileError(explain("not_json", error=error)) from error
    return from_dict(description)


def from_dict(description: object) -> Tokenizer:
    """Build the tokenizer that parsed JSON describes."""
    if not isinstance(description, dict) or "model" not in description:
        raise TokenizerFileError(explain("no_model"))
    if description.get("version", "1.0") != "1.0":
        raise unsupported("the_version", version=description["version"])
    try:
        check_post_processor(description.get("post_processor"))
        tokenizer = Tokenizer(description)
        # An option of the wrong type should fail now, not on some later text.
        tokenizer.decode(tokenizer.encode(" a1, b"))
    except TokenizerFileError:
        raise
    except KeyError as error:
        raise TokenizerFileError(explain("missing_entry", error=error)) from error
    except (TypeError, ValueError, AttributeError, IndexError, OverflowError) as error:
        raise TokenizerFileError(explain("malformed_entry", error=error)) from error
    return tokenizer


def check_post_processor(part: Json | None) -> None:
    """These only add special tokens, so they are kept for saving and never run."""
    if part is None:
        return
    if part["type"] not in POST_PROCESSORS:
        raise unsupported("the_part", role="post_processor", name=part["type"])
    for step in part.get("processors", []):
        check_post_processor(step)
