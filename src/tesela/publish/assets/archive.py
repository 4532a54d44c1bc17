"""Zip files whose bytes depend on their contents alone."""

from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def read_zip(path: Path) -> dict[str, bytes]:
    """The contents of a zip file, by name."""
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    """Write files in order of name, with no trace of date or system."""
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, files[name], ZIP_DEFLATED)
