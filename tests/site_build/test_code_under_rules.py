import inspect
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from macros.features.book import page_of
from macros.features.checking import check_game
from macros.features.workbench.code_folds import with_code_folds
from macros.kit import BookError, Rule
from macros.kit.pages.for_build import fill_placeholders
from rules_py.faerie import magic
from tests.macros.test_as_python import last_value
from tests.player import BOOK, read_link


def page_at(site, address):
    return BeautifulSoup((site / address / "index.html").read_text(encoding="utf-8"), "html.parser")


def test_each_rule_has_one_closed_fold_beneath_it(site):
    for address in {rule.page for rule in BOOK.rules.values()}:
        page = page_at(site, address)
        assert [fold["data-code"] for fold in page.select("details[data-code]:not([open])")] == [
            heading["id"] for heading in page.select(".rule[id]")
        ]
        for fold in page.select("[data-code]"):
            assert fold.find_previous(class_="rule", id=True)["id"] == fold["data-code"]
            assert ("only advice" in fold.text) == BOOK.rules[fold["data-code"]].advice


def test_it_is_the_source_highlighted(site):
    fold = page_at(site, "faerie/magic/").select_one("[data-code=faerie-mishap]")
    assert inspect.getsource(magic.mishap) in fold.text
    assert fold.select_one(".k").text == "def"


def test_with_no_origins_a_fold_goes_where_its_rule_ends():
    text = "## A { #faerie-task .rule }\n```\n## code\n```\n### Within\n## Next\n"
    text += "### B { #faerie-spell .rule }\nend"
    folded = fill_placeholders(with_code_folds(page_of(BOOK, "docs", str), text))
    places = [
        folded.index(each)
        for each in ("Within", 'code="faerie-task"', "## Next", "\nend", 'code="faerie-spell"')
    ]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("code", "says"),
    [((), "or else advice=True"), (magic.mishap, "needs a tuple"), ((len,), "has no Python source")],
)
def test_a_rule_without_its_code_stops_the_build(code, says):
    game = BOOK.games["faerie"]
    with pytest.raises(BookError, match=f"faerie-mishap.*{says}"):
        check_game(BOOK, replace(game, rules={**game.rules, "faerie-mishap": Rule("Mishaps", "", code)}))


def test_only_the_workbench_allows_a_script_from_data(site):
    looser = [
        path.parent.relative_to(site).as_posix()
        for path in site.rglob("*.html")
        if "data:" in path.read_text(encoding="utf-8").partition("script-src")[2].partition(";")[0]
    ]
    assert looser == ["playtest/workbench"]


def test_every_worked_example_opens_as_a_program_that_gives_its_figures(site):
    pages = (page_at(site, path.parent) for game in BOOK.games for path in (site / game).rglob("index.html"))
    examples = [
        each
        for page in pages
        for each in page.select(".example")
        if each.select(".as-python, svg") and not each.select(".account")
    ]
    assert len(examples) > 5
    for example in examples:
        result = last_value(read_link(example.select_one(".as-python a")["href"]).inputs["code"])
        figures = getattr(result, "values", None) or getattr(result, "totals", None) or [result.total]
        assert str(max(figures)) in example.text
