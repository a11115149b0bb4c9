"""Figures in words, and messages that hold markup."""

from fractions import Fraction
from math import ceil

from markupsafe import Markup, escape

from macros.kit._estimates import margin_of
from rules_py.core import in_figures, listed, say, translated, with_commas


def percent(chance: Fraction | float, *, briefly: bool = False) -> str:
    """Rounded, but never to 0% or 100% unless it is so. An estimate says that it is one, with its margin.

    `briefly` writes "<" for "under", to fit a table.
    """
    figure = float(chance) * 100
    if margin := 100 * margin_of(chance):
        places = 0 if 1 <= figure <= 99 else 1
        rounded_up = ceil(margin * 10**places) / 10**places
        either_way = in_figures(rounded_up, places if rounded_up % 1 else 0)
        return say("about {figure}% (±{margin})", figure=in_figures(figure, places), margin=either_way)
    if chance in (0, 1) or 1 <= figure <= 99:
        return say("{figure}%", figure=int(figure + 0.5))
    nearest = in_figures(min(max(figure, 0.1), 99.9), 1)
    if briefly or 0.1 <= figure <= 99.9:
        return "<" * (figure < 0.1) + ">" * (figure > 99.9) + say("{figure}%", figure=nearest)
    return say("under {figure}%", figure=nearest) if figure < 1 else say("over {figure}%", figure=nearest)


class Tag:
    """A blank that puts some of a message's words in an element, as `{table:the table}` may be a link."""

    def __init__(self, name: str, /, **attributes: object) -> None:
        pairs = (Markup(' {}="{}"').format(key.replace("_", "-"), each) for key, each in attributes.items())
        self._name, self._attributes = name, Markup().join(pairs)

    def __html_format__(self, words: str) -> Markup:
        # The words are part of the message, which has been escaped.
        return Markup("<{0}{1}>{2}</{0}>").format(self._name, self._attributes, Markup(words))


def say_in_html(sentence: str, for_several: str = "", /, *, meaning: object = "", **blanks: object) -> str:
    """The `say` of templates. A blank may be markup or a `Tag`, and all else stays text."""
    message = translated(sentence, for_several, blanks.get("count", 1), meaning)
    has_markup = any(isinstance(each, Markup | Tag) for each in blanks.values())
    return (escape(message) if has_markup else message).format(**blanks)


WORDING = {
    "say": say_in_html,
    "tag": Tag,
    "in_figures": in_figures,
    "listed": listed,
    "with_commas": with_commas,
}
"""What every template of the kit's has: a widget's, the theme's and the PDF's."""
