"""What is learnt by reading a folder."""

from typing import NamedTuple

from site_build.errors import FileProblem


class PageHeading(NamedTuple):
    """A heading that comes from an embedded note has the line of the embed."""

    level: int
    text: str
    anchor: str
    line: int
    is_embedded: bool = False


class Fence(NamedTuple):
    """A fenced block whose language is `widget`. Its file may be a note that the page embeds."""

    text: str
    file: str
    line: int
    number: int


class Drawn(NamedTuple):
    """A page's HTML, whose links are relative to its address, and the other files that it uses.

    Each of `fences` has left an empty `div`, whose `data-fence` is its number.
    """

    html: str
    headings: tuple[PageHeading, ...]
    files: tuple[str, ...]
    problems: tuple[FileProblem, ...]
    fences: tuple[Fence, ...] = ()


def for_terminal(text: str) -> str:
    """An author's words, made short and fit for a terminal."""
    return repr(text if len(text) <= 100 else f"{text[:99]}…")
