"""The plain builder and sheet, in a book whose characters are rolled."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import faults
from tests.browser.test_characters import printed
from tests.commands import ROOT, made_once, rulebook


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    def build(folder):
        shutil.copytree(ROOT / "tests/cases/rolled_book", folder, dirs_exist_ok=True)
        done = rulebook("build", cwd=folder)
        assert done.returncode == 0, done.stderr

    return made_once(tmp_path_factory, "rolled-book", build) / "site"


def pages(reader):
    return [len(printed(reader.page, paper)) for paper in ("A4", "Letter")]


def test_one_press_rolls_a_character_and_one_more_prints_a_single_page(reader):
    builder = reader.open("delvers/", "delvers-builder").press("roll-all")
    expect(builder("[data-legal]")).to_be_visible()
    assert reader.page.evaluate("document.documentElement.scrollWidth") == 360

    reader.page.evaluate("void (window.print = () => (window.printing = true))")
    expect(builder('[data-action="print"]').first).to_be_in_viewport()
    builder.press("print")
    assert reader.page.evaluate("printing")
    (page,) = printed(reader.page, "Letter")
    assert "Torch (3 uses)" in page and "Roll" not in page

    builder.type(name="Zed").settled()  # so that Undo no longer lies over a button
    assert faults(reader.page) == []

    rolled = json.loads(builder.download("export"))
    # The last would need type too small to read, so it runs on.
    for entries, sentences, length in ((10, 20, 1), (30, 5, 1), (60, 99, 2)):
        pack = [f"A thing with a name of some length, number {number} (4 uses)" for number in range(entries)]
        builder.give(json.dumps(rolled | {"pack": pack, "past": "Tall and thin. " * sentences}))
        expect(builder("[data-filled]")).to_have_text(f"{entries} of 10")
        assert pages(reader) == [length, length]

    for game in ("delvers", "crew"):
        reader.go(f"{game}/sheet/")
        assert reader.page.evaluate("document.documentElement.scrollWidth") == 360
        assert pages(reader) == [1, 1]
