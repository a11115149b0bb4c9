"""The titles that Markdown gives to a box whose author gave it none."""

from rules_py.core import ENGLISH, Phrase, spoken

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


def box_title(words: str) -> str:
    """In the book's language, if these words are such a title."""
    is_title = words.istitle() and spoken().code != ENGLISH.code
    return str(_TITLES.get(words.lower(), words)) if is_title else words
