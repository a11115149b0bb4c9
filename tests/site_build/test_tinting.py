"""A rule's mark and its tinted sentences say the same."""

from bs4 import BeautifulSoup

from macros.kit.pages._rule_texts import digest_of_rule, paragraphs_of_rule
from tests.player import BOOK


def test_a_rule_has_tinted_sentences_just_where_its_mark_says_so(site):
    pages = {
        page: (site / page / "index.html").read_text("utf-8")
        for page in {rule.page for rule in BOOK.rules.values()}
    }
    wrong = []
    for id, rule in BOOK.rules.items():
        text = pages[rule.page].partition(f'id="{id}"')[2].partition('<details class="origins"')[0]
        soup = BeautifulSoup(text, "lxml")
        marks = [each.text for each in soup.select(".marks .mark")]
        if marks != ["original"] and bool(soup.select("mark")) != (marks == ["original where tinted"]):
            wrong.append(id)
        assert "==" not in "".join(each.text for each in soup.select("p, li, td")), id
    assert wrong == []


def test_tinting_a_sentence_does_not_rewrite_its_rule():
    plain, tinted = "Draw **three**.\nThen stop.", "==Draw **three**.\nThen== stop."
    assert digest_of_rule(plain) == digest_of_rule(tinted) != digest_of_rule("Draw four.")
    assert paragraphs_of_rule(plain) == paragraphs_of_rule(tinted)
