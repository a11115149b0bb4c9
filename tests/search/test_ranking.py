"""What the built book's search finds, asked under Node."""

import json
import subprocess
from pathlib import Path

import pytest

from macros.kit.cache import write_tree
from site_build.finishing.html_tags import tags_in
from site_build.search import index
from tests.commands import ROOT
from tools.searching import cases_in, misses, results


@pytest.fixture
def find(site):
    def find(*queries, page=""):
        found = results(site, [(query, page) for query in queries])
        return [[result["address"] for result in each] for each in found]

    return find


def test_players_queries_land_in_the_first_three(site):
    cases = cases_in(Path(__file__).parent / "queries.yml")
    assert len(cases) > 100
    assert misses(site, cases) == {}


@pytest.mark.parametrize(
    ("first", "spellings"),
    [
        ("hogwarts/birth/#hogwarts-birth", ["muggleborn", "muggle born", "Muggle-born", "muggle\u2011borns"]),
        ("hogwarts/advantages/#entry-giants-blood", ["Giant's blood", "giant’s blood", "GIANTS BLOOD"]),
        ("faerie/manoeuvres/#manoeuvres", ["manoeuvres", "maneuver", "manœuvre", "maneuvering", "manoeuv"]),
        ("faerie/magic/#faerie-mishap", ["mishap", "mishpa", "msihap", "misap", "mishapp", "mushap "]),
        ("faerie/character/#entry-second-sight", ["second sight", "secondsight", "what is second sight?"]),
    ],
)
def test_every_way_of_writing_a_word_finds_the_same(find, first, spellings):
    assert [found[:1] for found in find(*spellings)] == [[first]] * len(spellings)


def test_a_doubled_l_is_the_same_word(find):
    plain, *others = find("duel ", "duelling ", "dueling ", page="faerie/")
    assert others == [plain, plain]


@pytest.mark.parametrize("game", ["faerie/", "hogwarts/"])
def test_the_game_being_read_comes_first(find, game):
    found = find("difficulty", "spell", "flaw", "hp", "quick reference", "character sheet", page=game)
    assert [each[0] for each in found if not each[0].startswith(game)] == []


@pytest.mark.parametrize(("game", "folder"), [("Hogwarts", "hogwarts/"), ("Titania’s Blades", "faerie/")])
def test_on_a_page_of_no_game_the_one_last_read_comes_first(site, game, folder):
    queries = ("difficulty", "spell", "flaw", "hp", "how much damage do I do")
    found = results(site, [(query, page, game) for query in queries for page in ("", "table/")])
    assert [each[0]["address"] for each in found if not each[0]["address"].startswith(folder)] == []
    shared, elsewhere = results(site, [("house rules", "", game), ("spell", "faerie/", game)])
    assert (shared[0]["address"][:9], elsewhere[0]["address"][:7]) == ("playtest/", "faerie/")


def test_a_game_that_has_left_the_book_puts_none_first(site):
    found, as_at_first = results(site, [("spell", "", "Chess"), ("spell", "")])
    assert found == as_at_first


def test_a_better_match_in_the_other_game_yields_to_an_answer_in_this(find):
    found = find("what DC should i set", "setting difficulties", page="hogwarts/")
    assert [each[:2] for each in found if any(one.startswith("faerie/") for one in each[:2])] == []


def test_the_number_of_a_step_is_not_taken_for_a_sentence():
    script = """import { excerpt } from "./site_build/web/scripts/search_excerpt.js";
        console.log(excerpt(process.argv[1], new Map([["round", 1]])).join(""));"""
    text = "Fight in rounds.\n1. Draw a card. Then play it."
    shown = subprocess.check_output(
        ["node", "--input-type=module", "--eval", script, text], cwd=ROOT, text=True
    )
    assert shown.strip() == "Fight in rounds. 1. Draw a card."


def test_the_other_game_is_still_found(find):
    assert find("mooks", page="hogwarts/")[0][0].startswith("faerie/mooks/")


def test_a_rule_comes_before_advice_adventures_and_rulings(find):
    (found,) = find("mishap")
    in_order = (
        "faerie/magic/#faerie-mishap",
        "faerie/running/#turning-a-mishap-into-story",
        "rulings/#on-faerie-mishap",
    )
    assert [address for address in found if address in in_order] == list(in_order)
    (found,) = find("iron pin damage", page="faerie/")
    pages = [address.partition("#")[0] for address in found]
    assert pages.index("faerie/wounds/") < pages.index("faerie/starter/")


def test_a_rule_comes_before_the_original_game(find):
    found = find("hit points", "initiative", "mishap", "mooks", page="faerie/")
    found += find("youth", "statistics", "houses", page="hogwarts/")
    assert [address for each in found for address in each[:3] if "/original/" in address] == []
    assert find("original rules", page="hogwarts/")[0][0].startswith("hogwarts/original/")


def test_the_manual_is_found_only_from_within_it(find):
    assert not [address for address in find("widget")[0] if address.startswith("manual/")]
    assert find("widget", page="manual/tutorial/")[0][0].startswith("manual/")


def test_the_manual_moves_no_result_of_a_players(site, tmp_path):
    held = json.loads((site / index.ADDRESS).read_bytes())
    for place, lengths in zip(held["places"], held["lengths"], strict=True):
        lengths[:] = [each * 50 for each in lengths] if place[0].startswith("manual/") else lengths
    (script,) = site.glob("assets/book/search-*.js")
    write_tree(
        tmp_path,
        {index.ADDRESS: json.dumps(held).encode(), f"assets/book/{script.name}": script.read_bytes()},
    )
    asked = [("7-9 result", ""), ("roll the dice at the table", "hogwarts/")]
    assert results(tmp_path, asked) == results(site, asked)


def test_a_word_that_only_the_manual_has_is_taken_for_a_slip(find):
    assert find("worker ", page="manual/tutorial/")[0][0].startswith("manual/")
    assert set(find("worker ")[0]) & set(find("worked ")[0])


def test_a_result_has_its_game_and_the_sentence_that_matched(site):
    ((result, *_),) = results(site, [("birdcages", "")])
    assert (result["game"], result["page"], result["title"]) == (
        "Titania’s Blades",
        "Wounds",
        ["Getting better"],
    )
    before, word, _ = result["sentence"]
    assert (before[:17], word) == ("If you passed out", "birdcage")


def test_odd_queries_are_answered(find):
    nothing = ["", "  ", "?!", "((*", "zzqzzq", "x" * 200, "呪文", "__proto__"]
    assert find(*nothing) == [[]] * len(nothing)
    assert all(find("the", "constructor spell", "spell " * 40))


def test_every_place_is_on_its_page_and_no_widget_is_indexed(site):
    text = (site / index.ADDRESS).read_text(encoding="utf-8")
    places = [place[:2] for place in json.loads(text)["places"]]
    ids = {page: tags_in((site / page / "index.html").read_text(encoding="utf-8")).ids for page, _ in places}
    assert [(page, anchor) for page, anchor in places if anchor not in ids[page]] == []
    assert "Cast again" in (site / "faerie/magic/index.html").read_text(encoding="utf-8")
    assert "Cast again" not in text
