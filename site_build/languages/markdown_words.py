"""The words that Markdown adds to a page. They are translated last, so no edition's record has them."""

import re

from markupsafe import escape

from rules_py.core import ENGLISH, Phrase, say, spoken

_KINDS = {
    "note": Phrase("Note", meaning="the title of a box in the text"),
    "summary abstract tldr": Phrase("Summary", meaning="the title of a box in the text"),
    "info": Phrase("Info", meaning="the title of a box in the text"),
    "todo": Phrase("To do", meaning="the title of a box in the text"),
    "tip hint": Phrase("Tip", meaning="the title of a box in the text"),
    "important": Phrase("Important", meaning="the title of a box in the text"),
    "success check done": Phrase("Success", meaning="the title of a box in the text"),
    "new": Phrase("New", meaning="the title of a box in the text"),
    "question faq": Phrase("Question", meaning="the title of a box in the text"),
    "help": Phrase("Help", meaning="the title of a box in the text"),
    "warning caution attention": Phrase("Warning", meaning="the title of a box in the text"),
    "failure fail missing": Phrase("Failure", meaning="the title of a box in the text"),
    "danger": Phrase("Danger", meaning="the title of a box in the text"),
    "error bug": Phrase("Error", meaning="the title of a box in the text"),
    "example": Phrase("Example", meaning="the title of a box in the text"),
    "quote cite": Phrase("Quote", meaning="the title of a box in the text"),
}
_TITLES = {name: title for names, title in _KINDS.items() for name in names.split()}
_TITLE = re.compile(r'(?:(?<=class="admonition-title">)|(?<=<summary>))[A-Z][a-zA-Z]+(?=</)')
_BACK = re.compile(r'(?<= title=")Jump back to footnote (\d+) in the text(?=")')


def with_markdowns_words(html: str, markdown: str) -> str:
    """A box that its author gave no title is called by its kind."""
    if spoken().code == ENGLISH.code:
        return html

    def title(found: re.Match[str]) -> str:
        is_authors = re.search(rf'(?m)(\][+-]? +|"|title: *|<summary>){found[0]}("?\s*$|</)', markdown)
        return found[0] if is_authors else escape(str(_TITLES.get(found[0].lower(), found[0])))

    html = _BACK.sub(lambda it: escape(say("Jump back to footnote {number} in the text", number=it[1])), html)
    html = html.replace(' title="Permanent link"', f' title="{escape(say("Permanent link"))}"')
    return _TITLE.sub(title, html)
