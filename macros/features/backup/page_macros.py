"""The backup in a folder's page. This never goes to the browser."""

from collections.abc import Iterable

from macros.features.backup.widget import IN_SETUP
from macros.kit.cache import digest
from macros.kit.pages import Page, draw_widget

_SAMPLED = 48
_SHORTEST = 30  # any shorter paragraph might be in any book


def draw_backup(page: Page, paragraphs: Iterable[str]) -> str:
    """It is given the lowest digests of the book's paragraphs, a sample that editing changes little."""
    digests = sorted({digest(each)[:7] for each in paragraphs if len(each) >= _SHORTEST})
    return draw_widget(page, "backup", **{IN_SETUP: " ".join(digests[:_SAMPLED])})
