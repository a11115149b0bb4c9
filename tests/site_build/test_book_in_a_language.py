"""Readers are given the book's language, and the author is told everything in English."""

import json
import re

import pytest
from markdown import markdown
from mkdocs.config import load_config

from macros.kit.testing import Player
from rules_py.core import in_figures, listed, speaking
from site_build.books import language_in, menus_for, open_book_in
from site_build.errors import BuildError
from site_build.folder.reading import Reading
from site_build.folder.site import Site
from site_build.folder.source import source_at
from site_build.languages.catalogues import language_of
from site_build.languages.markdown_words import with_markdowns_words
from site_build.languages.messages import kits_messages
from site_build.languages.remarks import remarks_on
from site_build.mkdocs_settings import add_extensions
from site_build.runtime import bytecode
from tests.catalogue import catalogue
from tests.commands import ROOT, edit, rulebook
from tests.folder_book import write_folder

GAME = """\
language: nl-BE
rolls:
  move:
    title: Zet
    inputs: {stat: {label: Waarde, is: 1, between: [-1, 3]}}
    total: 2d6 + stat
    bands: [{name: Raak, when: total >= 7, success: true}, {name: Mis}]
"""
PAGE = "# Eb\n\n> [!tip]\n> Een.\n\n> [!note] Note\n> Twee.\n\n`dice: [[Nergens#^x]]`\n"


@pytest.fixture
def book(tmp_path):
    return write_folder(tmp_path / "book", {"index.md": PAGE, "game.yml": GAME, "nl.po": catalogue()})


def test_a_folder_is_drawn_in_its_language_and_follows_an_edit_to_that(book, tmp_path):
    site = Site(reading := Reading(source_at(book)), tmp_path / "site", None)

    def published():
        reading.read()
        site.update()
        site.writers["make-a-roll/index.html"]()
        site.writers["index.html"]()
        [rules] = site.site_dir.glob("assets/book/rules-*.bin")
        sent = bytecode.unpacked(rules.read_bytes()).get("language.json", b"").decode()
        return [*((site.site_dir / it).read_text() for it in ("index.html", "make-a-roll/index.html")), sent]

    front, added, sent = published()
    assert re.findall('admonition-title">([^<]*)', front) == ["ЖTip", "Note"]
    assert all(
        words in front for words in ('<html lang="nl"', "ЖMake a roll", "ЖSwitch to dark", "Navigatie")
    )
    assert "Ж" in added.partition("<rule-widget")[2].partition("</rule-widget")[0]
    assert "ЖWent back to the example." in sent and "Switch to dark" not in sent
    assert json.loads((site.site_dir / "manifest.webmanifest").read_bytes())["lang"] == "nl"
    [problem] = site.problems()
    assert "Nergens" in problem.words and "Ж" not in problem.words

    (book / "nl.po").write_text(catalogue("Щ"), encoding="utf-8")
    assert all("Щ" in each and "Ж" not in each for each in published())
    edit(book / "game.yml", "nl-BE", "Arabic")
    front, added, _ = published()
    assert '<body dir="rtl"' in front and "Щ" not in front + added
    assert {each.file for each in site.problems()} == {"index.md", "nl.po", "ar.po"}


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        ("index.md", "# Eb", "```widget\nmove: {stat: 9}\n```", "index.md, line 2: .*not 9"),
        ("index.md", "# Eb", "```widget\nmoev\n```", "no widget called “moev”"),
        ("game.yml", "2d6 + stat", "2d6 + stta", "game.yml, line 6: .*stta"),
        ("game.yml", "2d6 + stat", "2000d6", "game.yml, line 6"),
        ("game.yml", "rolls:", "dice: {plus: most}\nrolls:", "game.yml, line 2: .*most"),
    ],
)
def test_a_mistake_in_a_folder_is_told_in_english(book, file, old, new, told):
    (reading := Reading(source_at(book))).read()
    edit(book / file, old, new)
    reading.refresh([book / file])
    with pytest.raises(BuildError, match=told) as raised:
        reading.read()
    assert "Ж" not in raised.value.message


def test_a_menu_is_sorted_and_titled_as_its_language_would_have_it(tmp_path):
    names = ["préface", "école-de-magie", "fables", "œufs", "oiseaux", "zones", "annexe"]
    (reading := Reading(source_at(write_folder(tmp_path, {f"{name}.md": "Texte." for name in names})))).read()
    titles = [each.title for each in reading.menu.front.children]
    assert titles == ["Préface", "École de Magie", "Fables", "Œufs", "Oiseaux", "Zones", "Annexe"]


def test_the_manuals_examples_do_what_it_says(tmp_path):
    page = (ROOT / "docs/manual/language.md").read_text(encoding="utf-8")
    for code, text in zip(("de", "it"), re.findall(r"(?s)```po\n(.*?)```", page), strict=True):
        write_folder(tmp_path, {f"{code}.po": text})
        assert [words for _, line, words in remarks_on(code, tmp_path) if line] == []
    exec(re.findall(r"(?s)```python\n(.*?)```", page)[0], names := {})
    with speaking(language_of("fr", tmp_path)._replace(messages={"{most} and {last}": ["{most} et {last}"]})):
        assert f'"{names["haul"](0, ["Ana", "Luc"])}"' in page


def test_a_command_prints_english(book):
    (book / "broken.json").write_text("{")
    for arguments, printed in (
        (["simulate", book, "--sweep", "move-stat=0..1"], "Raak"),
        (["simulate", book, "--set", "move-stat=9"], "not 9"),
        (["notes", book, book / "broken.json"], "cannot be read"),
    ):
        done = rulebook(*arguments)
        assert printed in done.stdout + done.stderr and "Ж" not in done.stdout + done.stderr


def test_the_command_lists_the_phrases_once(book):
    (book / "nl.po").unlink()
    assert f"Added {len(kits_messages())} phrases to {book / 'nl.po'}" in rulebook("translate", book).stdout
    assert "has every phrase already" in rulebook("translate", cwd=book).stdout


@pytest.fixture
def with_python(starter):
    edit(starter / "mkdocs.yml", "language: en", "language: nl_BE")
    (starter / "nl.po").write_text(catalogue(), encoding="utf-8")
    return starter


def test_an_authors_tests_speak_the_books_language(with_python):
    assert "Ж" in Player(open_book_in(with_python), "roller").text()


def test_a_country_has_its_own_figures_and_its_languages_menus(starter):
    edit(starter / "mkdocs.yml", "language: en", "language: es-MX")
    with speaking(language_of(code := language_in(starter), starter)):
        assert (menus_for(code, None), in_figures(0.5, 1)) == ("es", "0.5")


@pytest.mark.parametrize(
    ("last", "joined"),
    [
        ("and", ["e Inteligencia", "e Íñigo", "e «hijo»", "y hielo", "y Oro"]),
        ("or", ["u ocho", "u Hombre", "u 80", "u 11", "o 110", "o 18", "o Ira"]),
    ],
)
def test_spanish_joins_a_list_by_the_sound_of_its_last_word(tmp_path, last, joined):
    with speaking(language_of("es", tmp_path)):
        assert [listed(["A", each[2:]], last)[2:] for each in joined] == joined


def test_a_mistake_in_a_pages_macros_is_told_once_and_in_english(with_python):
    with (with_python / "docs/characters.md").open("a") as page:
        page.write("\n{{ roller(statistic=-55) }}\n")
    done = rulebook("build", cwd=with_python)
    assert len(re.findall(r"characters.md, line \d+: .*55", done.stderr)) == 1
    assert "1 to mend" in done.stderr and "Ж" not in done.stderr


def test_what_markdown_adds_to_a_page_follows_the_language(with_python):
    edit(with_python / "nl.po", 'msgstr "Ж“{text}”"', 'msgstr "„{text}“"')
    config = load_config(str(with_python / "mkdocs.yml"), markdown_extensions=["smarty"])
    with speaking(language_of("nl", with_python)):
        add_extensions(config)
        page = '!!! tip\n    Zeg "ja"[^1].\n\n[^1]: Of nee.'
        html = markdown(page, extensions=config.markdown_extensions, extension_configs=config.mdx_configs)
        html = with_markdowns_words(html, page)
    assert all(words in html for words in (">ЖTip<", "„ja“", 'title="ЖJump back to footnote 1'))
