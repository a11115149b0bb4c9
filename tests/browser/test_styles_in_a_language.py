"""What the styles do with another language's words, on a phone."""

import pytest

from tests.commands import ROOT

LEFT_OF_EACH_LETTER = """part => [...part.textContent].map((_, place) => {
  const range = new Range();
  range.setStart(part.firstChild, place);
  range.setEnd(part.firstChild, place + 1);
  return range.getBoundingClientRect().left;
})"""


@pytest.fixture
def drawn(browser):
    page = browser.new_page()

    def drawn(style, html):
        page.set_content(html)
        page.add_style_tag(path=ROOT / "site_build/web/styles" / style)
        return page

    yield drawn
    page.close()


@pytest.mark.parametrize(("dice", "from_the_left"), [("1ק8", "8ק1"), ("2d6+1", "2d6+1")])
def test_dice_read_the_way_that_their_letter_does(drawn, dice, from_the_left):
    page = drawn("languages.css", f'<p dir="rtl">גלגל <span data-roll>{dice}</span> נזק</p>')
    lefts = page.locator("[data-roll]").evaluate(LEFT_OF_EACH_LETTER)
    assert "".join(letter for _, letter in sorted(zip(lefts, dice, strict=True))) == from_the_left


def test_a_box_on_a_narrow_sheet_widens_for_a_long_word(drawn):
    boxes = '<p class="sheet-score"><span class="label">Widerstandsfähigkeit</span></p>' * 3
    sheet = f'<div class="sheet plain" style="width:300px"><div class="sheet-scores">{boxes}</div></div>'
    page = drawn("plain_sheet.css", f'<div class="md-typeset"><div class="leaf">{sheet}</div></div>')
    lefts = page.locator(".label").first.evaluate(LEFT_OF_EACH_LETTER)
    assert lefts == sorted(lefts)
