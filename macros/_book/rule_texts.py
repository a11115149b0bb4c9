"""A digest of each rule's text, by which a note can tell that its rule has changed."""

import re
from functools import partial
from pathlib import Path

from mkdocs.utils.meta import get_data

from macros._book import page_with_macros
from macros._book.stash import restore
from macros._cache import digest
from macros._rules import RULES

_RULE = re.compile(
    r"\{ #([a-z-]+) \.rule \}(.*?)(?=<details class=\"origins\"|^#+ [^\n]* \.rule \}|\Z)",
    re.DOTALL | re.MULTILINE,
)
_NOT_THE_RULE = re.compile(
    r'<rule-widget.*?</rule-widget>|<div class="example".*?\n\n</div>'
    r'|<small class="meaning".*?</small>|<p class="marks".*?</p>|<[^>]*>',
    re.DOTALL,
)


def digests_in(markdown: str) -> dict[str, str]:
    """Of a page whose macros have run. Examples, widgets, markup and line breaks do not count."""
    return {
        rule: digest(" ".join(_NOT_THE_RULE.sub("", restore(text)).split()))[:8]
        for rule, text in _RULE.findall(markdown)
    }


def digests_of_book(docs_dir: Path) -> dict[str, str]:
    """The same as a build publishes, without building."""
    digests: dict[str, str] = {}
    for url in dict.fromkeys(rule.page for rule in RULES.values()):
        source = next(
            path for path in (docs_dir / f"{url[:-1]}.md", docs_dir / url / "index.md") if path.exists()
        )
        text, _meta = get_data(source.read_text(encoding="utf-8-sig"))
        digests |= digests_in(page_with_macros(docs_dir, partial(str, url)).fill(text))
    return digests
