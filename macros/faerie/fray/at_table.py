"""Taking a fray's fighters from the game master's table, and sending the wounds back."""

from collections.abc import Iterable, Mapping, Sequence

from macros.faerie.fight_costs import Left, cost_to_side, what_is_left
from macros.faerie.fray.fighters import Entrant, Entrants, beside, fighters_of, first_foes, with_side
from macros.faerie.fray.playing import PlayingFray
from macros.faerie.fray.setting_up import SettingUp
from macros.faerie.fray.wording import OUT, OUTCOMES
from macros.features.table import Member, Report, Reporting
from macros.kit import Notice, Widget
from rules_py.core import Rules
from rules_py.faerie import Ending, Faerie, Foe
from rules_py.faerie.fray import MOST_ON_A_SIDE, Fighter

Anyone = Member[Faerie | Foe]

_LEFT = (Ending.YIELDED, Ending.ESCAPED)


def entrants_from(members: Iterable[Anyone], rules: Rules) -> Entrants:
    """Those who are not out, as they now stand, for as long as there is room."""
    entrants: list[Entrant] = []
    for member in [each for each in members if not each.is_out(rules)][:MOST_ON_A_SIDE]:
        fighter = with_side(Fighter.of(member.character, rules, member.figures(rules)), name=member.name)
        entrants.append(Entrant(beside(fighters_of(entrants), fighter), member.id))
    return tuple(entrants)


def _if_changed(name: str, changes: Mapping[str, int], figures: Mapping[str, int]) -> str:
    return what_is_left(name, changes, figures) if any(changes.values()) else ""


def _figures(entrant: Entrant) -> object:
    """What the table knows of someone, which is not whether they have picked up iron."""
    return entrant.member, with_side(entrant.fighter, iron_weapon=False).side


class FrayAtTable(Reporting[Faerie | Foe]):
    game = Faerie.game

    def __init__(self, within: Widget, playing: PlayingFray, setting_up: SettingUp) -> None:
        super().__init__(within)
        self._playing, self._setting_up = playing, setting_up

    @property
    def _entrants(self) -> Entrants:
        return (*self.form.values["blades"], *self.form.values["foes"])

    def member_ids(self) -> Sequence[str]:
        return [each.member for each in self._entrants]

    def has_begun(self) -> bool:
        """From when it is set up, so that the table leads back to a foe who has only been added."""
        return self._playing.players != "watch"

    def follow_widget(self) -> None:
        if not self._playing.moves and self.log.has_outlived(self.form.values["fight"]):
            self.form.set("fight", "")
        super().follow_widget()

    def report(self) -> Report | None:
        """A foe who has fled or yielded also leaves the table, so as not to be in the next fray."""
        playing = self._playing
        if not playing.moves or playing.is_looking_back or playing.players == "watch":
            return None
        start, now = playing.history[0], playing.history[-1]
        costs = {
            who: cost_to_side(fighter.side, Left(*start.standings[who][:3]), Left(*now.standings[who][:3]))
            for who, fighter in enumerate(now.fighters)
        }
        for cost, member, began in zip(costs.values(), self.sides(), start.standings, strict=True):
            if "mooks" in cost and member and isinstance(member.character, Foe):
                # Any that were added here, of whom the table has not heard, are the first to fall.
                cost["mooks"] = min(0, cost["mooks"] + max(0, began.remaining - member.character.mooks))
        foes = first_foes(self.form.values["foes"])
        said = [f"A fray with {foes}{f': {OUTCOMES[now.outcome]}' if now.outcome else ''}."]
        left = {who: each.out for who, each in enumerate(now.standings) if each.out and each.out in _LEFT}
        said += [f"{now.fighters[who].name} {OUT[how]}." for who, how in left.items()]
        leaving = list(filter(now.is_foe, left))
        return Report(" ".join(said), costs, _if_changed, is_last=bool(now.outcome), leaving=leaving)

    def standing_party(self) -> Entrants:
        return entrants_from(self.party, self.rules)

    def is_as_at_table(self) -> bool:
        """Whether all who came from the table began as it has them, and any Blade did come from it."""
        there = {_figures(each) for each in self.standing_party() + entrants_from(self.foes, self.rules)}
        came = [each for each in self._entrants if each.member]
        return any(each.member for each in self.form.values["blades"]) and there.issuperset(
            map(_figures, came)
        )

    def foes_to_join(self) -> list[Anyone]:
        return [
            each for each in self.foes if each.id not in self.member_ids() and not each.is_out(self.rules)
        ]

    def take_sides(self) -> None:
        """With no foes standing there, those that are here stay, and the table is not told of them."""
        staying = tuple(map(Entrant, fighters_of(self.form.values["foes"])))
        self.form.set("blades", self.standing_party())
        self.form.set("foes", entrants_from(self.foes, self.rules) or staying)

    def on_from_table(self, _: str) -> None:
        if not self.standing_party():
            self.visit.notice = Notice("warning", "Nobody at your table is fit to fight.")
            return
        self._playing.shuffle_again()
        self.take_sides()

    def on_join(self, id: str) -> None:
        for entrant in entrants_from([each for each in self.foes_to_join() if each.id == id], self.rules):
            self._setting_up.add_foe(entrant)
