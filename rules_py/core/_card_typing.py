"""Between cards as a reader types them and as the rules read them."""

from rules_py.core._language import spoken


def printed_cards(text: str, is_in_words: bool = False) -> str:
    """Cards that were written in English, as a player of the book's language would type them.

    `is_in_words` is for text that has been split for reading, as "7 h" is.
    """
    if not spoken().messages:
        return text
    from rules_py.core._card_spellings import as_printed

    return as_printed(text, is_in_words)


def cards_in_english(typed: str) -> str:
    """What a reader typed, with "roi de cœur" or "Herz K" as "KH". What may mean two cards is refused."""
    if not spoken().messages:
        return typed
    from rules_py.core._card_spellings import in_english

    return in_english(typed)
