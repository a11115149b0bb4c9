"""Taking the houses' points for the Cup from the game master's table."""

from macros.features.table import party_at_table
from macros.kit import Part
from rules_py.hogwarts import Pupil
from rules_py.hogwarts.house_points import POINTS, points_for_cup
from rules_py.hogwarts.stats import HOUSES


class HouseTallies(Part):
    def points(self) -> dict[str, int]:
        """Nothing, unless the table has a tally that is named for a house."""
        table = party_at_table(self.visit, Pupil.game)
        tallies = {house: POINTS.clamp(table.clocks[house].at) for house in HOUSES if house in table.clocks}
        played = {member.character.house for member in table.players}
        # A house with points has somebody, who may only be away tonight.
        played |= {house for house, tally in tallies.items() if tally}
        return {house: points_for_cup(tallies.get(house, 0), house in played) for house in HOUSES if tallies}

    def differ(self) -> bool:
        return not self.points().items() <= self.form.values.items()

    def take(self) -> None:
        self.visit.name_step("Took the points from your table.", quietly=True)
        for house, points in self.points().items():
            self.form.set(house, points)
