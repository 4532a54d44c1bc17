"""Finding a corpus file: in `TESELA_DATA`, in the cache, or by downloading it."""

import hashlib
import logging
import os
from collections.abc import Callable
from pathlib import Path

from tesela.corpora.sources import CORPORA, Source, sources
from tesela.messages import explain
from tesela.text.files import decode_text

TIMEOUT_SECONDS = 30
Digest = Callable[[Path], str]


class CorpusUnavailable(RuntimeError):
    """A corpus or a published tokenizer is not here, and could not be fetched."""


def file_digest(path: Path) -> str:
    """The SHA-256 of a file's bytes."""
    return hashlib.sha256(path.read_bytes()).hexdigest()


def shows_progress() -> bool:
    """Whether to draw progress bars: not while outputs are stored or compared."""
    return "TESELA_VERIFY" not in os.environ


def read_text(file: str) -> str:
    """The text of one of the files in `sources()`."""
    return decode_text(fetch(sources()[file]).read_bytes())


def read_lines(file: str) -> list[str]:
    """Its lines. Unlike `splitlines`, this cuts at nothing but a line end."""
    return read_text(file).removesuffix("\n").split("\n")


def fetch(source: Source, digest: Digest = file_digest) -> Path:
    """The path of a verified copy of a file. `TESELA_DATA` is never written to."""
    folder = os.environ.get("TESELA_DATA")
    if folder and (path := Path(folder, source.file)).is_file():
        if digest(path) != source.sha256:
            title = CORPORA[source.corpus].title
            raise CorpusUnavailable(
                explain("wrong_checksum", title=title, path=path, source=source)
            )
        return path
    path = cache_folder() / source.file
    if not path.is_file() or digest(path) != source.sha256:
        _download(source, path, digest)
    return path


def cache_folder() -> Path:
    """Where downloads are kept: `TESELA_CACHE`, or the system's place for caches."""
    import pooch

    return Path(os.environ.get("TESELA_CACHE") or pooch.os_cache("tesela"))


def _download(source: Source, path: Path, digest: Digest) -> None:
    import pooch

    get = pooch.HTTPDownloader(progressbar=shows_progress(), timeout=TIMEOUT_SECONDS)

    def get_and_verify(url: str, temporary: str, cache: object) -> None:
        # pooch moves the file into the cache only if this returns.
        get(url, temporary, cache)
        if digest(Path(temporary)) != source.sha256:
            raise OSError(explain("bad_download"))

    pooch.get_logger().setLevel(logging.WARNING)
    try:
        path.unlink(missing_ok=True)
        pooch.retrieve(
            source.url, None, path.name, path.parent, downloader=get_and_verify
        )
    except OSError as error:
        title = CORPORA[source.corpus].title
        raise CorpusUnavailable(
            explain("no_download", title=title, source=source, error=error)
        ) from error
