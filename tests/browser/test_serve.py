import socket
from uuid import uuid4

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.commands import copy_starter, copy_starter_and_kit, edit, rulebook
from tools.checkout import serving

RULES = "game/rules.py"
PAGE_MACROS = """
from game.tallies import tally
from macros.kit.pages import slow_figure

MACROS = {"tally": lambda page: slow_figure(page, tally)}
"""
NOTING_MACROS = """
def noted(page):
    with open("drawn", "a") as file:
        print(page.url or "index", file=file)
    return ""

MACROS = {"noted": noted}
"""
# Code that no cache has seen, and that waits for the test.
HELD_TALLY = f"""
import time
from pathlib import Path

def tally():
    while not Path("go").exists():
        time.sleep(0.05)
    return 42 or {uuid4().hex!r}
"""


def test_serving_follows_the_text_the_templates_and_the_rules(tmp_path, reader):
    book = copy_starter_and_kit(tmp_path)
    article, mistakes = reader.page.locator("article"), reader.page.locator("[data-mistakes] li")
    with serving(book) as (address, says):
        roller = reader.open(address, "roller")

        edit(book / "docs/index.md", "total=8", "total=9")
        edit(book / "docs/table.md", "\n# ", "\n{{ missing }}\n\n# ")
        says("index.md")
        says("table.md")
        expect(mistakes).to_contain_text(["index.md, line", "'missing' is undefined"])
        expect(article).to_contain_text("If a friend helps")
        edit(book / "docs/table.md", "{{ missing }}\n\n", "")
        edit(book / "docs/index.md", 'total=9, band="costly") %}', 'total=8, band="costly") %}Alas! ')
        expect(article).to_contain_text("Alas!")
        expect(mistakes).to_have_count(0)

        edit(book / "macros/features/roller/templates/roller.html", "Roll again", "Throw again")
        edit(book / "rules_py/core/_limits.py", "runs from", "<only> runs from")
        edit(book / RULES, '"clean_at", 10', '"clean_at", 12')
        expect(article).to_contain_text("12 or more")
        roller.ready().type(statistic=16)
        expect(roller(".field-error")).to_contain_text("A statistic <only> runs from")
        expect(roller("[data-action=draw]")).to_have_text("Throw again")

        edit(book / RULES, "HELP = ", "HELP = = ")
        expect(mistakes).to_contain_text([f"{RULES}, line"])
        edit(book / RULES, "HELP = = ", "HELP = ")
        expect(mistakes).to_have_count(0)

        (book / "docs/stray.md").write_text("# Stray\n")
        expect(mistakes).to_contain_text(["stray.md"])
        (book / "docs/stray.md").write_text("---\ntitle: a: b\n---\n")  # which stops it before any page
        expect(reader.page.locator("[data-mistakes]")).to_contain_text("the front matter is not valid YAML")
        (book / "docs/stray.md").unlink()
        expect(article).to_contain_text("Alas!")


def test_an_edit_draws_only_the_pages_that_it_touches_and_the_preview_is_what_is_built(tmp_path, reader):
    book = copy_starter(tmp_path)
    (book / "game/pages.py").write_text(NOTING_MACROS)
    edit(book / "game/__init__.py", "    character=", '    page_macros="game.pages:MACROS",\n    character=')
    edit(book / "mkdocs.yml", '"*.yml"', '"*.yml\\npart.md"')
    (book / "docs/part.md").write_text("A part.")
    for name in ("index", "table", "characters"):
        edit(book / f"docs/{name}.md", "\n# ", "\n{{ noted() }}\n\n# ")
    edit(book / "docs/table.md", "{{ noted() }}", '{{ noted() }}{% include "part.md" %}')
    article, mistakes = reader.page.locator("article"), reader.page.locator("[data-mistakes] li")
    with serving(book) as (address, _):
        reader.go(address)
        (book / "drawn").unlink()
        (book / "docs/~$index.md").write_bytes(b"\xff")
        edit(book / "docs/characters.md", "\n# ", "\n# Our ")
        expect(reader.page.locator(".md-footer__link--next")).to_contain_text("Our ")
        assert "index" not in (book / "drawn").read_text()

        edit(book / "docs/index.md", "something risky", "[something](characters.md#gone) foolhardy")
        expect(mistakes).to_contain_text(["that page has no 'gone'"])
        edit(book / "docs/characters.md", "\n# ", "\nGone\n{ #gone }\n\n# ")
        expect(mistakes).to_have_count(0)
        edit(book / "docs/characters.md", "\nGone\n{ #gone }\n", "")
        edit(book / "docs/index.md", "#gone", "")
        reader.page.locator("[data-action=search]").click()
        reader.page.locator("dialog.search input").fill("foolhardy")
        expect(reader.page.locator("dialog.search li")).to_contain_text(["The roll"])

        reader.go(address + "table/")
        (book / "docs/part.md").write_text("Another part.")
        expect(article).to_contain_text("Another part.")
        reader.go(address + "characters/")
        edit(book / "docs/cast.yml", "name: Wick", "name: Taper")
        expect(article).to_contain_text("Taper")
        edit(book / "game/__init__.py", "look=Look(", 'look=Look(styles=("own.css",),')
        for size in ("31px", "32px"):
            (book / "game/own.css").write_text(f"article {{ font-size: {size} !important }}")
            expect(article).to_have_css("font-size", size)

        part = reader.context.request.get(f"{address}assets/icon.svg", headers={"Range": "bytes=1-3"})
        assert (part.status, part.text()) == (206, "svg")

        assert rulebook("build", cwd=book).returncode == 0
        for page in ("", "characters/", "table/", "errata/"):
            served = reader.context.request.get(address + page).text()
            assert text_of(served) == text_of((book / "site" / page / "index.html").read_text("utf-8"))


def text_of(html):
    return BeautifulSoup(html, "lxml").body.get_text().split()


def test_simulated_figures_are_marked_as_stale_until_they_catch_up(tmp_path, reader):
    book = copy_starter(tmp_path)
    (book / "game/pages.py").write_text(PAGE_MACROS)
    (book / "game/tallies.py").write_text("def tally():\n    return 41\n")
    edit(book / "game/__init__.py", "    character=", '    page_macros="game.pages:MACROS",\n    character=')
    edit(book / "docs/errata.md", "{{ errata() }}", "The tally is {{ tally() }}.\n\n{{ errata() }}")
    article, stale = reader.page.locator("article"), reader.page.locator("[data-stale]")
    with serving(book) as (address, says):
        reader.go(address + "errata/")
        expect(article).to_contain_text("The tally is 41.")

        (book / "game/tallies.py").write_text(HELD_TALLY)
        says("The simulated figures are stale")
        expect(stale).to_be_visible()
        expect(article).to_contain_text("The tally is 41.")

        (book / "go").touch()
        expect(article).to_contain_text("The tally is 42.")
        expect(stale).to_have_count(0)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = rulebook("serve", "--port", taken.getsockname()[1], cwd=copy_starter(tmp_path), timeout=120)
    assert done.returncode == 1
    assert "Choose another with --port" in done.stderr
