"""What the duel's widget and the fray's have in common."""

from typing import Any

from macros.faerie.playing import Playing
from macros.kit import CardList, Number, Switch, Text, Widget
from rules_py.core import DEFAULT_RULES, SEED


class FightWidget(Widget):
    may_be_named = True

    seed = Number("The shuffle", SEED, 0)
    top = CardList("The cards that an example stacks on top of the pack")
    fight = Text("The id by which the table knows this fight")
    whole = Switch("Tell every round", shared=False)

    playing: Playing[Any]

    def advance(self) -> None:
        if self.is_under_way() and not self.house_rules.has_own:  # a worked example
            self.house_rules.hold(DEFAULT_RULES)
        self.playing.catch_up()

    def is_under_way(self) -> bool:
        return bool(self.playing.moves)

    def begin(self) -> None:
        self.playing.shuffle_again()

    def on_book_rules(self, which: str) -> None:
        self.playing.go_back_to(0)
        self.house_rules.on_book_rules(which)

    def on_my_rules(self, _: str) -> None:
        self.playing.go_back_to(0)
        self.house_rules.on_my_rules(_)
