"""Figures under a reader's house rules, and what readers meet when one becomes the book's."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import faults
from tests.browser.test_duelling import DUEL, fight
from tests.commands import made_once, rulebook
from tests.figures import in_the_book
from tools.checkout import copy_checkout, set_figure

WOUNDS, RULES = "faerie/wounds/", "playtest/house-rules/"
FULL = in_the_book["full_hit_points"]
FEWER = FULL - 3


@pytest.fixture(scope="session")
def released(tmp_path_factory, site):
    """A copy of the book in which faeries have fewer hit points, released and built."""

    def make(folder):
        set_figure(copy_checkout(folder), "full_hit_points", FEWER)
        for command in (("release", "9.0.0"), ("build",)):
            done = rulebook(*command, cwd=folder)
            assert done.returncode == 0, done.stderr

    return made_once(tmp_path_factory, "released", make) / "site"


def test_a_figure_is_changed_from_its_rule_and_the_prose_follows_in_every_tab(reader):
    reader.open(WOUNDS, "task")
    other = reader.new_tab()
    other.open(WOUNDS, "task")
    examples = other.page.locator(".example > p:not(.keeps)").all_inner_texts()

    link = reader.page.locator("a[href*='full_hit_points']").first
    link.locator("xpath=ancestor::details/summary").click()
    link.click()
    rules = reader.widget("house-rules").ready()
    expect(rules("[name=full_hit_points]")).to_be_in_viewport()
    rules.type(full_hit_points=FEWER)

    marked = other.page.locator("span.differs").first
    expect(marked).to_have_text(str(FEWER))
    expect(marked).to_have_attribute("title", f"Your house rules. In the book: {FULL}")
    expect(other.page.locator(".example .keeps").first).to_be_visible()
    assert other.page.locator(".example > p:not(.keeps)").all_inner_texts() == examples
    assert faults(other.page) == []

    rules.type(full_hit_points=FULL)
    expect(other.page.locator("span.differs, .example .keeps")).to_have_count(0)


def test_after_a_release_readers_see_what_changed_and_their_duels_as_they_were(new_reader, host, released):
    host.max_age = 0
    readers, duels = [new_reader(), new_reader()], []
    readers[1].open(RULES, "house-rules").type(full_hit_points=FEWER)
    for reader in readers:
        reader.open(WOUNDS, "task")
        duel = fight(reader.open(DUEL, "duel"), turns=8)
        duels.append((duel.link(), duel(".account").all_text_contents(), duel.all("data-remaining")))

    host.sites = dict.fromkeys(host.sites, released)
    for reader, (link, story, remaining) in zip(readers, duels, strict=True):
        tab = reader.new_tab()
        duel = tab.open(link, "duel")
        assert (duel(".account").all_text_contents(), duel.all("data-remaining")) == (story, remaining)
        assert duel.all("data-notice") == ["info"]
        expect(tab.page.locator("#messages")).to_contain_text(
            re.compile("Changed since you last read: .*wounds")
        )

        tab.page.get_by_role("button", name="See the errata").click()
        change = tab.widget("errata").ready()("[data-figure-change=full_hit_points]")
        assert (change.locator("del").inner_text(), change.locator("ins").inner_text()) == (
            str(FULL),
            str(FEWER),
        )

        tab.open(WOUNDS, "task")
        expect(tab.page.locator("[data-changed-rule=faerie-wounds]")).to_be_visible()
        expect(tab.page.locator("span.differs")).to_have_count(0)
        tab.page.reload()
        tab.widget("task").ready()
        expect(tab.page.locator("[data-changed-rule=faerie-wounds]")).to_have_count(0)
