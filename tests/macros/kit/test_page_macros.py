"""The page macros, fed real Markdown."""

import markdown
import pytest
from bs4 import BeautifulSoup

from macros.features.book import page_of
from macros.kit.pages.for_build import fill_placeholders
from tests.commands import ROOT
from tests.player import BOOK


def built(text, url="faerie/tasks/"):
    page = page_of(BOOK, ROOT / "docs", lambda: url)
    html = markdown.markdown(page.fill(text), extensions=["admonition", "attr_list", "md_in_html"])
    return BeautifulSoup(fill_placeholders(html), "html.parser")


def test_a_rule_has_its_anchor_and_its_marks():
    page = built('{{ rule("faerie-task") }}')
    assert page.select_one("h2#faerie-task")
    assert [mark.text for mark in page.select(".mark")] == ["original where tinted"]


def test_a_widget_survives_markdown_even_in_an_admonition():
    page = built('!!! note\n\n    {{ task(title="*not* <b>bold</b>", top="KS") }}')
    assert page.select_one(".admonition > rule-widget[data-state=static] [data-card=KS]")
    assert page.select_one(".widget-title").text == "*not* <b>bold</b>"


def test_an_example_may_quote_its_result():
    call = '{% call(r) task_example("7H 6H", skill=2, difficulty=13, success=true) %}'
    assert built(call + "**{{ r.total }}**{% endcall %}").select_one(".example strong").text == "13"


def test_the_page_of_rulings_leaves_the_originals_out():
    page = built("{{ rulings() }}", "rulings/")
    assert {mark.text for mark in page.select(".mark")} == {"ruling", "addition", "house rule"}
    assert page.select_one('a[href="../faerie/magic/#faerie-mishap"]')


ROUT = """'x', title='', remarks={}, deck='KS QS JS 2H 3H 4H 5H',
  sides=[{'name': 'A', 'skill': 0}, {'name': 'B', 'mooks': 1}],
  rounds=[{'initiative': ['KS', '2H'], 'attack': ['QS', '3H'], 'damage': ['JS', '4H']}]"""


def example(arguments):
    return f"{{% call {arguments} %}}Text{{% endcall %}}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (example('task_example("7H", skill=1, difficulty=8, success=true)'), "the rules give False"),
        (example('task_example("7H", skill=2, difficulty=8, total=7)'), "cards=1, but the rules give 2"),
        (example('task_example("7H", skill=1, difficulty=8)'), "claims nothing"),
        (example('task_example("7H", skill=1, difficulty=8, totl=7)'), "It can claim: total"),
        (example('contest_example("7H", "8H", winner=0)'), "the rules give 1"),
        (
            example('spell_example("7H", skill=1, magic_level=0, verb="create", difficulty=2, mishap=none)'),
            "control 7",
        ),
        (example(f"duel_example({ROUT}, winner=1)"), "the rules give 0"),
        (example(f"duel_example({ROUT}, shows=['wound cap'])"), "give ..attack bonus., .damage bonus"),
        ('{{ ref("faerie-tusk") }}', "no rule with the id"),
        ('{{ rule("faerie-spell") }}', "belongs on the page faerie/magic/"),
        ('{{ term("wombat") }}', "no term"),
        ("{{ task(skil=3) }}", "no input “skil”"),
        ("{{ task(cap=20) }}", "cannot have 20 left"),
        ('{{ task("Not An Id") }}', "small letters"),
    ],
)
def test_a_mistake_in_a_page_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        built(text)
