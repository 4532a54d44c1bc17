"""The folder that `transformers.AutoTokenizer` opens."""

import json
from pathlib import Path

from tesela.subword.formats.saving import write_atomically
from tesela.subword.parts import Json
from tesela.subword.pipeline.added_tokens import AddedToken
from tesela.subword.pipeline.models import WordPieceModel
from tesela.subword.pipeline.tokenizer import Tokenizer
from tesela.subword.special_tokens import NO_ROLE, Roles, list_tokens

FILES = ("tokenizer.json", "tokenizer_config.json")
# A special token that was given no role takes the one that its name usually has.
USUAL_NAMES = {
    "pad_token": ("<pad>", "[pad]", "<|pad|>", "<|padding|>"),
    "unk_token": ("<unk>", "[unk]"),
    "bos_token": ("<s>", "<bos>", "[bos]", "<|begin_of_text|>"),
    "eos_token": ("</s>", "<eos>", "[eos]", "<|end_of_text|>", "<|endoftext|>"),
    "cls_token": ("[cls]", "<cls>"),
    "sep_token": ("[sep]", "<sep>"),
    "mask_token": ("[mask]", "<mask>"),
}
BERT_ROLES: Roles = {
    "pad_token": "[PAD]",
    "cls_token": "[CLS]",
    "sep_token": "[SEP]",
    "mask_token": "[MASK]",
}


def complete_roles(given: Roles, special: list[str], wordpiece: bool) -> Roles:
    """Fill in the roles that a model needs, with new tokens if there are none to use.

    >>> complete_roles({}, ["</s>"], wordpiece=False)
    {'eos_token': '</s>', 'pad_token': '</s>'}
    """
    roles = {role: token for role, token in given.items() if role != NO_ROLE}
    free = {token.lower(): token for token in special if token not in roles.values()}
    for role, names in USUAL_NAMES.items():
        if found := [free[name] for name in names if name in free]:
            roles.setdefault(role, found[0])
    if wordpiece:
        roles = BERT_ROLES | roles
    # Padding is masked out, so the end of a text will do, and the ids do not grow.
    roles.setdefault("pad_token", roles.get("eos_token", "<pad>"))
    if others := [t for t in given.get(NO_ROLE, []) if t not in roles.values()]:
        roles[NO_ROLE] = others
    return roles


def save_pretrained(tokenizer: Tokenizer, folder: Path) -> None:
    """Do the work of `Tokenizer.save_pretrained`."""
    model = tokenizer.model
    wordpiece = isinstance(model, WordPieceModel)
    roles = complete_roles(tokenizer.roles, list(tokenizer.special_tokens), wordpiece)
    if isinstance(model, WordPieceModel):
        roles.setdefault("unk_token", model.unknown)
    description = _with_special(tokenizer, list_tokens(roles))
    added = description["added_tokens"]
    if wordpiece and not description.get("post_processor"):
        ids = {token["content"]: token["id"] for token in added}
        opening, closing = (
            [roles[r], ids[roles[r]]] for r in ("cls_token", "sep_token")
        )
        processor = {"type": "BertProcessing", "cls": opening, "sep": closing}
        description["post_processor"] = processor
    config = {
        "tokenizer_class": "PreTrainedTokenizerFast",
        "clean_up_tokenization_spaces": False,
        "model_input_names": [
            "input_ids",
            *["token_type_ids"] * wordpiece,
            "attention_mask",
        ],
        # With this, the roles in an earlier tokenizer's leftover files are not read.
        "added_tokens_decoder": {
            token["id"]: {key: token[key] for key in token if key != "id"}
            for token in added
        },
        **roles,
        **tokenizer.settings,
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, data, indent in zip(FILES, (description, config), (None, 2), strict=True):
        text = json.dumps(data, ensure_ascii=False, indent=indent)
        write_atomically(folder / name, text + "\n")


def _with_special(tokenizer: Tokenizer, tokens: list[str]) -> Json:
    """Copy the description, with an added token for each of these that lacks one."""
    added = list(tokenizer.description.get("added_tokens", []))
    listed = {token["content"] for token in added}
    model, ids = tokenizer.description["model"], dict(tokenizer.vocabulary)
    size = max(tokenizer.vocab_size, max(ids.values(), default=-1) + 1)
    has_gaps = size > tokenizer.vocab_size
    for token in (token for token in tokens if token not in listed):
        if token not in ids:
            ids[token], size = size, size + 1
        entry = AddedToken(ids[token], token, special=True, normalized=False)
        added.append(entry._asdict())
    if has_gaps:  # `tokenizers` would give the token an id that is already taken
        model = model | {"vocab": ids}
    return tokenizer.description | {"added_tokens": added, "model": model}
