"""The `tesela` command's arguments, with help in the reader's language."""

import os
import sys
from argparse import ArgumentParser, HelpFormatter, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from tesela.messages import SETTING, say
from tesela.text.languages import LANGUAGES


class Formatter(HelpFormatter):
    """Translates the word that opens the help."""

    def add_usage(
        self, usage: Any, actions: Any, groups: Any, prefix: str | None = None
    ) -> None:
        prefix = say("usage") if prefix is None else prefix
        super().add_usage(usage, actions, groups, prefix)


class Parser(ArgumentParser):
    """A parser with none of argparse's English."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, add_help=False, formatter_class=Formatter)
        self.add = self.add_argument_group(say("options")).add_argument
        self.add("-h", "--help", action="help", help=say("help"))
        self.add("--lang", choices=list(LANGUAGES), help=say("lang"))

    def flag(self, name: str, message: str) -> None:
        self.add(name, action="store_true", help=say(message))

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(2, say("bad_arguments", command=self.prog) + "\n")


def port(text: str) -> int:
    """A port's number.

    >>> port("8000")
    8000
    """
    if int(text) not in range(2**16):
        raise ValueError(f"not a port: {text}")
    return int(text)


def make_parser() -> Parser:
    """The parser of every command."""
    parser = Parser(prog="tesela", description=say("description"))
    commands = parser.add_subparsers(
        title=say("commands"), dest="command", prog="tesela"
    )
    check, init, serve, build, lessons = (
        commands.add_parser(command, help=say(command), description=say(command))
        for command in ("check", "init", "serve", "build", "lessons")
    )
    name, folder = say("name"), say("folder")

    check.add("names", nargs="*", metavar=name, help=say("check_names"))
    check.flag("--json", "json")
    init.add("folder", type=Path, metavar=folder, help=say("init_folder"))
    for command in (serve, build):
        command.add("--only", nargs="+", default=[], metavar=name, help=say("only"))
    serve.add(
        "--port", type=port, default=8000, metavar=say("number"), help=say("port")
    )
    serve.set_defaults(out=None, strict=False)
    build.add("--out", type=Path, metavar=folder, help=say("out"))
    build.flag("--strict", "strict")
    lessons.add("names", nargs="*", metavar=name, help=say("lesson_names"))
    lessons.flag("--force", "force")
    lessons.flag("--check", "only_check")
    return parser


def parse_arguments(arguments: Sequence[str] | None) -> Namespace:
    """Read a command line. Its language goes first: the help is written in it."""
    first = Parser(prog="tesela", conflict_handler="resolve", allow_abbrev=False)
    first.add("-h", "--help", action="store_true")
    if lang := first.parse_known_args(arguments)[0].lang:
        os.environ[SETTING] = lang
    parser = make_parser()
    options = parser.parse_args(arguments)
    if not options.command:
        parser.parse_args(["--help"])
    return options
