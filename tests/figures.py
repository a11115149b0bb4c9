"""The figures that the tests are written for, which are named here and nowhere else.

So a figure that is changed on purpose fails no test of a rule or a widget. A built site and a command run in
another process, and have the book's own: a test of those takes what it expects from `in_the_book`.
"""

import json
from functools import cache

from rules_py.core import NumberOption
from tests.commands import ROOT

WRITTEN_FOR = "0.1.0"

as_tested = json.loads((ROOT / f"docs/editions/{WRITTEN_FOR}.json").read_bytes())["figures"]
in_the_book = {}


@cache
def declare_as_tested():
    """Call this before a game is imported. A figure that is newer than that edition stays as it is."""
    check = NumberOption.__post_init__

    def declared(option):
        in_the_book[option.name] = option.usual
        vars(option)["usual"] = as_tested.get(option.name, option.usual)
        check(option)

    NumberOption.__post_init__ = declared


def flags_as_tested():
    """For `rulebook simulate`, once the games have been imported."""
    changed = [name for name, figure in in_the_book.items() if as_tested.get(name, figure) != figure]
    return [f"--rule={name}={as_tested[name]}" for name in changed]
