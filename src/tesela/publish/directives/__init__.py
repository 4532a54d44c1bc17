"""The course's directives. A new module in this folder is found by itself."""

from importlib import import_module
from pkgutil import iter_modules

from sphinx.application import Sphinx

from tesela.publish.directives.base import CourseDirective

MODULES = [
    import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)
]
DIRECTIVES = {
    name: directive
    for directive in CourseDirective.__subclasses__()
    for name in directive.names
}


def add_directives(app: Sphinx) -> None:
    """Register every directive, and what a module's own `setup(app)` adds to it."""
    for name, directive in DIRECTIVES.items():
        app.add_directive(name, directive, override=True)
    for module in MODULES:
        if hasattr(module, "setup"):
            module.setup(app)
