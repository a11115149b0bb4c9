"""What must hold of every widget of any game, whatever is pressed or typed."""

import json
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from math import sqrt
from typing import Any, NamedTuple

import lxml.html

from macros.kit import Book, BookError, CountedOdds, Link
from macros.kit._history import STEPS
from macros.kit.for_features import RULES_KEY, RuleSet, margin_of
from macros.kit.pages import set_up
from macros.kit.testing._player import HOSTILE, TYPED, Player, parsed, wander
from rules_py.core import DEFAULT_RULES, NumberOption, Option, Rules, WatchedRules

Setup = Mapping[str, str] | None

_STEPS = 90
# What says that something has just happened, and the ways back, which depend on how the reader came here.
_PASSING = (
    "//*[@data-notice or @data-undo or @data-action='redo' or @data-action='take-back'"
    " or contains(concat(@id, ' '), '_called-field ')] | //p[@data-passing]"
)
_PASSING_CLASSES = ({"last"}, {"leave-note"}, {"field", "link"})
_A_PAUSE = 5000
_FORGERIES = 40
_FAR = 10**9
_DEVIATIONS = 4.5  # a true sample strays further about once in 150,000


class Check(NamedTuple):
    """One check of a game. `run` raises an `AssertionError` that says what does not hold."""

    name: str
    run: Callable[[], None]

    def __str__(self) -> str:
        return self.name


def conformance_checks(book: Book, setups: Mapping[str, Setup] = {}) -> list[Check]:
    """Each check that a game must pass, for `pytest.mark.parametrize`. Each is the same on every run.

    `setups` has, for any widget that does little by itself, what its page would give it.
    """
    checks = []
    for name in filter(partial(_can_be_used, book), book.widgets):
        for words, check in _CHECKS.items():
            checks.append(Check(f"{name}: {words}", partial(check, book, name, setups.get(name))))
        for counted in book.widgets[name].counted_odds():
            checks.append(Check(f"{name}: odds: {counted.what}", partial(_odds_hold, book, name, counted)))
    return checks


def _can_be_used(book: Book, name: str) -> bool:
    """A book with nothing to compare has no lab, and so on."""
    try:
        return bool(book.inputs[name])
    except BookError:
        return False


def _is_sound(player: Player) -> None:
    assert not re.search("&lt;(bound method|function) ", player.html), "It shows a function, uncalled."
    twice = [id for id, uses in Counter(player.all("id")).items() if id and uses > 1]
    assert not twice, f"The id {twice[0]!r} is used twice."
    assert "<img src=x" not in player.html, "A reader's text has become markup. Do not mark it safe."
    assert "&gt;49" not in player.html, "A reader's text has been run as a template."
    labelled = set(player.all("for"))
    for field in player.tags("//input | //select | //textarea"):
        has_label = field.get("id") in labelled or field.get("aria-label") or field.xpath("ancestor::label")
        assert has_label, f"The field {field.get('name')!r} has no label."


def _link_holds(player: Player, link: str, when: str = "") -> None:
    book = player.book
    sent = book.links.read(link)
    friend = (
        player.friend() if sent.widget == player.identity["widget"] else Player(book, sent.widget, sent.id)
    ).open(link)
    assert friend.all("data-notice") == ["info"], f"A link does not open as sent{when}: {friend.notice}"
    _is_sound(friend)
    if book.owner("widget", sent.widget) and sent.widget == player.identity["widget"]:
        outcomes = friend.all("data-outcome"), player.all("data-outcome")
        assert outcomes[0] == outcomes[1], f"A link's receiver sees another outcome{when}."


def _shelf(book: Book) -> dict[str, str]:
    """A browser's storage with a character of each game, so that the table has somebody to seat."""
    storage: dict[str, str] = {}
    for game in book.games.values():
        if game.builder:
            builder = Player(book, game.builder, storage=storage)
            if "surprise" in builder.all("data-action"):
                builder.press("surprise")
            builder.send("change", changes={"name": HOSTILE})
    return storage


def _last_event(player: Player) -> dict[str, Any]:
    event: dict[str, Any] = json.loads(player.transcript[-1][0])["event"]
    return event


def _picture(player: Player) -> str:
    page = parsed(player.html)
    classed = ((tag, set(tag.attrib["class"].split())) for tag in page.xpath("//*[@class]"))
    by_class = (tag for tag, classes in classed if any(each <= classes for each in _PASSING_CLASSES))
    for passing in {*page.xpath(_PASSING), *by_class}:
        passing.drop_tree()
    return " ".join(lxml.html.tostring(page, encoding="unicode").split())


def _link_shown(player: Player) -> str | None:
    return next((field.attrib["value"] for field in player.tags("//input[@data-link]")), None)


def _without_steps(storage: dict[str, str]) -> dict[str, str]:
    return {key: text for key, text in storage.items() if not key.startswith(STEPS)}


def _closing_loses_nothing(player: Player) -> None:
    """A hand that was being looked at, and the like, are meant to go."""
    stored, outcome = dict(player.storage), player.all("data-outcome")
    has_fleeting = json.loads(player.state or "")["passing"]["fleeting"]
    picture = _picture(player.reload() if has_fleeting else player)
    assert player.reload().all("data-outcome") == outcome, "A reload changes the result."
    if player.book.widgets[player.identity["widget"]].starts_afresh:
        assert _picture(player) == picture, "A reload changes the picture."
    else:
        assert _picture(player.close_browser()) == picture, "Closing the browser changes the picture."
    assert player.storage == stored, "Coming back changes what is saved."


def _undo_takes_back(player: Player, seed: int) -> None:
    """One more press or edit, and then Undo, with the browser closed between them half of the time."""
    picture, stored = _picture(player.reload(later=_A_PAUSE)), dict(player.storage)
    if not list(wander(player, 1, seed)):
        return
    event, after = _last_event(player), _without_steps(player.storage)
    steps = {key: text for key, text in player.answer.get("save", {}).items() if key.startswith(STEPS)}
    if steps.keys() <= stored.keys():
        # Undo and Redo turn a step over, and a final step leaves none.
        is_final = not player.all("data-undo")
        assert steps or is_final or after == _without_steps(stored), (
            f"{event} is saved, and cannot be undone."
        )
        return
    if seed % 2 and not player.book.widgets[player.identity["widget"]].starts_afresh:
        player.close_browser()
    assert _without_steps(player.send("undo").storage) == _without_steps(stored), (
        f"Undo does not take back {event}."
    )
    assert _picture(player) == picture, f"Undo does not bring back the picture from before {event}."
    assert _without_steps(player.send("redo").storage) == after, f"Redo does not do {event} again."


def _slip(player: Player, chance: random.Random) -> None:
    """Now and then: press again, close the browser, undo, or type half a figure."""
    slip = chance.randrange(8)
    if slip == 0:
        player.send(**_last_event(player))
    elif slip == 1:
        _closing_loses_nothing(player)
    elif slip == 2:
        _undo_takes_back(player, chance.getrandbits(32))
    elif slip == 3 and (figures := player.page.select(".stepper > input")):
        saved, name = player.saved, chance.choice(figures)["name"]
        player.send("change", changes={name: "1"}, typing=True)
        assert player.saved == saved, "A figure is saved while it is still being typed."
        player.send("change", changes={name: "1"})


def _walk(book: Book, name: str, setup: Setup) -> None:
    player = Player(book, name, setup=setup, storage={} if book.owner("widget", name) else _shelf(book))
    chance = random.Random(3)
    for _ in wander(player, _STEPS, seed=1):
        _is_sound(player)
        if shown := _link_shown(player):
            _link_holds(player, shown)
        _slip(player, chance)
    html = player.html
    assert player.send("show").html == html, "Drawing it again, with nothing changed, gives another picture."


def _text_stays_text(book: Book, name: str, setup: Setup) -> None:
    player = Player(book, name, setup=setup)
    fields = dict.fromkeys(player.all("name"))
    # Every house rule's field is drawn by the same macro.
    for field in (
        *(each for each in fields if each not in book.options),
        *[each for each in fields if each in book.options][:2],
    ):
        _is_sound(typist := player.friend().type(**{field: HOSTILE}))
        if shown := _share(typist):
            _link_holds(typist, shown)


def _share(player: Player) -> str | None:
    can_share = player.tags("//*[@data-action='share'][not(@disabled)]")
    return _link_shown(player.press("share")) if can_share else None


def _forged_links(book: Book, name: str, setup: Setup) -> None:
    chance, inputs = random.Random(2), sorted(book.inputs[name])
    reader = Player(book, name, setup=setup)
    for _ in range(_FORGERIES):
        forged = {chance.choice(inputs): chance.choice([*TYPED, HOSTILE, "AB", "on"]) for _ in range(2)}
        link = Link(name, name, book.edition, chance.choice(["", "abcd"]), forged, {})
        opened = reader.open(book.links.write(link))
        assert "<img src=x" not in opened.html, "A link's text has become markup. Do not mark it safe."
        reader.state = None
        reader.storage.clear()


def _house_rules_of(book: Book, name: str) -> list[Option[Any]]:
    return set_up(book, name, name, "", {}).house_rules.options


def _links_under_house_rules(book: Book, name: str, setup: Setup) -> None:
    for rules in _sets_to_try(_house_rules_of(book, name)):
        sender = Player(book, name, setup=setup, storage={RULES_KEY: RuleSet("", rules).file()})
        if "draw" in sender.all("data-action"):
            sender.press("draw")
        if link := _share(sender):
            _link_holds(sender, link, f" under {rules}")
            theirs = sender.friend().open(link).all("data-odds")
            assert theirs == sender.all("data-odds"), f"A link's receiver sees other odds under {rules}."


def _sets_to_try(options: list[Option[Any]]) -> Iterator[Rules]:
    """Each other setting of each choice, alone. Figures are many, so they all move at once."""
    figures = [option for option in options if isinstance(option, NumberOption)]
    for option, setting in _other_settings([option for option in options if option not in figures]):
        yield Rules({option: setting})
    for step in (-1, 1, -_FAR, _FAR) if figures else ():
        yield Rules({figure: figure.limit.clamp(figure.default + step) for figure in figures})


_CHECKS = {
    "a random walk, with slips": _walk,
    "text stays text": _text_stays_text,
    "forged links": _forged_links,
    "links under each house rule": _links_under_house_rules,
}


def _odds_hold(book: Book, name: str, counted: CountedOdds) -> None:
    _compare(counted, watched := WatchedRules(), "the book's rules")
    followed = _house_rules_of(book, name)
    for option in watched.read:
        assert option in followed, f"It reads the house rule {option.name}, which the widget does not follow."
    waiting = list(watched.read)
    for option in waiting:  # one setting may bring another house rule into play
        for _, setting in _other_settings([option]):
            _compare(counted, under := WatchedRules(Rules({option: setting})), f"{option.name}={setting}")
            waiting += [each for each in under.read if each not in waiting]


def _other_settings(options: list[Option[Any]]) -> Iterator[tuple[Option[Any], object]]:
    return (
        (option, each) for option in options for each in option.samples() if each != DEFAULT_RULES[option]
    )


def _compare(counted: CountedOdds, rules: Rules, when: str) -> None:
    tally = Counter(counted.results(rules))
    for result, chance in counted.odds(rules).items():
        found = Fraction(tally[result], tally.total())
        leeway = _DEVIATIONS * sqrt(chance * (1 - chance) / tally.total()) if counted.is_a_sample else 0
        leeway += _DEVIATIONS / 2 * margin_of(chance)  # a margin is about two deviations
        assert abs(found - chance) <= leeway, (
            f"Under {when}, the odds of {result!r} are given as {float(chance):.2%}, "
            f"and the rule gives {float(found):.2%}."
        )
