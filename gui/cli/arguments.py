"""The arguments that decide what to run, and the ones that all commands share."""

import argparse
import os
from collections.abc import Callable, Sequence
from typing import NoReturn

from gui.i18n import LANGUAGES, later, set_language, tr

COMMANDS = {
    "table": later("Show how a file is read."),
    "concept": later("Learn a concept with Candidate Elimination or Find-S."),
    "tree": later("Grow a decision tree with ID3, C4.5 or CART."),
    "regress": later("Fit a line or a polynomial by least squares."),
}


class _CommandParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Without the usage, under whose dozen lines the cause would be lost."""
        self.exit(2, f"{self.prog}: {message}\n")


def split_command(arguments: Sequence[str]) -> tuple[str | None, list[str]]:
    """The command, if there is one, and the other arguments. Sets the language of the messages."""
    parser = argparse.ArgumentParser(prog="chalkstep", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=LANGUAGES)
    known, rest = parser.parse_known_args(arguments)
    set_language(known.lang or _terminal_language())
    if rest and rest[0] in COMMANDS:
        return rest[0], rest[1:]
    return None, list(arguments)


def window_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    commands = "\n".join(
        f"  chalkstep {name:8} FILE  {tr(words)}" for name, words in COMMANDS.items()
    )
    parser = argparse.ArgumentParser(
        prog="chalkstep",
        description=tr("Without a command, Chalkstep opens its window."),
        epilog=commands,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", help=tr("a path, or sample:NAME"))
    parser.add_argument("--tab", choices=list(COMMANDS)[1:], help=tr("the tab to open"))
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("the language"))
    return parser.parse_args(arguments)


def command_parser(command: str) -> argparse.ArgumentParser:
    parser = _CommandParser(prog=f"chalkstep {command}", description=tr(COMMANDS[command]))
    add = parser.add_argument
    add("file", metavar="FILE", help=tr("a path, or sample:NAME"))
    add("--json", action="store_true", help=tr("print the result as JSON"))
    add("--lang", choices=LANGUAGES, help=tr("the language"))
    if command != "table":
        add("--target", metavar="COLUMN", help=tr("the column to predict (default: the last)"))
        add("--features", metavar="A,B", help=tr("the columns to learn from (default: the others)"))
        add("--predict", metavar="FILE", help=tr("predict each row of this file"))
        add("--steps", action="store_true", help=tr("print the working"))
        add("--export", metavar="PATH", help=tr("write a png, svg, gif, html or pdf file"))
    return parser


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """An argparse type."""

    def parse(text: str) -> int:
        if text.isdecimal() and least <= int(text) <= (most or int(text)):
            return int(text)
        if most is None:
            raise argparse.ArgumentTypeError(
                tr("give a whole number, at least {least}", least=least)
            )
        words = tr("give a whole number from {least} to {most}", least=least, most=most)
        raise argparse.ArgumentTypeError(words)

    return parse


def _terminal_language() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return (next(filter(None, names), None) or "en")[:2]
