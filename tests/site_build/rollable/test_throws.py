import re
from html import unescape
from random import Random

import pytest
from lxml import etree

from rules_py.core import Dice, RuleError
from site_build.rollable.dialect import Dialect, read_dialect
from site_build.rollable.prose import throws_in
from site_build.rollable.throws import with_throws

ENGLISH = Dialect()


def bracketed(text, dialect=ENGLISH):
    """Each throw as [its words], then =its notation if that differs, and ? if it has no total."""
    for found in reversed(throws_in(text, dialect)):
        words = text[found.start : found.end]
        notation = "" if str(found.notation) == words.replace(" ", "") else f"={found.notation}"
        text = f"{text[: found.start]}[{words}{notation}{'' if found.has_total else '?'}]{text[found.end :]}"
    return text


def plain(expected):
    return re.sub(r"\[([^=?\]]*)[^\]]*\]", r"\1", expected)


PROSE = """\
Roll [2d6 + 1], [2D6=2d6], [d%], [d00=d%], [4dF], [d66], [d1000] or [4d6kh3].
What went wrong? Roll [1d6]:
[1d6 × 10=1d6*10] gp, [3d6x10=3d6*10]gp, [2d10 + 1,000=2d10+1000] or [d4 x 1.000=d4*1000] coins
[2d6\u00a0+\u00a01=2d6+1], [d8 − 2=d8-2] and [d8]hp
[(2d6+6) × 5=(2d6+6)*5], [1d4+1 × 10=(1d4+1)*10] and [2d6 + 1d4 × 10=2d6+1d4*10]
[10 + 1d6] feet, [10xd6=10*d6] minutes, level × 2 + [1d6]
[2d6]+STR, [d20] + your modifier, [d6]-STR, ([1d8] x level) + 2, [d8]/level
[1d8] + 1 per level, [1d8] + 2 × level, [1d4+1] per level, [d6] + 1/2 level, [d6] + 10%, [d6] + 1.5
[d6] + 3rd rank, [2d6] +1 arrows, sword [d8] +2 to hit, bite [d4 +2]
[d6] - the guard flees; [1d6 - 2] goblins; 1 ([1d4 - 3]); [1d4-1] charges
[d6]: 1-3 rain; [d6] - 1-3 rain; [d6] - 1: rain; axe [d8] - 10 gp
[d6] - 1 rain, 2 snow
[1d20 + 5] to hit, [1d100]%, [4df=4dF], [d6]-8, bow [d8] - 2 hands, [d6\u20111=d6-1]
[d6] - 1) rain 2) snow
[d6 x 10=d6*10]p, [d4 x 25=d4*25]cm, [1d4+1]%, axe [d8] +2H, spear [d8] - 2H, [d6]+2d, [d6]+2W6
毒は[1d6+6]時間、[2d6]点。[3d6+1]을 굴립니다
[1d4]-[1d6] days, [d6]/[d8], [d4]->[d6], [1d4],[2d6], [d6-d6], [1d20-1d4], 3 - [1d6] wolves
7 ([2d6]), claws ([d6]) x2, claws [d6] x2, 2× [d6], a [1d4]-hour wait
Roll [2d6]! Or [2d6!+1], or [3d6!kh1].
[d8+d8?], [d8 + d6?], [1d6+1d6+2?], [1d8+1d6], [d20+d4], [2d6+1d6]
Roll [4d6?]. Drop the lowest.
Roll [2d20?] and take the higher; d8×2 keep highest
Roll [two d6=2d6?] first, roll [2d20?] to hit, and make two [d4] attacks.
Roll [3d6?].\0\0Keep the two highest dice. Roll [2d6].\0\0Take the highest road.
Roll [2d20?] and use each roll, or [2d20?] ([2d20?]) for the attack.
[4d6?], beste drei Würfel. Lancez [4d6?] et ôtez le dé le plus bas. [2d6], ist das Ergebnis höher
Roll [2d6] twice and take the higher.
A [D6=d6] of damage, or [D66=d66]. Room D4 is empty; see D6.
D4. The crypt
D1 leads to D4, where you roll a [D6=d6] and lose [D4=d4] rounds.
From B3 go to C4, and then to D4.
3D, 2d, 3s 6d, D&D, DnD5e, df, Xd6, (level)d6, 1.5d6, d6s, D10’s, R2-D6, #d20, 5d20h, 0d6, d1, d88, d36
the d20 System, d20-based, d20srd.org, d20.com, example.org/d20/rain, https://x/2d6, d20.png
5d10>7, 4d6-L, 4d6r1, 3d6!5, 200d6, 2d6kh3, 1d3324"""


@pytest.mark.parametrize("expected", PROSE.splitlines())
def test_a_throw_is_found_as_far_as_it_goes(expected):
    assert bracketed(plain(expected)) == expected


@pytest.mark.parametrize(
    ("data", "language", "expected"),
    [
        (None, "de-AT", "[2W6+1=2d6+1], [W20=d20], [3w6x10=3d6*10] und [d6], in Raum W7"),
        (None, "ru", "[2к6=2d6], [Д20=d20] и [1к8 + 2=1d8+2]"),
        (None, "pl", "[2k6=2d6], [k100=d100] i [4k6k3=4d6k3]"),
        (None, "en", "2W6 and 2k6"),
        ({"Letter": " T "}, "en", "[2T6=2d6]"),
        ({"plus": "Highest"}, "en", "[d8+d8=2d8kh1], [d6+d8+1={d6,d8}kh1+1] and [2d6+1d4]"),
        ({"plus": "sum"}, "en", "[d8+d8]"),
        ({"sides": 6}, "en", "[2d=2d6], [3D+1=3d6+1], [1d8] and 3dx"),
        (False, "en", "2d6"),
    ],
)
def test_a_book_has_its_own_dialect(data, language, expected):
    assert bracketed(plain(expected), read_dialect(data, language)) == expected


@pytest.mark.parametrize(
    ("html", "letters"),
    [
        ("<p>1W6, 2w6 oder 1W20</p>", "dw"),
        ("<p>1к6, 2к6 и 1к100</p>", "dк"),
        ("<p>2W6 and 2k6 and 1W6</p>", "d"),
        ("<p>8k6, 7k6 and 3k2, in W10, W12 and W20</p>", "d"),
        ('<img src="data:,+1w6/2w6/3w6/">', "d"),
    ],
)
def test_a_page_that_often_writes_another_letter_needs_no_setting(html, letters):
    assert ENGLISH.on_page(html).letters == letters


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ("W", "such as “letter: W”"),
        ({"leter": "W"}, "must be letter, plus or sides, not “leter”"),
        ({"letter": "2W6"}, "any one letter"),
        ({"letter": None}, "any one letter"),
        ({"plus": "best"}, "must be sum, highest or lowest"),
        ({"sides": "six"}, "whole number from 2 to 100"),
    ],
)
def test_a_dialect_that_cannot_be_read_is_refused(data, says):
    with pytest.raises(RuleError, match=says):
        read_dialect(data)


def span(notation, html):
    return f'<span data-roll="{notation}">{html}</span>'


@pytest.mark.parametrize(
    "expected",
    [
        f'<h2 id="d6">Roll {span("d6", "d6")}<a href="#d6">¶</a></h2>',
        f"<p title='a > 2d6'>&lt; {span('2d6*10', '2d6&nbsp;&times; 1&#48;')}&amp;</p>",
        f"<p>{span('2d6+1', '<strong>2d6</strong> + 1')}, {span('2d6+1', '2d6 + <b><i>1</i></b>')}</p>",
        f"<p>{span('2d6', '<b>2</b>d6')} <b>Hit: {span('2d6+1', '2d6')}</b> + 1</p>",
        f"<td>{span('d6', 'd6')}</td><td>+ 1</td>",
        f"<p>{span('d6', 'd6')}<br>-1 {span('d4', 'd4')}<sup>2</sup></p>",
        f'<p>{span("d6", "d6")} + <span data-figure="">2</span>, <span data-figure="">2</span>d6</p>',
        f'<div class="a no-dice"><div>d6</div></p>d6<img></div>{span("d6", "d6")}',
        f'<p><span class="no-dice">d6</p><svg viewBox="0 0 1 1"/><a id="x">{span("d6", "d6")}</a>',
        '<code data-roll="2d6!">2d6!</code> <code data-roll="d8+d8" data-no-total>d8+d8</code>',
        '<code data-roll="2d20" data-no-total>2d20</code> and take the best',
        f"<p>{span('1d8+4', '<code>1d8</code> + 4')}</p>",
        "<pre><code>2d6</code></pre><code>roll(2d6)</code><code>df</code><code>1+2</code>",
        "<code>dice: [[d6]]</code>",
        '<a href="x">2d6</a><button>d6</button><summary>d6</summary><svg><text>d6</text></svg><!-- d6 -->',
        "<rule-widget><p>d6</p></rule-widget><script>a < d6</script>",
    ],
)
def test_throws_are_marked_and_nothing_else_is_changed(expected):
    bare = re.sub(r'<span data-roll="[^"]*">(.*?)</span>| data-roll="[^"]*"| data-no-total', r"\1", expected)
    assert with_throws(bare, ENGLISH) == expected
    assert with_throws(expected, ENGLISH) == expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<code>dice: 2d6|noform</code>", '<code data-roll="2d6">2d6</code>'),
        ("<code>dice:1d8 + 1d8</code>", '<code data-roll="1d8+1d8">1d8 + 1d8</code>'),
        ("<code>dice: d6/2|ceil</code>", '<code data-roll="ceil(d6/2)">d6/2</code>'),
        ("<code>dice: 2d4</code> x 10", span("2d4*10", "<code>2d4</code> x 10")),
        ("<summary><code>dice: d6</code></summary>", "<summary><code>d6</code></summary>"),
        ("<code>dice: d6 + luck</code>", "<code>dice: d6 + luck</code>"),
    ],
)
def test_obsidians_throws_are_shown_as_their_dice(html, expected):
    assert with_throws(html, ENGLISH) == expected


def test_any_page_keeps_its_words_and_its_nesting_and_every_mark_can_be_thrown():
    random, marks = Random(1), 0
    words = ["d6", "2d8", "2", "10", " ", " ", "+", " + ", "-", "x", "(", ")", "!", "&#160;", "&#215;", "a"]

    def some_html(depth):
        if not depth or random.random() < 0.7:
            return random.choice(words)
        name = random.choice(["b", "em", "code", "p", "span"])
        return f"<{name}>{''.join(some_html(depth - 1) for _ in range(random.randint(0, 4)))}</{name}>"

    for _ in range(2000):
        html = "".join(some_html(3) for _ in range(8))
        marked = with_throws(html, ENGLISH).replace(" data-no-total", "")
        page = etree.fromstring(f"<div>{marked}</div>")  # as XML, which forgives no tag out of place
        assert "".join(page.itertext()) == unescape(re.sub("<.*?>", "", html))
        for mark in page.iterfind(".//*[@data-roll]"):
            marks += 1
            Dice().total(mark.get("data-roll"))
            assert "".join(mark.itertext()).strip(), html
            assert mark.find(".//*[@data-roll]") is None, html
    assert marks > 300
