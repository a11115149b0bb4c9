"""Emblems, drawings and handouts."""

import markdown
import pytest
from bs4 import BeautifulSoup

from macros.features.book import page_of
from macros.kit import BookError
from macros.kit.pages.for_build import digest_of_rule, fill_placeholders
from site_build.art import emblems_file, icon_set
from site_build.art.placing import EmblemPlacer
from site_build.errors import BuildError
from site_build.finishing import notices
from site_build.html_reading import read_through
from tests.commands import ROOT
from tests.player import BOOK

TOWN = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 360 120">
<title>The town.</title><desc>One street.</desc><svg data-emblem="anchor" width="48" height="48"/></svg>"""


def built(folder, text, listed=""):
    (folder / "emblems.yml").write_text(listed, encoding="utf-8")
    filled = page_of(BOOK, folder, lambda: "rules/").fill(text)
    html = fill_placeholders(
        markdown.markdown(filled, extensions=["def_list", "md_in_html", "smarty", "tables"])
    )
    return BeautifulSoup(
        read_through(html, EmblemPlacer("rules/", emblems_file.read(folder, ""), "rules.md")), "html.parser"
    )


def shows(svg, icon):
    return svg.path["d"] in icon_set.shapes_of(icon, "")


@pytest.mark.parametrize(
    ("text", "holder"),
    [
        ("## Cook's mate", "h2"),
        ("Cook's mate\n:   Peels.", "dt"),
        ('<div class="entry"><p><strong>Cook’s mate</strong> <b>3</b></p></div>', ".entry"),
        ("| Who | Does |\n| - | - |\n| **Cook's mate** | **Cook's mate** |", "td:first-child"),
    ],
)
def test_one_line_gives_a_name_its_emblem(tmp_path, text, holder):
    page = built(
        tmp_path, f"{text}\n\n## Cook\n\nA **Cook's mate**.", "names:\n  Cook's mate: anchor\n  Gone: key"
    )
    (emblem,) = page.select("svg")
    assert emblem.parent is page.select_one(holder)
    assert (emblem["aria-hidden"], shows(emblem, "anchor")) == ("true", True)


def test_a_chapter_has_its_own_and_a_widget_has_none(tmp_path):
    text = "# Rules\n\n<rule-widget><h3>Cook</h3></rule-widget>"
    (emblem,) = built(tmp_path, text, "chapters: {index: key, rules: anchor}\nnames: {Cook: key}").select(
        "svg"
    )
    assert (emblem.parent.name, shows(emblem, "anchor")) == ("h1", True)


def test_only_a_page_called_index_has_its_folders_address(tmp_path):
    (tmp_path / "emblems.yml").write_text("chapters: {index: key, gear/index: key, gear-index: anchor}")
    assert emblems_file.read(tmp_path, "").chapters == {"": "key", "gear/": "key", "gear-index/": "anchor"}


@pytest.mark.parametrize(
    ("text", "listed", "said"),
    [
        (
            "",
            "names:\n  Unused: ancor",
            "emblems.yml: there is no emblem called 'ancor'. The nearest are: anchor",
        ),
        ('{{ emblem("ancor") }}', "", "rules.md: there is no emblem called 'ancor'"),
        ("", "Cook: anchor", "should hold `chapters:`, `names:` or both"),
        ("", "names: [anchor]", "put lines of `name: icon`"),
    ],
)
def test_a_mistake_stops_the_build_and_names_its_file(tmp_path, text, listed, said):
    with pytest.raises(BuildError, match=said):
        built(tmp_path, text, listed)


def test_a_drawing_is_inlined_with_its_emblems_and_its_words(tmp_path):
    (tmp_path / "town.svg").write_text(TOWN)
    figure = built(tmp_path, '{{ drawing("town.svg") }}').figure
    assert (figure.svg["role"], figure.svg["aria-label"], figure.text.strip()) == (
        "img",
        "One street.",
        "The town.",
    )
    assert shows(figure.svg.svg, "anchor")
    (tmp_path / "town.svg").write_text(TOWN.replace("One street.", ""))
    with pytest.raises(BookError, match="<desc>"):
        built(tmp_path, '{{ drawing("town.svg") }}')


def test_a_handout_keeps_the_game_masters_note_outside_the_cut(tmp_path):
    text = (
        '{% call handout("ticket", "Ferry", icon="anchor", when="At dusk.") %}\n**One** way.\n{% endcall %}'
    )
    cut = (page := built(tmp_path, text)).select_one(".handout-cut")
    assert (cut.text.split(), cut.strong.text, shows(cut.svg, "anchor")) == (
        ["Ferry", "One", "way."],
        "One",
        True,
    )
    assert "At dusk." in page.text
    with pytest.raises(BookError, match="letter, ticket"):
        built(tmp_path, text.replace("ticket", "poster"))


def test_art_does_not_change_a_rules_digest():
    page = page_of(BOOK, ROOT / "docs", str)
    illustrated = page.fill('Draw {{ emblem("key") }} a card. {{ drawing("faerie/art/tallows.svg") }}')
    assert digest_of_rule(illustrated) == digest_of_rule("Draw a card.")


def test_the_artists_are_credited_only_by_a_book_that_has_emblems(site):
    assert "Delapouite" in (site / "notices.txt").read_text(encoding="utf-8")
    assert "game-icons" not in notices.text("A Book", [], [], has_emblems=False)


@pytest.mark.parametrize("page", ["faerie/starter", "hogwarts/adventure"])
def test_each_first_adventure_is_illustrated(site, page):
    built = BeautifulSoup((site / page / "index.html").read_bytes(), "html.parser")
    for part in ("h1 > .emblem", "dt > .emblem", ".drawing [data-emblem]", ".handout .emblem"):
        assert built.select(f"{part} > path")
