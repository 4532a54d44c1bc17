"""The corpora and packages that a cell waits for: the page fetches them on demand."""

import sys
import zipfile
from collections.abc import Sequence
from importlib import invalidate_caches
from pathlib import Path

from tesela.corpora import CorpusUnavailable
from tesela.messages import explain

# What the browser can import besides the standard library and Tesela.
PACKAGES = ("numpy",)


# Not an Exception, so that a reader's `except Exception` lets it by.
class Awaited(BaseException):
    """A file of the site has to be fetched, and the cell run again."""


class Files:
    """The site's data files, of which those fetched so far are in `folder`."""

    def __init__(self, folder: Path, available: Sequence[str]) -> None:
        self.folder = folder
        self.names = {Path(name).name: name for name in available}
        # A published tokenizer goes by its name, whatever the format of its file.
        self.names |= {
            Path(n).stem: n for n in available if n.startswith("tokenizers/")
        }

    def path(self, file: str) -> Path:
        """Where a file is, by its name without a folder."""
        if file not in self.names:
            raise CorpusUnavailable(explain("not_in_page", file=file))
        if not (self.folder / self.names[file]).exists():
            raise Awaited(self.names[file])
        return self.folder / self.names[file]

    def install(self, package: str | None) -> bool:
        """Make a package importable, if the site has it and it is not yet."""
        target = self.folder / "installed" / str(package)
        if f"{package}.whl" not in self.names or str(target) in sys.path:
            return False
        with zipfile.ZipFile(self.path(f"{package}.whl")) as wheel:
            wheel.extractall(target)
        sys.path.append(str(target))
        invalidate_caches()
        return True
