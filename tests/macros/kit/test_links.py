import json
import random
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from macros.kit import Link
from macros.kit import _base62 as base62
from macros.kit._links import WIDGET_ID, LinkError
from macros.kit.for_features import LONGEST_LINK, checksum
from macros.link_words import FORMAT_1
from rules_py.core import PACK, written
from tests.player import BOOK, Player

links = BOOK.links

RELEASED = [
    json.loads(line) for line in (Path(__file__).parent / "links.jsonl").read_text("utf-8").splitlines()
]
TEXTS = st.dictionaries(st.text(max_size=9), st.text(), max_size=5)
JSON = st.recursive(
    st.none() | st.integers() | st.text(), lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner)
)


@pytest.fixture(scope="module")
def sender():
    return Player("spell", id="timas").type(card_values="ace-high", skill=4).press("draw")


@pytest.fixture(scope="module")
def fragment(sender):
    return sender.link().partition("#")[2]


def sealed(unpacked):
    """A link with a true checksum round any contents."""
    packer = zlib.compressobj(wbits=-15, zdict=FORMAT_1)
    body = base62.encode(packer.compress(unpacked) + packer.flush())
    return "play1WtimasZ" + base62.write_number(len(body), 3) + checksum("play1WtimasZ" + body, 5) + body


@pytest.mark.parametrize("kept", RELEASED, ids=lambda kept: kept["about"])
def test_released_links_show_what_they_always_did(kept):
    page, _, fragment = kept["link"].partition("#")
    link = links.read(fragment)
    reader = Player(link.widget, link.id, page).open(fragment)
    assert reader.all("data-notice") == ["info"]
    assert " ".join(reader.all("data-card")) == kept["cards"]
    assert kept["says"] in reader.text()


def test_the_words_of_format_1_are_frozen():
    assert zlib.crc32(FORMAT_1) == 1082709154


@pytest.mark.parametrize(
    "mangled", ["#{}", "https://x.test/a/#{}).", "/a/?utm_source=x#{}?fbclid=abc", "/a/%23{}&x=1"]
)
def test_a_link_survives_chat_programs(sender, fragment, mangled):
    friend = sender.friend().open(mangled.format(fragment))
    assert friend.result() == sender.result()
    assert friend.text("[data-house-rules]").startswith(
        "The sender’s house rules. Card values: Aces count 14."
    )


def test_a_link_does_not_lean_on_the_pages_example(sender, fragment):
    rewritten = Player("spell", id="timas", magic_level=7, verb="destroy", cap=3, top="AS", size="hand")
    assert rewritten.open(fragment).result() == sender.result()


def test_what_the_reader_had_can_be_had_back(sender, fragment):
    friend = sender.friend().type(skill=9).press("draw")
    theirs = friend.result()
    assert friend.open(fragment).open(fragment).press("close-link").send("close-link").result() == theirs


def test_the_longest_draws_are_under_150_letters_and_digits():
    chance = random.Random(0)
    rules = {"card_values": "courts-ten", "hit_points": "ten-plus-toughness", "wound_cap": "off"}
    for _ in range(3):
        cards = chance.sample(PACK, 40)
        spell = Player("spell", id="bright-room").type(
            **rules, mishaps="off", skill=20, magic_level=7, verb="destroy"
        )
        spell.type(size="horizon", lasts="year", reach="anywhere", will="unwilling", toughness=20, cap=29)
        contest = Player("contest").type(**rules, skill=20, rival_skill=19)
        contest.type(toughness=20, cap=29, rival_toughness=18, rival_cap=17)
        for link in (
            spell.press("draw").link(),
            spell.type(cards=written(cards[:27])).link(),
            contest.type(cards=written(cards[:20]), rival_cards=written(cards[20:])).link(),
        ):
            assert link.partition("#")[2].isalnum()
            assert len(link.partition("#")[2]) < 150


def test_every_cut_is_called_a_cut(fragment):
    for end in range(len("play1"), len(fragment)):
        with pytest.raises(LinkError, match="cut off"):
            links.read(fragment[:end])


def test_no_changed_letter_goes_unnoticed(fragment):
    for place, letter in enumerate(fragment):
        for other in base62.DIGITS.replace(letter, ""):
            with pytest.raises(LinkError):
                links.read(fragment[:place] + other + fragment[place + 1 :])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda link: link[:-4] + link[-4:][::-1] + "x", "damaged"),
        (lambda link: link.lower(), "damaged"),
        (lambda link: link[:-9], "cut off"),
        (lambda link: link.replace("play1", "play2"), "newer edition"),
        (lambda link: link + "x" * LONGEST_LINK, "too large"),
        (lambda link: sealed(b" " * 20_000_000), "too large"),
        (lambda link: sealed(b"[" * 500_000), "damaged"),
        (lambda link: links.write(links.read(link)._replace(widget="gone")), "not on this page"),
        (lambda link: links.write(links.read(link)._replace(inputs={"skill": "99"})), "arrived whole"),
        (
            lambda link: links.write(links.read(link)._replace(edition="9.0", rules={"jokers": "on"})),
            "newer edition",
        ),
    ],
)
def test_a_bad_link_says_what_is_wrong_and_opens_nothing(sender, fragment, spoil, message):
    friend = sender.friend()
    before = friend.result()
    assert message in friend.open(spoil(fragment)).notice
    assert friend.result() == before


def test_a_changed_outcome_is_pointed_out(sender, fragment):
    older = links.write(links.read(fragment)._replace(edition="0.0.9", outcome="0000"))
    assert "differs from what the sender saw" in sender.friend().open(older).notice


@given(st.binary(max_size=200))
def test_base62_reads_back(data):
    assert base62.decode(base62.encode(data)) == data


@given(st.from_regex(WIDGET_ID, fullmatch=True), TEXTS, TEXTS)
def test_any_link_reads_back(id, inputs, rules):
    link = Link(id, "spell", BOOK.edition, "abcd", inputs, rules)
    assert links.read(links.write(link)) == link


@given(
    st.text()
    | st.text(base62.DIGITS).map("play1WtimasZ".__add__)
    | st.binary().map(sealed)
    | JSON.map(lambda contents: sealed(json.dumps(contents).encode()))
)
def test_noise_is_refused_in_words(noise):
    assert Player("spell", id="timas").open(noise).all("data-notice") == ["error"]


def test_a_link_follows_its_widget_to_its_home():
    sent = Player("task", id="old-place").type(skill=5)
    go_to = Player("margin").open(sent.link()).answer["go_to"]
    page, id = BOOK.home("task")
    arrived = Player("task", id=id).open(go_to["fragment"])
    assert (go_to["home"], arrived.value("skill"), arrived.result()) == (page, "5", sent.result())
