"""Packs the course into the wheel, where `tesela init` finds it."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CourseHook(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":  # It runs from the clone, which is the course.
            return
        root = Path(self.root)
        layout = runpy.run_path(str(root / "src/tesela/publish/course/scaffold.py"))
        for name in layout["course_files"](root):
            target = f"tesela/course/{name.as_posix()}"
            build_data["force_include"][str(root / name)] = target
