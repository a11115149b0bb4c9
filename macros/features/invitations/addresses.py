"""The addresses of things to try, which must all lie inside this book."""

import re

from macros.kit import Book, Game, rules_in
from macros.kit.for_features import is_in_this_book, links_in, options_of_widget
from rules_py.core import RuleError, Rules, quoted, say

FRONT_PAGE = "./"

_QUOTES = '"“”„«»'


def checked_address(address: str) -> str:
    if address in ("", FRONT_PAGE) or is_in_this_book(address):
        return address
    raise RuleError(
        say("{address} is not a place in this book. Write it as page/#heading.", address=quoted(address))
    )


def _without_scheme(address: str) -> str:
    return re.sub(r"(?i)^https?://", "", address)


def pasted_address(book: Book, site: str, pasted: str) -> tuple[str, str]:
    """An address from the front page, and any words that came before it, as Share puts them."""
    front = re.escape(_without_scheme(site).removesuffix("/")).replace("%20", "(?:%20| )")
    whole = rf"(?:https?://|(?<![^\s<({_QUOTES}])){front}(?:/(\S*)|(?=[.,]?(?:\s|$)))"
    if not (found := re.search(whole, pasted, re.IGNORECASE)):
        raise RuleError(say("That is not a link into this book, whose links all begin {site}", site=site))
    page, _, fragment = (found[1] or "").replace("%23", "#").rstrip(".,;:!?)>" + _QUOTES).partition("#")
    page = page.partition("?")[0].removesuffix("index.html").removesuffix("/")
    address = checked_address((page and f"{page}/") + (fragment and f"#{fragment}") or FRONT_PAGE)
    for link in links_in(address):
        book.links.read(link)  # which refuses one that is cut off
    return address, " ".join(pasted[: found.start()].split()).rstrip(' <("“„«')


def widget_places(book: Book, game: Game) -> dict[str, str]:
    """The heading of each of a game's widgets that has a home, by its address."""
    homes = (name for name in game.widgets if name in book.contents.homes)
    return {"{}#try-{}".format(*book.home(name)): str(book.widgets[name].heading) for name in homes}


def rule_places(game: Game) -> dict[str, str]:
    return {f"{rule.page}#{id}": rule.title for id, rule in game.rules.items()}


def name_of(book: Book, address: str) -> str:
    """Words to begin with, for a place that the designer has yet to describe."""
    page, _, fragment = address.partition("#")
    if fragment in book.rules:
        return say("Read “{title}”", title=book.rules[fragment].title)
    for game in book.games.values():
        if heading := widget_places(book, game).get(address):
            return heading
    for found in links_in(address):
        if (link := book.links.read(found)).widget in book.widgets:
            return link.inputs.get("title") or str(book.widgets[link.widget].heading)
    title = (fragment or page.strip("./").rpartition("/")[2]).replace("-", " ")
    return say("Read “{title}”", title=title[0].upper() + title[1:]) if title else say("Read the front page")


def keeps_other_rules(book: Book, address: str, rules: Rules) -> bool:
    """Whether an address is a link to a result that opens under other house rules than these."""
    try:
        for link in map(book.links.read, links_in(address)):
            options = options_of_widget(book, link.widget)
            return bool(link.outcome) and rules_in(book, link).only(options) != rules.only(options)
    except RuleError:  # it says what is wrong with it when it is opened
        return False
    return False
