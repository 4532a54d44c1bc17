"""What the page asks of Python: "tesela.live.session:run".

A cell sees what the cells above it made, whatever the order in which they ran. So its
output is the notebook's, until the reader edits it or a cell that it needs.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from tesela.corpora import download
from tesela.grading.checking.learner import name_error
from tesela.live.execution import Tell, as_main, describe, execute
from tesela.live.files import Awaited, Files
from tesela.live.needs import dependents, makers, names_of, needs
from tesela.live.watch import snapshots
from tesela.notebook.locale import set_language

Message = dict[str, Any]


@dataclass(eq=False)
class Run:
    """A cell's last run: what went in, and the names that came out."""

    code: str
    inputs: list["Run"]
    values: dict[str, Any] = field(default_factory=dict)
    # The places of the cells that have altered one of its values since.
    altered_by: set[int] = field(default_factory=set)


class Failed(Exception):
    """A cell raised an error, which the page has been told."""


# They last as long as the worker does. Functions hold on to this one namespace.
runs: dict[str, Run] = {}
module = ModuleType("__main__")
# What each edited code was seen to alter, through an alias or inside a function.
seen_altering: dict[str, set[str]] = {}


def run(request: Message, tell: Tell) -> Message:
    """Run the `targets` among `cells`, each after the earlier ones that it needs.

    `cells` have a `key` and their `code`, and may be `edited`; one that `raises` is
    meant to. Without `again`, a target that is up to date is left alone. The page
    hears `start`, what the cell shows (`text`, `html`, `result`), and `done` or
    `error`. The reply names the cell that `failed`, or a file that it `needs` first.
    """
    session = Session(request, tell)
    set_language(request["lang"])
    download.supplier = session.files.path
    try:
        for key in request["targets"]:
            session.update(session.keys.index(key), request.get("again", False))
    except Awaited as awaited:
        return {"needs": str(awaited)}
    except Failed as failed:
        return {"failed": str(failed)}
    finally:
        download.supplier = None
    return {}


class Session:
    """The lesson's live cells, as the reader has them now."""

    def __init__(self, request: Message, tell: Tell) -> None:
        self.cells, self.lang, self.tell = request["cells"], request["lang"], tell
        self.codes = {cell["key"]: cell["code"] for cell in self.cells}
        self.keys = list(self.codes)
        self.files = Files(Path(request["folder"]), request["available"])
        self.link()

    def link(self) -> None:
        self.names = [names_of(code) for code in self.codes.values()]
        for place, code in enumerate(self.codes.values()):
            alters = self.names[place].alters | seen_altering.get(code, set())
            self.names[place] = self.names[place]._replace(alters=alters)
        self.needs = needs(self.names)

    def note_altered(self, place: int, names: set[str]) -> None:
        for name in names:
            for maker in makers(name, self.names[:place]):
                if made := runs.get(self.keys[maker]):
                    made.altered_by.add(place)

    @contextmanager
    def watching(self, place: int, inputs: list[Run]) -> Iterator[None]:
        """Learn which of its inputs an edited cell alters, even if it then fails."""
        edited = self.cells[place].get("edited")
        values = {n: v for made in inputs if edited for n, v in made.values.items()}
        before = snapshots(values)
        try:
            yield
        finally:
            altered = {name for name, _ in before.items() - snapshots(values).items()}
            if altered:
                seen_altering[self.cells[place]["code"]] = altered
                self.note_altered(place, altered)
                self.link()

    def update(self, place: int, again: bool = False) -> Run:
        """A cell's run, which is a new one unless the last still holds."""
        last = runs.get(self.keys[place])
        if last and not again and self.holds(place, last):
            return last
        for needed in self.needs[place]:
            made = runs.get(self.keys[needed])
            # A value is made anew if a cell that this one does not follow altered it.
            if made and made.altered_by - set(self.needs[place]):
                del runs[self.keys[needed]]
        return self.execute(
            place, [self.update(needed) for needed in self.needs[place]]
        )

    def holds(self, place: int, last: Run) -> bool:
        """Whether neither a cell nor anything that it rests on has changed since."""
        waiting, seen = [(place, last)], set[tuple[int, Run]]()
        while waiting:
            place, last = waiting.pop()
            current = [runs.get(self.keys[needed]) for needed in self.needs[place]]
            if last.code != self.cells[place]["code"] or last.inputs != current:
                return False
            inputs = set(zip(self.needs[place], last.inputs, strict=True))
            waiting += inputs - seen
            seen |= inputs
        return True

    def execute(self, place: int, inputs: list[Run]) -> Run:
        key, code = self.keys[place], self.cells[place]["code"]
        previous = runs.pop(key, None)
        namespace = self.namespace_at(place)
        before = dict(namespace)
        self.note_altered(place, self.names[place].alters)
        self.tell({"start": key})
        try:
            with self.watching(place, inputs), as_main(module):
                execute(key, code, namespace, self.lang, partial(self.about, key))
        except Awaited:
            raise
        except BaseException as error:
            if isinstance(error, ModuleNotFoundError) and self.files.install(
                error.name
            ):
                return self.update(place)
            if not self.cells[place].get("raises"):
                self.about(key, describe(error, key, self.codes, namespace, self.lang))
                raise Failed(key) from None
            self.about(key, {"error": name_error(error), "line": None})
        bound = self.names[place].binds
        values = {n: v for n, v in namespace.items() if n in bound or n not in before}
        runs[key] = Run(code, inputs, values)
        changed = previous.code != code if previous else self.cells[place].get("edited")
        self.tell({"done": key, "outdated": self.after(place) if changed else []})
        return runs[key]

    def namespace_at(self, place: int) -> dict[str, Any]:
        """The names as the cells above one left them."""
        namespace = vars(module)
        namespace.clear()
        namespace |= {"__name__": "__main__", "display": print}
        for key in self.keys[:place]:
            if key in runs and runs[key].code == self.codes[key]:
                namespace |= runs[key].values
        return namespace

    def after(self, place: int) -> list[str]:
        return [self.keys[later] for later in dependents(self.needs, place)]

    def about(self, key: str, news: Message) -> None:
        self.tell({"key": key, **news})
