"""A rule's options, printed beneath it in place of the fold that the site has."""

from typing import TYPE_CHECKING

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from macros.kit.for_features import say_in_html

if TYPE_CHECKING:
    from macros.kit import Book
    from rules_py.core import Option

# More figures than this under one rule are a table, which the rule's own text prints.
_MOST_FIGURES = 3
_ITALIC = Markup("<i>{}</i>")


def _lines(book: "Book", rule: str) -> list[Markup]:
    """Every choice, and any figure whose author has said why it might be changed."""
    from rules_py.core import ChoiceOption

    def line(option: "Option[str] | Option[int]") -> Markup:
        _usual, *others = option.values.values() if isinstance(option, ChoiceOption) else [""]
        usual = say_in_html("In the book: {setting}.", setting=_ITALIC.format(str(option)))
        rest = (say_in_html("Or: {setting}.", setting=_ITALIC.format(str(other))) for other in others)
        return Markup(" ").join(
            [Markup("<b>{}.</b>").format(str(option.label)), str(option.why), usual, *rest]
        )

    options = book.options_of([rule])
    figures = [option for option in options if option.why and not isinstance(option, ChoiceOption)]
    choices = [option for option in options if isinstance(option, ChoiceOption)]
    return [line(option) for option in (*choices, *(figures if len(figures) <= _MOST_FIGURES else ()))]


def print_options(leaf: Tag, book: "Book") -> None:
    for heading in leaf.select(".rule[id]"):
        if lines := _lines(book, str(heading["id"])):
            html = "".join(f"<p>{line}</p>" for line in lines)
            box = BeautifulSoup(f'<aside class="options">{html}</aside>', "html.parser")
            # A book without marks of origin has no fold, so there the rule ends at the next heading.
            if end := leaf.select_one(f'[id="{heading["id"]}"] ~ :is(.origins, h2, .rule, .footnote)'):
                end.insert_before(box)
            else:
                leaf.append(box)
