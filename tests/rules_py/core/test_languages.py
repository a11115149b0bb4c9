"""Figures, dice and cards, as the players of other languages type them."""

from contextlib import suppress
from dataclasses import dataclass

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from rules_py.core import (
    ENGLISH,
    PACK,
    TAROT,
    Character,
    Dice,
    Die,
    Language,
    Limit,
    ListField,
    NamedCard,
    NumberField,
    Phrase,
    RuleError,
    TextField,
    card_corner,
    card_name,
    cards_in_english,
    figure,
    parse_cards,
    parse_notation,
    printed_cards,
    printed_dice,
    roll_all,
    say,
    sheet_field,
    speaking,
    written,
)
from rules_py.core._cards import RANK_NAMES
from rules_py.core._tarot_words import ARCANA, TAROT_RANKS

SUITS = Phrase(
    "spades, hearts, diamonds, clubs, wands, cups, swords, pentacles",
    meaning="suits; keep the order and the commas",
)
CORNERS = "in the corner of an ace, jack, queen and king\x04A, J, Q, K"


def key_of(words):
    return words.meaning + "\x04" + words if isinstance(words, Phrase) else words


def language(code, ranks, corners, suits, names, more, **signs):
    of_suits = [
        f"{{rank}} of {suit.title() if at > 3 else suit}" for at, suit in enumerate(SUITS.split(", "))
    ]
    words = {RANK_NAMES: ranks, CORNERS: corners, SUITS: suits, **dict(zip(of_suits, names, strict=False))}
    return Language(code, {key_of(key): [each] for key, each in (words | more).items()}, point=",", **signs)


FRENCH = language(
    "fr-test",
    "as, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, valet, dame, roi",
    "A, V, D, R",
    "pique, cœur, carreau, trèfle, bâtons, coupes, épées, deniers",
    [f"{{rank}} de {suit}" for suit in ("pique", "cœur", "carreau", "trèfle", "Bâtons", "Coupes")]
    + ["{rank} d’Épées"],
    {
        ARCANA: ARCANA.replace("The Moon", "La Lune"),
        TAROT_RANKS: TAROT_RANKS.replace("Knight", "Cavalier"),
        "{most} and {last}": "{most} et {last}",
    },
    thousands="\u202f",
)
GERMAN = language(
    "de-test",
    "Ass, Zwei, Drei, Vier, Fünf, Sechs, Sieben, Acht, Neun, Zehn, Bube, Dame, König",
    "A, B, D, K",
    "Pik, Herz, Karo, Kreuz, Stäbe, Kelche, Schwerter, Münzen",
    [f"{suit}-{{rank}}" for suit in ("Pik", "Herz", "Karo", "Kreuz")],
    {
        "The figure for “{label}”": "Der Wert „{label}“",
        "{what} runs from {low} to {high}, not {typed}.": "{what}: {low} bis {high}, nicht {typed}.",
    },
    thousands=".",
    die="W",
)
GOLD = Limit("Gold", -9999, 9999)


@pytest.mark.parametrize(
    ("tongue", "typed", "meant"),
    [
        *((GERMAN, typed, 2000) for typed in ("2.000", "2 000", "2\u00a0000", "2’000", "2000,0")),
        *((FRENCH, typed, -2000) for typed in ("−2.000", "-2\u202f000")),
        *((GERMAN, typed, 3) for typed in ("3,0", "3.0", "+3,00")),
        (ENGLISH, "\u200f\u0662\u066c\u0660\u0660\u0660", 2000),
        (ENGLISH, "\uff0d\uff11\uff12", -12),
    ],
)
def test_a_figure_is_read_as_its_language_writes_it(tongue, typed, meant):
    with speaking(tongue):
        assert GOLD.read(typed) == meant


@pytest.mark.parametrize(
    ("tongue", "typed", "cause"),
    [
        (GERMAN, "2,000", "either of two"),
        (ENGLISH, "-2.000", "either of two"),
        *((GERMAN, typed, "whole number") for typed in ("2,5", "2.50", "2²", "1.000,000.000")),
    ],
)
def test_a_doubtful_figure_is_refused(tongue, typed, cause):
    with speaking(tongue), pytest.raises(RuleError, match=cause):
        GOLD.read(typed)


@seed(1)
@given(st.from_regex(r"-?[12]{1,2}([., ]0{1,4}){0,2}", fullmatch=True), st.sampled_from([20, 999, 10**9]))
def test_no_text_is_one_figure_in_one_language_and_another_in_another(typed, most):
    read = set()
    for tongue in (ENGLISH, GERMAN):
        with speaking(tongue), suppress(RuleError):
            read.add(Limit("It", -most, most).read(typed))
    assert len(read) <= 1


def test_a_figure_that_was_declared_in_english_is_refused_in_the_books_language():
    option = figure("luck", 2, between=(1, 3), rule="luck", label="Glück")
    with speaking(GERMAN), pytest.raises(RuleError, match="Der Wert „Glück“: 1 bis 3, nicht 9"):
        option.read("9")


@pytest.mark.parametrize(
    ("letter", "typed", "kept", "printed"),
    [
        ("W", "2W6 + w4 - d8", "2d6+d4-d8", "2W6+W4-W8"),
        ("W", "{W6, 4w6d1}kh1x4WF", "{d6,4d6d1}kh1*4dF", "{W6,4W6d1}kh1*4WF"),
        ("k", "4k6 k3 + {k6,k8}k1", "4d6k3+{d6,d8}k1", "4k6k3+{k6,k8}k1"),
        ("d", "\uff12\uff24\uff16\uff0b\u0661", "2d6+1", "2d6+1"),
    ],
)
def test_dice_are_typed_and_printed_with_the_languages_letter_and_kept_with_d(letter, typed, kept, printed):
    with speaking(Language(die=letter)):
        notation = parse_notation(typed)
        assert (str(notation), printed_dice(notation), parse_notation(printed)) == (kept, printed, notation)
    assert parse_notation(kept) == notation


def test_a_letter_is_not_remembered_from_another_language():
    with speaking(GERMAN):
        parse_notation("2W6")
    with pytest.raises(RuleError):
        parse_notation("2W6")


def test_a_rows_dice_are_rolled_in_its_language_and_the_file_opens_in_english():
    @dataclass(frozen=True, eq=False)
    class Held(Character):
        game = made_by = "held"
        mut: int = sheet_field(NumberField("Mut", Limit("Mut", 0, 20), roll="2W6"))
        geld: str = sheet_field(TextField("Geld", roll=["3W6 Münzen"]))

    with speaking(GERMAN):
        who = roll_all(Held(), 4)
    mut, geld = (who.field_rolls[name].throws[0] for name in ("mut", "geld"))
    assert (mut.notation, geld.notation) == ("2d6", "3d6")
    assert (who.mut, who.geld) == (mut.replayed()[0], f"{sum(geld.faces)} Münzen")


def test_one_who_is_rolled_more_than_a_list_holds_is_rolled_again():
    @dataclass(frozen=True, eq=False)
    class Porter(Character):
        game = made_by = "porter"
        bag: tuple = sheet_field(ListField("Bag", slots=1, sizes={"big": 2}, starts=[["Key", "Tent (big)"]]))

    assert {roll_all(Porter(), each).bag for each in range(20)} == {("Key",)}


@pytest.mark.parametrize(
    ("tongue", "typed", "cards"),
    [
        (FRENCH, "Roi de cœur, as de pique et sept de trefle", "KH AS 7C"),
        (FRENCH, "valet de coeur D♦ 10 carreaux Rp 7T", "JH QD 10D KS 7C"),
        (FRENCH, "king of clubs QH 7♣", "KC QH 7C"),
        (GERMAN, "Herz König, Pik-Ass, Kreuzbube, Karo 7", "KH AS JC 7D"),
        (GERMAN, "DH B♠\ufe0f 7Kr 8 Karo Pik \u0669", "QH JS 7C 8D 9S"),
    ],
)
def test_cards_are_typed_in_the_books_language(tongue, typed, cards):
    with speaking(tongue):
        english = cards_in_english(typed)
    assert written(parse_cards(english)) == cards


@pytest.mark.parametrize(
    ("tongue", "typed"), [(FRENCH, "7C"), (FRENCH, "rc"), (FRENCH, "as"), (GERMAN, "7K")]
)
def test_letters_that_may_be_two_cards_are_refused(tongue, typed):
    with speaking(tongue), pytest.raises(RuleError, match=f"“{typed}” could be more than one card"):
        cards_in_english(f"9♥ {typed}")


@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH, GERMAN])
def test_every_card_can_be_typed_as_it_is_shown_and_a_program_means_the_same(tongue):
    with speaking(tongue):
        assert parse_cards(written(PACK)) == PACK
        assert parse_cards(cards_in_english(printed_cards(written(PACK)))) == PACK
        assert parse_cards(cards_in_english(", ".join(map(card_name, PACK)))) == PACK
        for card in TAROT.cards:
            assert Dice(typed=cards_in_english(card_name(card))).draw(TAROT) == (card,)


def test_cards_are_shown_in_the_books_language_but_for_an_authors_own():
    cards = (*parse_cards("QH"), *Dice(typed="moon, knight of swords").draw(TAROT, 2), NamedCard("The Moon"))
    with speaking(FRENCH):
        assert list(map(card_name, cards)) == ["dame de cœur", "La Lune", "Cavalier d’Épées", "The Moon"]
        assert card_name(NamedCard("The Moon", 18, "major", "XVIII")) == "La Lune"
        assert (card_corner(cards[0]), cards[0].name, str(cards[0])) == ("D", "queen of hearts", "QH")
        assert Dice(typed=cards_in_english("la lune")).roll(1, Die("Ciel", ["Soleil", "La Lune"])) == (
            "La Lune",
        )


def test_an_untranslated_plural_keeps_both_forms_in_a_language_that_has_one():
    with speaking(Language("ja", plurals="0" * 200)):
        assert [say("{count} pearl", "{count} pearls", count=n) for n in (1, 6)] == ["1 pearl", "6 pearls"]
