"""What a duel, with swords or with wands, has to tell the game master's table."""

from macros._render import counted
from macros._widgets import party
from macros._widgets.base import Widget
from macros._widgets.party import Entry, id_of
from macros._widgets.sharing import address_of
from rules_py.faerie.duel import Duel
from rules_py.hogwarts.competition import Competition


def is_reported(widget: Widget, entry: Entry | None) -> bool:
    return entry is not None and any(
        told.link == entry.link for told in party.whole_log(widget.visit).values()
    )


def of_duel(widget: Widget, duel: Duel) -> Entry | None:
    """Nothing, unless one of the fencers is at the table."""
    sides, members = duel.table.sides, party.party_at(widget.visit, "faerie")
    there = {
        side.name: left
        for side, left in zip(sides, duel.remaining, strict=True)
        if not side.is_band and id_of(side.name) in members
    }
    if not there:
        return None
    won = "" if duel.winner is None else f", won by {sides[duel.winner].name}"
    said = f"A duel between {sides[0].name} and {sides[1].name}{won}."
    said += "".join(f" {name} has {counted(left, 'hit point')} left." for name, left in there.items())
    sets = {id_of(name): {"hit_points": left} for name, left in there.items()}
    return Entry("faerie", said, next(iter(sets)), address_of(widget), sets)


def of_rivalry(
    widget: Widget, names: tuple[str, str], rivalry: Competition, *, knocks: bool, told: Competition | None
) -> Entry | None:
    """`told` is how it stood when the table last heard of it."""
    members, sets = party.party_at(widget.visit, "hogwarts"), {}
    said = f"{names[0]} and {names[1]} {'duel' if knocks else 'compete'}."
    for side, name in enumerate(names):
        if member := members.get(id_of(name)):
            taken = (
                (rivalry.knocks[side] - told.knocks[side] if told else rivalry.knocks[side]) if knocks else 0
            )
            sets[id_of(name)] = {
                "youth": rivalry.youth[side],
                "knocks": member.track("knocks", widget.rules) + taken,
            }
            said += f" {name} has {rivalry.youth[side]} Youth left" + (
                f", and took {counted(taken, 'knock')}." if taken else "."
            )
    return Entry("hogwarts", said, next(iter(sets)), address_of(widget), sets) if sets else None
