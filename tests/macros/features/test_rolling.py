import json
import re
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from macros.features.rolling.page_html import with_rolling
from macros.features.rolling.widget import DATA
from macros.kit import Link
from rules_py.core import random_tables
from rules_py.core.random_tables import Call, Cell, Column, DiceInRow, Generator, RandomTable, Row
from tests.player import BOOK, HOSTILE, Player, read_link

THROW = "throw 4d6kh3 0 scores"


def table(id, die, *rows, modifier=""):
    numbered = (
        Row(str(number), ((number, number),), (Cell("", (row,) if isinstance(row, str) else row),))
        for number, row in enumerate(rows, 1)
    )
    return RandomTable(id, id.partition("#")[2].title(), (Column("", die, tuple(numbered)),), modifier)


def dice_of(beasts=("An adder", "A boar", "A crane", "A doe")):
    onward = random_tables.CellLink("the hoard", "the cave/#hoard", is_table=True)
    tables = [
        table("far/#beasts", "", *beasts),
        table("here/#weather", "d4", "Rain", "Hail", "Fog", HOSTILE),
        table("here/#roads", "d2", *[(DiceInRow("2d6", "2d6"), " tolls and ", onward)] * 2),
        table("here/#tracks", "2d2", "Never", *[("Of ", Call("Beasts", "far/#beasts"))] * 2, modifier="luck"),
    ]
    calls = tuple(Call("Beasts", "far/#beasts", label=label) for label in ("Head", "Body", "Tail"))
    return {
        "tables": {each.id: each.to_data() for each in tables},
        "generators": {"here/#chimera": Generator("here/#chimera", "Chimera", calls).to_data()},
    }


def setup_of(dice=None):
    return {DATA: json.dumps((dice or dice_of()) | {"here": "here/"})}


def reader_of(dice=None):
    return Player("rolling", "roll", setup=setup_of(dice))


@pytest.fixture
def reader():
    return reader_of()


def results(player):
    return [" ".join(part.get_text().split()) for part in player.page.select("[data-result]")]


def link_to(player, place):
    return player.press("share", place).answer["copy"]


def test_a_throw_shows_each_die_and_adds_up_those_that_are_kept(reader):
    reader.send("draw", value=THROW)
    faces = {
        kind: sorted(int(die["data-die"].partition(":")[2]) for die in reader.page.select(selector))
        for kind, selector in {"kept": ".die:not(.idle)", "dropped": ".die.idle"}.items()
    }
    assert (len(faces["kept"]), len(faces["dropped"])) == (3, 1)
    assert faces["dropped"][0] <= faces["kept"][0]
    assert reader.all("data-rolled") == [str(sum(faces["kept"]))]
    assert reader.text("[data-say]") == f"4d6kh3: {sum(faces['kept'])}"


def test_dice_that_the_book_has_not_explained_have_no_total_and_no_odds(reader):
    reader.send("draw", value="dice d8+d8 0 scores")
    assert len(reader.all("data-die")) == 2
    assert not reader.all("data-rolled")
    assert "odds" not in reader.all("data-action")


def test_a_second_throw_names_the_first_and_another_throw_starts_anew(reader):
    (first,) = reader.send("draw", value=THROW).all("data-rolled")
    assert reader.send("draw", value=THROW).text("[data-earlier]") == f"Before this: {first}"
    reader.send("draw", value="throw d6 0 scores")
    assert len(reader.all("data-rolled")) == 1
    assert not reader.all("data-earlier")


def test_the_odds_are_of_this_total_and_of_at_least_it(reader):
    (total,) = map(int, reader.send("draw", value="throw 2d6 0 ").press("odds").all("data-rolled"))
    totals = [one + other for one in range(1, 7) for other in range(1, 7)]
    assert reader.all("data-exactly") == [str(Fraction(totals.count(total), 36))]
    assert reader.all("data-at-least") == [str(Fraction(sum(each >= total for each in totals), 36))]
    bars = reader.page.select(".totals > i")
    assert [bar.get("class") for bar in bars].index(["made"]) == total - 2
    assert not reader.press("odds").all("data-exactly")


@pytest.mark.parametrize("notation", ["100d6", "d6*100", "d6!", "4dF", "d66", "d1000"])
def test_any_chart_has_few_bars_and_marks_one(reader, notation):
    reader.send("draw", value=f"throw {notation} 0 ").press("odds")
    assert 6 <= len(reader.page.select(".totals > i")) <= 60
    assert len(reader.page.select(".totals > .made")) == 1


def test_a_throw_with_too_many_ways_is_still_rolled(reader):
    reader.send("draw", value="throw 100d1000 0 ").press("odds").send("draw", value="throw 100d1000 0 ")
    assert reader.all("data-rolled")
    assert re.search(r"or more, about [\d.]+% \(±[\d.]+\)", reader.text())


def test_each_table_keeps_its_result_in_the_tab_and_nothing_is_stored(reader):
    first = results(reader.press("draw", "table weather"))
    reader.press("draw", "table roads").press("draw", "generator chimera").send("draw", value=THROW)
    shown = results(reader)
    assert shown[:1] == first
    reader.open(link_to(reader, "table roads"))
    assert results(reader.reload()) == shown
    assert reader.storage == {}
    assert results(reader.close_browser()) == []


def test_a_link_and_a_greeting_stay_until_their_own_table_is_rolled_again(reader):
    link = link_to(reader.press("draw", "table weather"), "table weather")
    reader.open(link).press("share", "table weather").press("draw", "table roads").send("draw", value=THROW)
    assert reader.all("data-notice") == ["info"]
    assert [field["value"] for field in reader.page.select("[data-link]")] == [link]
    assert not reader.press("draw", "table weather").page.select("[data-link], [data-notice]")


def test_a_result_goes_when_the_page_is_edited(reader):
    reader.press("draw", "generator chimera").identity["setup"] = setup_of(dice_of(["An eel"]))
    assert results(reader.reload()) == []


def test_the_row_that_is_lit_is_the_one_that_is_said(reader):
    for _ in range(12):
        (total,) = map(int, reader.press("draw", "table weather").all("data-total"))
        assert reader.all("data-lit") == [f"0-{total - 1}"]
        assert results(reader) == [["Rain", "Hail", "Fog", HOSTILE][total - 1]]


def test_a_modifier_moves_the_total_and_the_chances_and_may_fall_in_a_gap(reader):
    reader.send("draw", value="table tracks\n-1").press("odds")
    assert json.loads(*reader.all("data-chances")) == {
        "0-0": "25% (1/4)",
        "0-1": "50% (1/2)",
        "0-2": "25% (1/4)",
    }
    assert results(reader.friend().open(link_to(reader, "table tracks"))) == results(reader)
    assert results(reader.send("draw", value="table tracks\n+50"))[0].startswith(
        "The table has nothing for 5"
    )
    assert "modifier" in reader.send("draw", value="table tracks\nlots").notice


def test_dice_in_a_row_are_rolled_and_its_link_rolls_on_the_other_page(reader):
    reader.press("draw", "table roads")
    assert 2 <= int(*reader.all("data-came")) <= 12
    (onward,) = reader.all("href")
    assert onward.startswith("../the%20cave/#play1WrollZ")
    hoard = table("here/#hoard", "d2", "Gold", "Gems")
    there = reader_of({"tables": {hoard.id: hoard.to_data()}}).open(onward)
    assert results(there) in (["Gold"], ["Gems"])
    assert there.notice is None
    assert results(reader.friend().open(*reader.all("data-back"))) == results(reader)


def test_one_call_is_rolled_again_alone_and_the_link_has_them_all(reader):
    head, _, tail = results(reader.press("draw", "generator chimera"))
    bodies = set()
    for _ in range(12):
        shown = results(reader.send("draw-one", value="1 generator chimera"))
        assert shown[::2] == [head, tail]
        assert reader.text("[data-say]") == f"Body: {shown[1]}"
        bodies.add(shown[1])
    assert len(bodies) > 1
    friend = reader.friend().open(link_to(reader, "generator chimera"))
    assert (results(friend), friend.all("data-notice")) == (shown, ["info"])


@pytest.mark.parametrize("place", ["generator chimera", "table tracks"])
def test_a_link_to_what_has_been_edited_or_has_gone_says_so_and_what_the_sender_got(reader, place):
    got, link = results(reader.press("draw", place))[0], link_to(reader, place)
    edited = reader_of(dice_of(["An adder", "A boar", "A crane", "A dove"])).open(link)
    gone = reader_of({"tables": {}}).open(link)
    assert "has been edited since" in edited.notice
    assert "no longer on this page" in gone.notice
    for friend in (edited, gone):
        assert got in friend.notice
        assert results(friend) == []


@pytest.mark.parametrize("outcome", ["", "abcd"])
@pytest.mark.parametrize(
    "inputs",
    [
        {"at": "table roads", "seed": "1", "said": f"Gold.” The book says: “{HOSTILE}"},
        {"at": f"table {HOSTILE}", "said": HOSTILE * 99},
        {"at": f"throw {HOSTILE}", "seed": "1"},
        {"at": f"throw d6 0 {HOSTILE}", "seed": "1", "said": HOSTILE},
        {"at": "throw ", "seed": HOSTILE},
        {"at": "generator chimera", "99": "1", "-1": "2", "²": "3", "0": "9" * 50},
        {"at": "generator chimera", "99": "1"},
        {},
    ],
)
def test_a_forged_link_has_its_words_only_in_a_notice_and_in_quotes(reader, inputs, outcome):
    reader.open(BOOK.links.write(Link("roll", "rolling", BOOK.edition, outcome, inputs, {})))
    assert not reader.page.select("img")
    assert not any("onerror" in shown for shown in results(reader))
    assert (reader.notice or "").count("”") <= 1
    assert len(reader.notice or "") < 600


def test_a_long_generator_is_shared_in_one_chat_message():
    words = table("far/#words", "", *(chr(0x4E00 + 97 * each) * 3 + chr(0x5E00 + each) for each in range(99)))
    poem = Generator("here/#poem", "Poem", (Call("Words", words.id, "5"),) * 60)
    reader = reader_of({"tables": {words.id: words.to_data()}, "generators": {poem.id: poem.to_data()}})
    shared = reader.press("draw").press("share-result").answer["share"]
    assert len(shared["link"]) < 1000
    assert len(f"{shared['words']}\n{shared['link']}") <= 2000
    assert results(reader.friend().open(shared["link"])) == results(reader)
    assert read_link(shared["link"]).inputs["said"].endswith("…")


def test_a_page_is_built_with_one_button_for_each_table_and_generator_and_one_for_all_its_throws():
    scrolls = '<div class="md-typeset__scrollwrap"><div class="md-typeset__table">{}</div></div>'.format
    html = (
        '<h1>Roads</h1><p><span data-roll="d6">d6</span> <span data-roll="d8">d8</span></p>'
        + scrolls('<table id="weather" data-die="d4" data-table="here/#weather"></table>')
        + scrolls('<table data-table="here/#weather"></table>')
        + '<ol data-table="here/#roads"></ol>'
        + '<h2 data-generator="here/#chimera">Chimera</h2>\n<p class="marks">Note</p><p>Calls</p>'
    )
    page = BeautifulSoup(with_rolling(BOOK, "here/", dice_of(), html), "html.parser")
    assert [tag.name for tag in page.find_all(recursive=False)] == [
        *("h1", "roll-throws", "roll-slip", "p", "roll-bar", "div", "div", "roll-bar", "ol"),
        *("h2", "p", "roll-bar", "p", "rule-rolling"),
    ]
    assert [button.text for button in page.select("roll-bar button")] == ["Roll d4", "Roll d2", "Roll all"]
    setup = json.loads(page.find("rule-rolling")["data-setup"])
    assert json.loads(setup[DATA]) == json.loads(setup_of()[DATA])


def test_a_page_may_have_any_character_in_its_address():
    links = (random_tables.CellLink("a", "C# ?/"), random_tables.CellLink("b", "C# ?/#é"))
    rolled = table(
        "C# ?/#keys", "d2", *[(*links, random_tables.CellLink("c", "C# ?/#keys", is_table=True))] * 2
    )
    dice = {"tables": {rolled.id: rolled.to_data()}}
    assert "<roll-bar" in with_rolling(BOOK, "C%23%20%3F/", dice, '<table data-table="C# ?/#keys">')
    reader = Player("rolling", "roll", setup={DATA: json.dumps(dice | {"here": "C# ?/"})})
    page, heading, onward = reader.press("draw", "table keys").all("href")
    assert (page, heading) == ("../C%23%20%3F/", "../C%23%20%3F/#%C3%A9")
    assert read_link(onward).inputs["at"] == "table keys"
