"""The words that Markdown adds to a page. They are translated last, so no edition's record has them."""

import re

from markupsafe import escape

from rules_py.core import ENGLISH, say, spoken

_TITLE = re.compile(r'(?:(?<=class="admonition-title">)|(?<=<summary>))[A-Z][a-zA-Z]+(?=</)')
_BACK = re.compile(r'(?<= title=")Jump back to footnote (\d+) in the text(?=")')


def with_markdowns_words(html: str, markdown: str) -> str:
    """A box that its author gave no title is called by its kind."""
    if spoken().code == ENGLISH.code:
        return html
    from macros.kit.pages.for_build import box_title

    def title(found: re.Match[str]) -> str:
        is_authors = re.search(rf'(?m)(\][+-]? +|"|title: *|<summary>){found[0]}("?\s*$|</)', markdown)
        return found[0] if is_authors else escape(box_title(found[0]))

    html = _BACK.sub(lambda it: escape(say("Jump back to footnote {number} in the text", number=it[1])), html)
    html = html.replace(' title="Permanent link"', f' title="{escape(say("Permanent link"))}"')
    return _TITLE.sub(title, html)
