"""Taking a fray's fighters from the game master's table, and sending the wounds back."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from macros.faerie.fight_costs import Left, cost_to_side, what_is_left
from macros.faerie.fray.fighters import Entrant, Entrants, beside, fighters_of, with_side
from macros.faerie.fray.wording import OUT, OUTCOMES
from macros.features.table import Member, Report, Reporting
from macros.features.table.log import record
from macros.kit import Notice, Visit
from macros.kit.for_features import address_of, is_in_this_book, root_from
from rules_py.core import Rules
from rules_py.faerie import Ending, Faerie, Foe
from rules_py.faerie.fray import MOST_ON_A_SIDE, Fighter

if TYPE_CHECKING:
    from macros.faerie.widgets.fray import Fray

Anyone = Member[Faerie | Foe]

_UNFINISHED = "last/fray"
_LEFT = (Ending.YIELDED, Ending.ESCAPED)


def entrants_from(members: Iterable[Anyone], rules: Rules) -> Entrants:
    """Those who are not out, as they now stand, for as long as there is room."""
    entrants: list[Entrant] = []
    for member in [each for each in members if not each.is_out(rules)][:MOST_ON_A_SIDE]:
        fighter = with_side(Fighter.of(member.character, rules, member.figures(rules)), name=member.name)
        entrants.append(Entrant(beside(fighters_of(entrants), fighter), member.id))
    return tuple(entrants)


def unfinished_fray(visit: Visit) -> str:
    """The address, as seen from this page, of a fray from the table that it has yet to hear the end of."""
    address = visit.storage.get(_UNFINISHED) or ""
    return root_from(visit.page) + address if is_in_this_book(address) else ""


def _if_changed(name: str, changes: Mapping[str, int], figures: Mapping[str, int]) -> str:
    return what_is_left(name, changes, figures) if any(changes.values()) else ""


def _figures(entrant: Entrant) -> object:
    """What the table knows of someone, which is not whether they have picked up iron."""
    return entrant.member, with_side(entrant.fighter, iron_weapon=False).side


class FrayAtTable(Reporting[Faerie | Foe]):
    widget: "Fray"
    game = Faerie.game

    def member_ids(self) -> Sequence[str]:
        return [each.member for each in self.widget.blades + self.widget.foes]

    def report(self) -> Report | None:
        widget = self.widget
        if not widget.moves or widget.at is not None or widget.players == "watch":
            return None
        start, now = widget.playing.history[0], widget.playing.history[-1]
        costs = {
            who: cost_to_side(fighter.side, Left(*start.standings[who][:3]), Left(*now.standings[who][:3]))
            for who, fighter in enumerate(now.fighters)
        }
        for cost, member, began in zip(costs.values(), self.sides(), start.standings, strict=True):
            if "mooks" in cost and member and isinstance(member.character, Foe):
                # Any that were added here, of whom the table has not heard, are the first to fall.
                cost["mooks"] = min(0, cost["mooks"] + max(0, began.remaining - member.character.mooks))
        said = [f"A fray with {widget.subject()}{f': {OUTCOMES[now.outcome]}' if now.outcome else ''}."]
        for fighter, standing in zip(now.fighters, now.standings, strict=True):
            if standing.out in _LEFT:
                said.append(f"{fighter.name} {OUT[standing.out]}.")
        return Report(" ".join(said), costs, _if_changed)

    def on_report(self, _: str) -> None:
        """A foe who has fled or yielded also leaves the table, so as not to be in the next fray."""
        if not self.is_due():
            return
        super().on_report(_)
        fray = self.widget.playing.history[-1]
        for member, standing in zip(self.sides(), fray.standings, strict=True):
            if member and member.is_foe and standing.out in _LEFT:
                record(self.visit, member.leaving())
        self.keep_place(is_finished=bool(fray.outcome))

    def keep_place(self, *, is_finished: bool = False) -> None:
        """So that a fray from the table outlasts its tab."""
        if any(self.member_ids()) and self.widget.moves:
            self.visit.storage.put(_UNFINISHED, None if is_finished else address_of(self.widget, "book"))

    def to_resume(self) -> str:
        return "" if self.widget.moves or not self.members else unfinished_fray(self.visit)

    def standing_party(self) -> Entrants:
        return entrants_from(self.party, self.widget.rules)

    def is_as_at_table(self) -> bool:
        """Whether all who came from the table began as it has them, and any Blade did come from it."""
        there = {
            _figures(each) for each in self.standing_party() + entrants_from(self.foes, self.widget.rules)
        }
        came = [each for each in self.widget.blades + self.widget.foes if each.member]
        return any(each.member for each in self.widget.blades) and there.issuperset(map(_figures, came))

    def foes_to_join(self) -> list[Anyone]:
        return [
            each
            for each in self.foes
            if each.id not in self.member_ids() and not each.is_out(self.widget.rules)
        ]

    def take_sides(self) -> None:
        """With no foes standing there, those that are here stay, and the table is not told of them."""
        widget = self.widget
        widget.blades = self.standing_party()
        widget.foes = entrants_from(self.foes, widget.rules) or tuple(map(Entrant, fighters_of(widget.foes)))

    def on_from_table(self, _: str) -> None:
        if not self.standing_party():
            self.widget.notice = Notice("warning", "Nobody at your table is fit to fight.")
            return
        self.widget.go_back_to(0)
        self.widget.begin()
        self.take_sides()

    def on_join(self, id: str) -> None:
        for entrant in entrants_from(
            [each for each in self.foes_to_join() if each.id == id], self.widget.rules
        ):
            self.widget.setting_up.add_foe(entrant)
