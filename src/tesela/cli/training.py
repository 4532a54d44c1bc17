"""`tesela train`: from files to a folder that `AutoTokenizer` opens."""

import os
import sys
import warnings
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from tesela.cli.arguments import Refusal, say
from tesela.cli.inputs import find_inputs, open_inputs, progress_bar
from tesela.subword.budget import StoppedEarly
from tesela.subword.formats.pretrained import FILES, complete_roles
from tesela.subword.special_tokens import read_roles
from tesela.subword.training import train
from tesela.text.numbers import format_number


def run_train(options: Namespace) -> int:
    """Train a tokenizer, and save it."""
    out, lang = options.out, options.lang
    if options.kind == "bpe":
        raise Refusal(say("bpe_not_saved", lang))
    check_out(out, options.force, lang)
    # The folder may lie among the texts, with what an earlier run wrote.
    written = {(out / name).resolve() for name in FILES}
    found = find_inputs(options.files, lang)
    paths = [path for path in found if not path or path.resolve() not in written]
    # Asked for now, the tokens that saving would add count within the size.
    wordpiece = options.kind == "wordpiece"
    roles = complete_roles(read_roles(options.special), options.special, wordpiece)
    with (
        warnings.catch_warnings(record=True) as notes,
        closing(open_inputs(paths, lang, may_be_empty=False)) as files,
        progress_bar(say("learning", lang), unit="") as report,
    ):
        warnings.simplefilter("always", StoppedEarly)
        try:
            tokenizer = train(
                files,
                options.kind,
                options.size,
                special_tokens=roles,
                pattern=options.pattern,
                progress=report,
            )
        except ValueError as error:  # The size, a token, the pattern or a file.
            raise Refusal(error) from error
    for note in notes:
        print(f"tesela: {note.message}", file=sys.stderr)
    tokenizer.save_pretrained(out)
    size = format_number(tokenizer.vocab_size, lang)
    print(say("trained", lang, size=size, folder=out))
    return 0


def check_out(out: Path, force: bool, lang: str) -> None:
    """Refuse a folder before training, and not after, if it will not do."""
    nearest = next(path for path in (out, *out.absolute().parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise Refusal(say("cannot_write", lang, folder=out))
    if not force and any((out / name).exists() for name in FILES):
        raise Refusal(say("would_overwrite", lang, folder=out))
