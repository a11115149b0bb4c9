"""What the build uses to run a page's macros. It may change in any release."""

from macros.kit.pages._all_macros import page_with_macros
from macros.kit.pages._alphabet import alphabetical, letters_of
from macros.kit.pages._box_titles import box_title
from macros.kit.pages._code_digest import code_digest
from macros.kit.pages._jinja import set_up_for_pages
from macros.kit.pages._markdown import EXTENSIONS
from macros.kit.pages._placeholders import fill_placeholders
from macros.kit.pages._quoting import as_printed, quoted_chance
from macros.kit.pages._rule_macros import note_button
from macros.kit.pages._rule_texts import (
    digest_of_rule,
    paragraphs_of_rule,
    quotation_marks,
    sections_as_recorded,
    sections_in,
    sections_of_book,
)
from macros.kit.pages._untrue import listen_for_untrue, unheard, untrue

__all__ = [
    "EXTENSIONS",
    "alphabetical",
    "as_printed",
    "box_title",
    "code_digest",
    "digest_of_rule",
    "fill_placeholders",
    "letters_of",
    "listen_for_untrue",
    "note_button",
    "page_with_macros",
    "paragraphs_of_rule",
    "quotation_marks",
    "quoted_chance",
    "sections_as_recorded",
    "sections_in",
    "sections_of_book",
    "set_up_for_pages",
    "unheard",
    "untrue",
]
