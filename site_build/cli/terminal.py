"""Printing what came from other people's files, in which a control code could take over the terminal."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from typing import Any, TextIO

import click

from rules_py.core.json_files import DIRECTION_CONTROLS

# C0, C1, the three marks of direction, and what reverses text.
_CONTROL = rf"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f{DIRECTION_CONTROLS}]"


def plain_lines(text: str) -> str:
    """The text without any control code but the ends of lines."""
    return re.sub(rf"(?!\r?\n){_CONTROL}", "", text)


def plain(text: str) -> str:
    """The text as one line with no control code, so that a file's name cannot pass for a second message."""
    return plain_lines(re.sub(r"[\t\r\n]+", " ", text))


class _PlainMessages(io.TextIOBase):
    """Takes each write as one message, which is how `click.echo` writes."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(plain(text.removesuffix("\n")) + "\n" * text.endswith("\n"))
        self._stream.flush()
        return len(text)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        with redirect_stderr(_PlainMessages(sys.stderr)):
            yield
    except click.ClickException as error:  # click prints this later
        vars(error)["message"] = plain(error.message)
        raise


class PlainCommand(click.Command):
    """A command that puts no control code on standard error, even in a complaint about its arguments."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _plain_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _plain_errors():
            return super().invoke(ctx)
