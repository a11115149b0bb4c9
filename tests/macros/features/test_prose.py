"""The figures in the text follow the reader's house rules."""

import json

import pytest
from bs4 import BeautifulSoup

from macros.features.book import page_of
from macros.kit import BookError
from macros.kit.pages import following
from macros.kit.pages.for_build import as_printed
from rules_py.core import NumberOption
from tests.commands import ROOT
from tests.editions import book_after
from tests.macros.kit.test_page_macros import built
from tests.player import BOOK, Player, players_of


def storage_with(**rules):
    return {"house-rules": json.dumps({"format": 1, "house_rules": rules})}


def followed(page, **rules):
    recipes = [json.loads(tag["data-figure"]) for tag in page.select("[data-figure]")]
    return (
        Player("prose", storage=storage_with(**rules))
        .send("figures", value=json.dumps(recipes))
        .answer["figures"]
    )


def test_a_figure_and_all_that_is_worked_out_from_it_follow():
    page = built(
        '{{ blades.hit_points }} {{ figure("hours_rest") }} '
        "{{ blades.task_chance(1, blades.difficulty.Easy) }}"
    )
    assert followed(page, full_hit_points=29, easy_task=13, card_values="ace-low") == ["29", None, "8%"]


def test_arithmetic_on_a_figure_follows_and_int_stays_plain():
    page = built(
        "{% set hp = blades.hit_points %}{{ 2 * hp - 1 }} {{ -hp // 2 }} {{ hp / 2 }} {{ '×' ~ hp }} "
        "{{ blades.task_chance(1, hp - 2) }} {{ blades.hours_rest + 1 }} "
        "{{ hp | int + 1 }} {{ (hp + 2) | int }}"
    )
    assert page.text == "29 -8 7.5 ×15 8% 6 16 17"
    assert followed(page, full_hit_points=9) == ["17", "-5", "4.5", "9", "54%", None]


@pytest.mark.parametrize(
    ("sum", "text"),
    [
        ("[blades.hit_points, 12] | max", "15"),
        ("30 // blades.hit_points + 1", "3"),
        ("percent(1 - faerie.task_odds(1, blades.hit_points - 2))", "92%"),
        ("percent(blades.hit_points / 30)", "50%"),
        ("blades.task_chance(1, [blades.hit_points, 13] | min)", "8%"),
    ],
)
def test_what_cannot_follow_is_marked_when_a_figure_behind_it_changes(sum, text):
    page = built("{{ " + sum + " }}")
    assert followed(page, full_hit_points=9) == [f"{text} <small>(by the book’s rules)</small>"]
    assert (page.text, followed(page, hours_rest=9)) == (text, [None])


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{% if hp > 10 %}Tough{% else %}Frail{% endif %}", "Tough"),
        ("{% if false %}{% elif hp - 5 in [10] %}Ten{% endif %}", "Ten"),
        ("{{ 'Tough' if 15 in [hp] else 'Frail' }}", "Tough"),
        ("{% for each in range(hp // 5) %}o{% endfor %}", "ooo"),
        ("{% for each in [9, 20] if each < hp %}{{ each }}{% endfor %}", "9"),
        ("{% set is_tough = hp > 10 %}First.\n\n{% if is_tough %}Tough{% endif %}", "Tough"),
        ("{% set word = 'Tough' if hp > 10 else 'Frail' %}First.\n\n{{ word }}", "Tough"),
        ("{{ 'abcd'[hp // 5] }}", "d"),
        ("{{ '%03d' | format(hp) }}", "015"),
        ("| A |\n| - |\n{% if hp > 10 %}| Tough |\n{% endif %}| Last |", "| A |\n| - |\n| Tough |\n| Last |"),
    ],
)
def test_words_that_a_figure_chose_are_marked_after_their_paragraph(source, text):
    page = built("{% set hp = blades.hit_points %}Before.\n\n" + source + "\n\nAfter.")
    assert followed(page, full_hit_points=9) == [" <small>(by the book’s rules)</small>"]
    assert followed(page, hours_rest=9) == [None]
    mark = page.select_one("[data-figure]")
    assert (mark.find_previous_sibling().text, mark.find_next_sibling().text) == (text, "After.")


def test_figures_that_are_only_listed_or_made_plain_choose_nothing():
    page = built(
        "{% set hp = blades.hit_points %}{% for each in [hp + 1] %}{{ each }}{% endfor %}"
        "{% if hp | int > 10 %} {{ {'a': hp}['a'] }}{% endif %}"
    )
    assert followed(page, full_hit_points=9) == ["10", "9"]


def test_a_widget_follows_arithmetic_that_its_page_gave():
    tag = built("{{ task(difficulty=blades.difficulty.Tricky + 1) }}").select_one("rule-widget")
    task = Player("task", setup=json.loads(tag["data-setup"]), storage=storage_with(tricky_task=20))
    assert task.value("difficulty") == "21"


def test_a_sheet_follows_and_says_what_it_now_breaks():
    (sheet,) = followed(built('{{ character_sheet("timas") }}'), full_hit_points=29, skill_points=1)
    assert "29" in sheet and "there are 1 to spend" in sheet


def test_a_choice_is_named_under_its_rules_heading():
    (notice,) = followed(built('{{ rule("faerie-wounds") }}', "faerie/wounds/"), wound_cap="off")
    assert "Wound cap: No wound cap." in notice


@pytest.mark.parametrize("end", ["low", "high"])
def test_every_figure_in_the_book_can_be_worked_out_at_the_ends_of_every_range(site, end):
    rules = {
        name: getattr(each.limit, end)
        for name, each in BOOK.options.items()
        if isinstance(each, NumberOption)
    }
    pages = (site / "faerie", site / "hogwarts")
    html = "".join(
        path.read_text(encoding="utf-8") for folder in pages for path in folder.rglob("index.html")
    )
    page = BeautifulSoup(f"<div>{html.replace('</html>', '')}</div>", "html.parser")
    answers = followed(page, **rules)
    assert len(answers) > 300 and "—" not in answers


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ({"wound_cap": "off"}, ["no card is worth more", "lift the cap"]),
        ({"mishaps": "off"}, ["happens instead"]),
        ({"use_panache": "off"}, ["Panache"]),
        ({"hit_points": "ten-plus-toughness"}, ["You have 15"]),
        ({"damage": "full"}, ["Do the difference"]),
        ({"manoeuvre_cards": "attack-damage"}, ["initiative and attack cards"]),
    ],
)
def test_the_quick_reference_gives_way_to_the_readers_choices(choice, words):
    page = built((ROOT / "docs/faerie/reference.md").read_text(encoding="utf-8"), "faerie/reference/")
    assert all(each in page.text for each in words)
    said = []
    for tag, theirs in zip(page.select("[data-figure]"), followed(page, **choice), strict=True):
        if tag.name == "ins" and theirs:
            said.append(theirs)
            tag.next_sibling.extract()
    ((name, setting),) = choice.items()
    assert BOOK.options[name].words(setting) in said[0]
    assert [each for each in words if each in page.text] == []


def test_no_widget_opens_in_error_at_the_ends_of_every_range(site):
    limits = {name: each.limit for name, each in BOOK.options.items() if isinstance(each, NumberOption)}
    ends = [{name: getattr(limit, end) for name, limit in limits.items()} for end in ("low", "high")]
    in_error = []
    for player in players_of(site):
        where = [player.identity[part] for part in ("widget", "id", "page", "setup")]
        for rules in (*ends, {"full_hit_points": 8}):
            errors = Player(*where, storage=storage_with(**rules)).page.select(".field-error")
            in_error += [(where[:3], error.text) for error in errors]
    assert in_error == []


def test_what_the_designer_wrote_follows_nothing(tmp_path):
    (tmp_path / "faerie").mkdir()
    said = "['{{ blades.hit_points }} of them']"
    (tmp_path / "faerie/origins.yml").write_text(f"faerie-wounds: {{original: {said}, ruling: {said}}}")
    book = book_after(tmp_path, "2", {"1": {"full_hit_points": 29}})
    original, ruling = page_of(book, tmp_path, str).macros["origins"]("faerie-wounds").splitlines()[3:5]
    assert original.endswith("</span> 29 of them") and "data-figure" in ruling


def test_a_function_that_the_browser_lacks_is_refused():
    def double(rules, figure):
        return 2 * figure

    with pytest.raises(BookError, match="quoted_figures="):
        as_printed(page_of(BOOK, ROOT / "docs", str), following(double)(3))
    page = page_of(BOOK, ROOT / "docs", str)
    page.variables["double"] = following(double)
    assert "of-the-book" in page.fill("{{ double(blades.hit_points) + 1 }}")


def test_a_widget_follows_the_figure_that_its_page_gave_until_the_reader_sets_it():
    tag = built("{{ task(difficulty=blades.difficulty.Tricky) }}").select_one("rule-widget")
    task = Player("task", setup=json.loads(tag["data-setup"]), storage=storage_with(tricky_task=99))
    assert task.value("difficulty") == "99"
    assert task.friend().open(task.link()).value("difficulty") == "99"
    assert task.page.select_one('[value="difficulty=99"]').text == "Tricky"
    del task.type(difficulty=5).storage["house-rules"]
    assert task.send("show").value("difficulty") == "5"


def test_the_page_of_house_rules_lists_the_changed_first_but_moves_nothing_under_a_finger():
    player = Player("house-rules")
    before = player.all("name")
    assert player.type(untaught_adds=19).all("name") == before
    assert player.reload().all("name")[0] == "untaught_adds" != before[0]
