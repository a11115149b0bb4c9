"""A note on a rule opens under its writer's house rules."""

from playwright.sync_api import expect

from tests.browser.test_playtest import NOTES, RULES
from tests.macros.features.test_notes import file_of
from tests.player import BOOK

RULE = BOOK.options["full_hit_points"].rule
PAGE = BOOK.rules[RULE].page


def test_see_the_rule_shows_the_writers_figures_and_leaves_the_designers(reader):
    reader.open(*RULES).type(full_hit_points=19)
    notes = [
        {"id": str(number), "rule": RULE, "link": f"{PAGE}#{RULE}", "house_rules": rules}
        for number, rules in enumerate(({"full_hit_points": 23}, {}))
    ]
    links = reader.move_to(*NOTES).give(file_of(*notes))("[data-replay]")
    sheet = reader.page.locator("dialog.rule-in-place")

    links.last.click()
    expect(sheet.locator("[data-writers-rules]")).to_contain_text("under the book’s rules")
    expect(sheet.locator(".differs")).to_have_count(0)
    sheet.press("Escape")

    links.first.press("Enter")
    expect(sheet.locator("[data-writers-rules]")).to_contain_text("Full hit points: 23")
    expect(sheet.locator(".differs").first).to_have_text("23")
    sheet.get_by_role("link", name="Go to its page").press("Enter")
    page = reader.page.locator(f'.leaf[data-page="{PAGE}"]')
    expect(page.locator("[data-writers-rules]")).to_contain_text("Full hit points: 23")
    expect(page.locator(".differs", has_text="23").first).to_be_visible()

    reader.go(PAGE)
    expect(page.locator(".differs", has_text="19").first).to_be_visible()
    expect(page.locator("[data-writers-rules]")).to_have_count(0)
