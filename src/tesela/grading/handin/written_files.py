"""The files that a notebook writes with `%%writefile`."""

import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

WRITEFILE = re.compile(
    r"""\s*%%(?:write)?file +(-a +|--append +)?["']?(.+?)["']?( +-a| +--append)? *\n"""
)


def write_files(cells: Iterable[str], home: Path, folder: Path) -> list[Path]:
    """Write them in `folder`, among copies of the modules in the notebook's `home`."""
    magics = [magic for cell in cells if (magic := WRITEFILE.match(cell))]
    for module in home.glob("*.py") if magics else ():
        with suppress(OSError):
            shutil.copyfile(module, folder / module.name)
    written: dict[Path, None] = {}
    for magic in magics:
        name = Path(magic[2].replace("\\", "/"))
        # Whatever a cell names, nothing is written outside the folder.
        path = folder / (name.name if name.anchor or ".." in name.parts else name)
        with suppress(OSError, ValueError):
            path.parent.mkdir(parents=True, exist_ok=True)
            mode = "a" if magic[1] or magic[3] else "w"
            with path.open(mode, encoding="utf-8") as file:
                file.write(magic.string[magic.end() :].removesuffix("\n") + "\n")
            written[path] = None
    return list(written)
