"""Read Jupyter Book's two settings files."""

from pathlib import Path
from typing import Any

import yaml

from tesela.publish.course.folder import CourseError


def read_yaml(path: Path) -> dict[str, Any]:
    """The settings in a YAML file."""
    try:
        settings = yaml.safe_load(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise CourseError(f"{path}: {error}") from error
    if not isinstance(settings, dict):
        raise CourseError(f"{path}: expected lines of the form `name: value`")
    return settings
