"""What stops a build, and what is only told to the author."""

from typing import NamedTuple

from mkdocs.exceptions import PluginError


class BuildError(PluginError):
    """Shown without a traceback, by `rulebook` and by `mkdocs` alike."""


class FileProblem(NamedTuple):
    """Something to tell the author. The line counts from 1, and is None if the whole file is meant."""

    file: str
    line: int | None
    words: str
