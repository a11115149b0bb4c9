import re
import socket
from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.test_workbench import bench_of, run, write
from tests.catalogue import catalogue
from tests.commands import copy_starter, copy_starter_and_kit, edit, rulebook
from tools.checkout import serving

RULES = "game/rules.py"
PAGE_MACROS = """
from game.tallies import tally
from macros.kit.pages import slow_figure

MACROS = {"tally": lambda page: slow_figure(page, tally)}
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


def test_serving_follows_the_language_into_python_and_the_sandbox(tmp_path, reader):
    book = copy_starter(tmp_path)
    edit(book / "mkdocs.yml", "language: en", "language: he")
    with serving(book) as (address, _):
        reader.go(address)
        expect(reader.page.locator("body")).to_have_attribute("dir", "rtl")
        edit(book / "mkdocs.yml", "language: he", "language: nl")
        expect(reader.page.locator("html")).to_have_attribute("lang", "nl")
        (book / "nl.po").write_text(catalogue(), encoding="utf-8")
        expect(reader.page.locator("article")).to_contain_text("Ж")
        roller = reader.widget("roller").ready().type(statistic=55)
        expect(roller.root).to_contain_text(re.compile("Ж.*not 55"))
        bench = bench_of(reader, f"{address}workbench/")
        assert "Жa or b" in run(write(bench, "from rules_py.core import listed; print(listed('ab'))"))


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
