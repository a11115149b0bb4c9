"""What the kit keeps and undoes for any widget, shown on one that has no code for either."""

import gc
import json
import sys
from types import ModuleType

import pytest

from macros.features.book import open_book
from macros.kit import Fleeting, Game, Number, Part, Remembered, Rule, Text, Widget, WidgetEntry, testing
from macros.kit._kept import Kept
from rules_py.core import Limit, RuleError


class Counter(Part):
    count = Remembered(0)


class Tally(Widget):
    heading = "A tally"
    template = "kit/frame.html"

    size = Number("Size", Limit("A size", 0, 20), 3)
    words = Text("Words")
    leader = Remembered("nobody")
    is_peeking = Fleeting(False)

    def add_parts(self):
        self.left, self.right = Counter(self), Counter(self)

    def on_left(self, _):
        self.left.count += 1

    def on_forget(self, _):
        self.leader = None

    def on_grow(self, _):
        self.left.count += 1
        self.size = 99

    def on_refuse(self, _):
        self.left.count += 1
        raise RuleError("No.")

    def on_peek(self, _):
        self.is_peeking = True

    def on_draw(self, _):
        self.right.count = self.visit.entropy

    def on_burn(self, _):
        self.left.count = 0
        self.visit.name_step("Burnt.", final=True)

    def outcome(self):
        return str(self.size)

    def html(self):
        self.form.text("size")
        shown = [self.size, self.left.count, self.right.count, self.leader, self.is_peeking]
        return f"<output>{json.dumps(shown)}</output>{super().html()}"


class Example(Tally):
    starts_afresh = True


@pytest.fixture(scope="module")
def book():
    module = sys.modules["tallies"] = ModuleType("tallies")
    module.GAME = Game(
        id="tallies",
        title="Tallies",
        package="macros.kit",
        rules={"counting": Rule("Counting", "", advice=True)},
        widgets={"tally": WidgetEntry(Tally), "example": WidgetEntry(Example)},
    )
    yield open_book("1.0", ["tallies:GAME"], {})
    del sys.modules["tallies"]


@pytest.fixture
def player(book):
    return testing.Player(book, "tally")


def shown(player):
    return dict(
        zip(("size", "left", "right", "leader", "peeking"), json.loads(player.text("output")), strict=True)
    )


def sized(player, size, **event):
    return player.send("change", changes={"size": str(size)}, **event)


def link_of(player):
    return player.send("share").answer["copy"]


def test_an_untouched_widget_saves_nothing_and_follows_the_book(book, player):
    assert player.send("share").reload().storage == {}
    assert shown(testing.Player(book, "tally", storage=player.storage, size=7))["size"] == 7
    sized(player, 5)
    assert shown(testing.Player(book, "tally", storage=player.storage, size=7))["size"] == 5


def test_two_parts_of_one_kind_keep_their_own_and_none_is_remembered(player):
    now = shown(player.send("left").send("forget").close_browser())
    assert (now["left"], now["right"], now["leader"]) == (1, 0, None)


@pytest.mark.parametrize(
    ("action", "why"), [("grow", "A size runs from 0 to 20, not 99."), ("refuse", "No.")]
)
def test_a_press_that_is_refused_changes_nothing(player, action, why):
    before, stored = shown(sized(player, 5).send("left")), dict(player.storage)
    assert player.send(action).notice == why
    assert (shown(player), shown(player.close_browser()), player.storage) == (before, before, stored)


def test_thirty_steps_can_be_undone_next_day_and_redone_without_throwing_afresh(player):
    pictures = [shown(player.send("draw")) for _ in range(60)]
    for picture in pictures[-2:-32:-1]:
        assert shown(player.close_browser().press("undo")) == picture
    for picture in pictures[-30:]:
        assert shown(player.press("undo-undo")) == picture


def test_an_edit_is_one_step_and_half_a_figure_is_only_a_draft(player):
    sized(sized(sized(player, 5), 1, typing=True), 16, typing=True)
    assert shown(sized(player, 16).press("undo"))["size"] == 5
    sized(sized(player, 2, typing=True), 25, typing=True)
    assert shown(player.close_browser())["size"] == 5


def test_what_is_fleeting_goes_with_the_page_and_with_undo(player):
    for leave in (player.reload, player.close_browser, lambda: player.press("undo")):
        assert shown(player.send("left").send("peek").send("show"))["peeking"]
        assert not shown(leave())["peeking"]


def test_a_final_step_ends_undo(player):
    assert "undo" not in player.send("left").send("burn").all("data-action")


def test_the_example_is_one_press_away_and_that_can_be_undone(player):
    example, mine = shown(player), shown(sized(player, 9).send("left"))
    assert shown(player.close_browser().press("start-afresh")) == example
    assert shown(player.close_browser().press("undo")) == mine


def test_an_example_starts_afresh_in_a_new_tab_but_not_at_a_reload(book):
    player = sized(testing.Player(book, "example"), 9)
    assert (shown(player.reload())["size"], shown(player.close_browser())["size"]) == (9, 3)
    for _ in range(50):
        sized(player.close_browser(), 9)
    assert len(player.storage) <= 40


def test_a_link_has_a_state_of_its_own(player):
    mine, link = shown(sized(player, 9)), link_of(sized(player.friend(), 4))
    theirs = shown(player.open(link).send("left"))
    assert shown(player.reload().send("open", value=link, again=True)) == theirs != mine
    assert shown(player.press("close-link")) == mine
    assert shown(player.open(link))["left"] == 0
    assert shown(player.send("left").close_browser()) == mine


def test_two_tabs_show_one_state_and_neither_undoes_the_others_unasked(book, player):
    other = testing.Player(book, "tally", storage=player.send("left").storage)
    both = shown(sized(other, 9))
    assert shown(player.send("show")) == both
    assert "another tab" in player.press("undo").notice
    assert shown(player) == both
    assert shown(player.press("undo", "anyway")) == both | {"size": 3}


def test_a_state_that_cannot_be_read_is_told_of_and_kept(player):
    (key,) = (key for key in sized(player, 9).storage if key.startswith("widget/"))
    player.storage[key] = later = '{"format": 9}'
    assert "cannot be read" in player.close_browser().notice
    assert later in sized(player, 4).saved.values()


def test_a_figure_that_a_later_edition_refuses_stays_in_its_field_with_the_rest(player):
    (key,) = (key for key in sized(player, 9).send("left").storage if key.startswith("widget/"))
    player.storage[key] = player.storage[key].replace('"size":"9"', '"size":"90"')
    assert (shown(player.close_browser())["left"], player.notice) == (1, None)
    assert "marked field" in player.send("share").notice


def test_old_states_do_not_pile_up_in_memory(player):
    def held_after(edits):
        for edit in edits:
            player.send("change", changes={"title": f"Edit {edit}"})
        gc.collect()
        return sum(isinstance(each, Kept) for each in gc.get_objects())

    assert held_after(range(150)) >= held_after(range(150, 200))
