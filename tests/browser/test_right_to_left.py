"""A small Arabic book, which quotes some Japanese."""

import pytest
from playwright.sync_api import expect

from macros.kit.cache import write_tree
from tests.browser.test_search import RESULTS, search
from tests.commands import made_once, rulebook

GAME = """title: المستنقع
language: ar
rolls:
  risk: {title: خاطر, rule: المستنقع#المخاطرة, total: 2d6}
"""
PAGE = """# المستنقع

## المخاطرة

ارمِ 2d6 + 1 عندما تضرب بالسَّيْف.

```widget
risk: {}
```

## 魔法

敵にダメージを与える。
"""
FROM_THE_LEFT = """({ firstChild: text }) => {
  const left = (at) => {
    const range = new Range();
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return range.getBoundingClientRect().left;
  };
  const places = [...text.data].map((_, at) => at).sort((a, b) => left(a) - left(b));
  return places.map((at) => text.data[at]).join("");
}"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    def build(folder):
        write_tree(folder / "book", {"game.yml": GAME.encode(), "index.md": PAGE.encode()})
        done = rulebook("build", folder / "book", "--site-dir", folder / "site")
        assert done.returncode == 0, done.stderr

    return made_once(tmp_path_factory, "right-to-left", build) / "site"


def test_the_page_is_mirrored_but_not_its_dice_and_the_search_reads_it(reader):
    page = reader.page
    reader.go("")
    assert page.locator("[data-roll]").evaluate(FROM_THE_LEFT) == "2d6 + 1"
    expect(page.locator("rule-widget summary").first).to_have_css("padding-left", "0px")
    expect(search(reader, "السيف").locator("mark")).to_have_text(["بالسَّيْف"])

    # While a word is being composed, the last results stay, and Enter belongs to the input method.
    page.locator('input[name="query"]').select_text()
    keyboard = reader.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "だめーじ", "selectionStart": 4, "selectionEnd": 4})
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    expect(page.locator(f"{RESULTS} mark")).to_be_visible()
    keyboard.send("Input.insertText", {"text": "ダメージ"})
    expect(page.locator(f"{RESULTS} mark")).to_have_text(["ダメージ"])
    page.keyboard.press("Enter")
    expect(page.locator("h2", has_text="魔法")).to_be_focused()
