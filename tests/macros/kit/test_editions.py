"""Links, fights and characters from an edition that had other figures."""

import json
from dataclasses import replace

import pytest

from macros.kit import BookError, testing
from rules_py.core import Skill
from tests.editions import TODAY, book_after
from tests.player import BOOK, Player, read_link
from tests.rules_py.test_figures import TIMAS

FULL = BOOK.options["full_hit_points"].default
POINTS = BOOK.options["skill_points"].default


@pytest.fixture
def later(tmp_path):
    return book_after(
        tmp_path, "3.0", {"1.0": {"full_hit_points": FULL + 4, "skill_points": POINTS + 1}, "2.0": {}}
    )


def as_made_in(edition, link, **changes):
    """The link that an edition would have written, in which the sender's house rules were the book's own."""
    return BOOK.links.write(read_link(link)._replace(edition=edition, **{"rules": {}} | changes))


def a_duel(**rules):
    return Player("duel", seed=5, players="watch").type(**rules).press("go", "end")


def test_an_old_duel_opens_under_its_figures_and_offers_todays(later):
    sender = a_duel(full_hit_points=FULL + 4)
    reader = testing.Player(later, "duel").open(as_made_in("1.0", sender.link()))
    assert reader.all("data-notice") == ["info"]
    assert (reader.result(), reader.all("data-remaining")) == (sender.result(), sender.all("data-remaining"))
    assert f"Full hit points: was {FULL + 4}, and is now {FULL}." in reader.text("[data-old-figures]")
    assert not reader.all("data-house-rules")
    assert read_link(reader.page.select_one("[data-errata]")["href"]).inputs == {"older": "1.0"}

    passed_on = testing.Player(later, "duel").open(reader.reload().link())
    assert passed_on.all("data-notice") == ["info"]
    assert passed_on.all("data-remaining") == sender.all("data-remaining")

    assert f"of {FULL} hit points" in reader.press("book-rules", "figures").text(".who")
    assert not reader.all("data-old-figures")
    assert reader.press("close-link").all("data-remaining") == sender.all("data-remaining")


def test_a_house_rule_that_has_become_the_books_still_holds(later):
    sender = a_duel(wound_cap="off")
    link = as_made_in("1.0", sender.link(), rules={"full_hit_points": str(FULL), "wound_cap": "off"})
    reader = testing.Player(later, "duel").open(link)
    assert (reader.all("data-notice"), reader.all("data-old-figures")) == (["info"], [])
    assert reader.all("data-remaining") == sender.all("data-remaining")


def test_todays_figures_keep_the_senders_house_rules(later):
    link = a_duel(full_hit_points=FULL + 4, wound_cap="off").link()
    reader = testing.Player(later, "duel").open(as_made_in("1.0", link, rules={"wound_cap": "off"}))
    assert "No wound cap" in reader.press("book-rules", "figures").text("[data-house-rules]")


def test_a_figure_that_the_link_does_not_follow_is_not_mentioned(later):
    reader = testing.Player(later, "check").open(as_made_in("1.0", Player("check").link()))
    assert (reader.notice, reader.all("data-old-figures")) == ("You are seeing what the sender saw.", [])


def test_only_a_result_that_differs_warns_and_it_names_the_rule(tmp_path):
    book = book_after(
        tmp_path, "2.0", {"1.0": {"faerie-mishap": "old", "faerie-spell": "old"}}, "2.0: faerie-spell"
    )
    link = Player("spell").link()
    assert testing.Player(book, "spell").open(as_made_in("1.0", link)).all("data-notice") == ["info"]
    reader = testing.Player(book, "spell").open(as_made_in("1.0", link, outcome="zzzz"))
    assert reader.all("data-notice") == ["warning"]
    assert "edition 1.0, and “Mishaps” is not the same in this one, 2.0. See the errata" in reader.notice


def test_both_of_the_labs_columns_stand_on_the_old_figures(later):
    sender = Player("lab", duels=4).type(
        a_full_hit_points=FULL + 4, full_hit_points=FULL + 4, wound_cap="off"
    )
    link = read_link(sender.link())
    inputs = {name: text for name, text in link.inputs.items() if name != "a_rules"}
    reader = testing.Player(later, "lab").open(
        as_made_in("1.0", sender.link(), inputs=inputs, rules={"wound_cap": "off"})
    )
    assert (reader.all("data-notice"), reader.value("a_full_hit_points")) == (["info"], str(FULL + 4))


def test_an_old_set_of_house_rules_is_no_warning(later):
    link = as_made_in("1.0", Player("house-rules").type(wound_cap="off").link(), rules={"wound_cap": "off"})
    reader = testing.Player(later, "house-rules").open(link)
    assert (reader.all("data-notice"), reader.value("full_hit_points")) == (["info"], str(FULL + 4))
    reader.press("book-rules", "figures").press("adopt")
    assert json.loads(reader.storage["house-rules"])["house_rules"] == {"wound_cap": "off"}


def test_a_drafts_link_carries_the_figures_that_no_release_has(tmp_path):
    draft = book_after(tmp_path / "a", "2.0", {"1.0": {"full_hit_points": FULL + 4}})
    sender = testing.Player(draft, "duel", seed=5, players="watch").press("go", "end")
    released = book_after(
        tmp_path / "b", "3.0", {"1.0": {"full_hit_points": FULL + 4}, "2.0": {"base_hand": 0}}
    )
    reader = testing.Player(released, "duel").open(sender.link())
    assert (reader.all("data-notice"), reader.all("data-remaining")) == (
        ["info"],
        sender.all("data-remaining"),
    )


def test_a_duel_in_an_open_tab_outlasts_a_change_of_figures(later):
    before = Player("duel", seed=5).type(full_hit_points=FULL + 4)
    for _ in range(6):
        before.send(
            "play", value=before.page.select("button[data-card]")[0]["value"]
        ) if "play" in before.all("data-action") else before.send("discard")
    ((key, text),) = (pair for pair in before.storage.items() if pair[0].startswith("widget/"))
    state = json.loads(text)
    state["snapshot"]["remembered"] |= {"house_rules.own_choices": {}, "house_rules.chosen_under": None}
    after = testing.Player(later, "duel", seed=5, storage={key: json.dumps(state)})
    assert after.send("show").all("data-remaining") == before.all("data-remaining")
    assert after.all("data-card") == before.all("data-card")


def test_a_saved_character_says_which_change_affects_it(later):
    old = replace(TIMAS, skills=(Skill("Fencing", 10), Skill("Lying", POINTS - 9)))
    storage = {"character/1": old.to_json(), "last/faerie": "character/1"}
    builder = testing.Player(later, "faerie-builder", storage=storage)
    said = builder.text("[data-affected]")
    assert f"affects Timas. Skill points: was {POINTS + 1}, and is now {POINTS}. Full hit points: was" in said
    assert builder.all("data-problem") == ["faerie-skills"]
    assert not builder.press("noted").reload().all("data-affected")
    assert not testing.Player(later, "faerie-builder").press("surprise").all("data-affected")
    assert (
        not testing.Player(later, "pupil-builder")
        .give(pupil=Player("pupil-builder").press("surprise").press("export").answer["download"]["text"])
        .all("data-affected")
    )


@pytest.mark.parametrize(
    ("edition", "counts_from"),
    [("1.0", "1.0"), ("1", "1.0"), ("1.5", "1.0"), ("2.0d", "1.0"), ("2.0.0", "2.0"), ("3.0d", "2.0")]
    + [(edition, None) for edition in ("0.9", "3.0", "4.0", "", "x")],
)
def test_which_release_a_link_counts_from(later, edition, counts_from):
    release = later.editions.released_by(edition)
    assert (release and release.name) == counts_from


def test_a_forged_figure_is_passed_over(later):
    link = read_link(Player("task").link())
    forged = link._replace(inputs=link.inputs | {"link-figures": "full_hit_points=999 nothing=1 = x"})
    assert testing.Player(later, "task").open(BOOK.links.write(forged)).all("data-notice") == ["info"]


def test_wording_only_reaches_back_to_the_last_real_change(tmp_path):
    texts = {
        "1": {"faerie-task": "a"},
        "2": {"faerie-task": "b"},
        "3": {"faerie-task": "c"},
        "4": {"faerie-task": "c"},
    }
    book = book_after(tmp_path, "5", texts, "3: [Faerie Task]\n5: faerie-task, faerie-duel\n")
    assert book.editions.wordings_of("faerie-task", TODAY) == [TODAY, "c", "b"]


@pytest.mark.parametrize(
    ("edition", "released", "marks", "says"),
    [
        ("1.0", {"2.0": {}}, "", "but 2.0 has been released"),
        ("2.0", {"1.0": {"full_hit_points": 99}}, "", "Edition 1.0 had full_hit_points=99"),
        ("2.0", {}, "2.0: [wounds]", "lists 'wounds', which is not a rule"),
        ("2.0", {}, "- faerie-task", "should have lines such as"),
        ("2.0", {}, "2.0: [", "is not valid YAML"),
    ],
)
def test_a_mistake_in_the_editions_is_named(tmp_path, edition, released, marks, says):
    with pytest.raises(BookError, match=says):
        book_after(tmp_path, edition, released, marks)


def test_a_new_duel_has_todays_figures_and_the_readers_own_rules(later):
    reader = testing.Player(later, "duel").open(as_made_in("1.0", a_duel(full_hit_points=FULL + 4).link()))
    assert f"of {FULL} hit points" in reader.press("draw").text(".who")

    rules = Player("house-rules").type(full_hit_points=9)
    reader = Player("duel", storage=rules.storage).open(a_duel().link())
    assert reader.all("data-other-rules")
    assert "of 9 hit points" in reader.press("draw").text(".who")
    assert not reader.all("data-other-rules")


def test_a_new_duel_keeps_the_house_rules_that_were_sent(later):
    link = as_made_in(
        "1.0", a_duel(full_hit_points=FULL + 4, wound_cap="off").link(), rules={"wound_cap": "off"}
    )
    reader = testing.Player(later, "duel").open(link).press("draw")
    assert "No wound cap" in reader.text("[data-house-rules]")
    assert f"of {FULL} hit points" in reader.text(".who")
