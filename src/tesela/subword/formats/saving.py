"""Writing a tokenizer.json."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from tesela.messages import explain


def write_atomically(path: Path, text: str) -> None:
    """Write beside the target and then swap, so a failure spoils no earlier file.

    An earlier file hands on its permissions and its owner, and a link stays a link.
    """
    target = path.resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(explain("no_folder", path=path))
    if target.is_dir():
        raise IsADirectoryError(explain("is_a_folder", path=path))
    earlier = path.stat() if path.exists() else None
    if earlier and not stat.S_ISREG(earlier.st_mode):  # a pipe or a device
        path.write_text(text, encoding="utf-8", newline="\n")
        return
    draft = target.with_name(f".tokenizer-{os.urandom(4).hex()}.tmp")
    try:
        # The draft of a private file must not be readable in the meantime.
        draft.touch(0o600 if earlier else 0o666, exist_ok=False)
        draft.write_text(text, encoding="utf-8", newline="\n")
        if earlier:
            inherit(draft, earlier)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def inherit(draft: Path, earlier: os.stat_result) -> None:
    """Copy a file's permissions, and its group and owner as far as the system lets."""
    with suppress(OSError, AttributeError):  # Windows has no `chown`
        os.chown(draft, -1, earlier.st_gid)
        os.chown(draft, earlier.st_uid, -1)
    draft.chmod(stat.S_IMODE(earlier.st_mode))
