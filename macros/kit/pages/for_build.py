"""What the build uses to run a page's macros. It may change in any release."""

from macros.kit.pages._all_macros import page_with_macros
from macros.kit.pages._placeholders import fill_placeholders
from macros.kit.pages._rule_texts import digests_in, digests_of_book

__all__ = ["digests_in", "digests_of_book", "fill_placeholders", "page_with_macros"]
