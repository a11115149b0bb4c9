"""The packs that stay dealt. A browser has one of each, from which all of a game's rolls draw."""

from macros.features.roller.roll import Roll
from macros.features.roller.rolled import Dealt
from macros.kit import Visit, say
from macros.kit.for_features import PACKS, CardsOut
from rules_py.core import Pack, json_files


def _key(visit: Visit, roll: Roll, pack: Pack) -> str:
    owners = visit.book.contents.owners
    return f"{PACKS.place}{owners['rule'].get(roll.rule) or owners['widget'][visit.widget]}/{pack.name}"


def _places(pack: Pack, out: CardsOut) -> tuple[int, ...]:
    left = {place: json_files.text(mark, pack.name) for place, mark in enumerate(pack.marks, 1)}
    for place, name in out:
        copies = [place] if left.get(place) == name else [at for at in left if left[at] == name]
        if copies:
            del left[copies[0]]
    return tuple(place for place in range(1, len(pack.marks) + 1) if place not in left)


def dealt_in(visit: Visit, roll: Roll) -> Dealt:
    """The cards that are out of a roll's packs in this browser."""
    out = {
        pack.name: _places(pack, PACKS.at(visit, _key(visit, roll, pack)) or []) for pack in roll.stays_dealt
    }
    return {name: places for name, places in out.items() if places}


def keep_dealt(visit: Visit, roll: Roll, dealt: Dealt) -> None:
    """Save the cards that are out of a roll's packs. A pack that is left out is shuffled."""
    for pack in roll.stays_dealt:
        out = [(place, pack.marks[place - 1]) for place in dealt.get(pack.name, ())]
        PACKS.put(visit, _key(visit, roll, pack), out or None)


def cards_left(pack: Pack, dealt: Dealt) -> int:
    return len(pack.cards) - len(dealt.get(pack.name, ()))


def left_in_words(pack: Pack, count: int, *, is_one_of_several: bool) -> str:
    blanks = {"pack": pack.name, "count": count, "all": len(pack.cards)}
    if is_one_of_several:
        return say("{pack}: {count} of {all} left.", **blanks)
    return say("{count} card of {all} is left.", "{count} cards of {all} are left.", **blanks)
