"""French, German and Spanish books say how their dice are rolled, as English ones do."""
# ruff: noqa: RUF001

import re

import markdown
import pytest

from rules_py.core import Language, speaking
from rules_py.core.random_tables import Tables
from site_build.rollable.book import DiceBook
from site_build.rollable.dialect import read_dialect
from site_build.rollable.numbering import spans_in
from site_build.rollable.page import DicePage, first_marked
from site_build.rollable.prose import throws_in

DIALECT = read_dialect(None, "de")


def throws(text):
    """A throw that has no total ends with a question mark."""
    return " ".join(f"{each.notation}{'' if each.has_total else '?'}" for each in throws_in(text, DIALECT))


PROSE = """\
Wirf 4W6 und streiche den niedrigsten. = 4d6?
Würfle 4W6. Der niedrigste Würfel wird gestrichen. = 4d6?
Du kannst 2W20 werfen und den höheren behalten. = 2d20?
Nimm den besseren von 2W20. = 2d20?
Wirf 2W20 mit Vorteil. = 2d20?
Wirf zwei W6 + 1. = 2d6+1
Du heilst 1W8 + 1 pro Stufe. = 1d8
Du findest 2W6 + 3 Münzen und 1W4 + 1 größere Tränke. = 2d6+3 1d4+1
Lancez 4d6 et retirez le dé le plus faible. = 4d6?
Lancez 3D6 ; gardez les deux meilleurs. = 3d6?
Gardez le meilleur résultat de 2d20. = 2d20?
Jetez 2d6 (le plus haut). = 2d6?
Il inflige 1d6 + 2 par niveau. = 1d6
Il inflige 2d6 + 2 dégâts au plus faible des héros. = 2d6+2
Lancez deux d6 + 1. = 2d6+1
Voir la salle D4, en système d20. =
Vous gagnez 3d6po. = 3d6
Tira 4d6 y descarta el menor. = 4d6?
Tira 2d20 y quédate con el más alto. = 2d20?
Recuperas 1d8 + 2 puntos por nivel. = 1d8
Una espada, 1d8 +1 al ataque. = 1d8
Hace 2d6 + 1 de daño. = 2d6+1
毒で２Ｄ６＋１点のダメージ。 = 2d6+1
Take the higher of 2d20. = 2d20?
Roll 2d20 with advantage. = 2d20?
There are 2d6 guards and the mayor. = 2d6
"""


@pytest.mark.parametrize("line", PROSE.splitlines())
def test_the_words_round_a_throw_are_heeded(line):
    text, _, expected = line.partition(" =")
    assert throws(text) == expected.strip()


def test_an_added_language_says_in_its_catalogue_which_words_pick_a_die():
    key = "how each word starts that picks the best or the worst of some dice\x04highest, lowest"
    with speaking(Language("nl", {key: ["hoogste, laagste"]})):
        assert throws("Gooi 4d6 en laat de laagste vallen. Gooi 2d6. De hoogste toren.") == "4d6? 2d6"


@pytest.mark.parametrize(
    ("labels", "span"),
    [
        ("1 bis 3, 1 à 3, 1 a 3, １～３", (1, 3)),
        ("3 oder weniger, bis 3, 3 ou moins, jusqu’à 3, 3 et -, 3 o menos, hasta 3, moins de 4", (None, 3)),
        ("9 oder mehr, ab 9, 9 et plus, 9 ou +, 9 o más, más de 8", (9, None)),
    ],
)
def test_a_rows_numbers_are_read(labels, span):
    assert {spans_in(label) for label in labels.split(", ")} == {(span,)}


TABLES = """\
Würfle auf der folgenden Tabelle. | Nr. = d6
Wirf einen sechsseitigen Würfel. | Ergebnis = d6
Wirf 1W6 für jede Spalte. | = d6 d6
Wirf 2W6 und behalte den höheren Würfel. | W6 = 2d6kh1
Wirf 1W6 + deine Stufe auf dieser Tabelle. | Wurf = d6 Stufe
Wirf 1W6 Schaden. | Stufe =
Lancez un dé sur la table ci-dessous. | Résultat = d6
Lancez un dé à six faces. | = d6
Pour le butin, 1d6 : | = d6
Lance 1d6 pour chaque colonne. | Dé = d6 d6
Lancez 2d6 et gardez le dé le plus bas. | = 2d6kl1
Lancez autant de d6 que votre Force, et gardez le meilleur. | =
Chaque niveau a son titre. | Niveau =
Tira en la siguiente tabla. | = d6
Lanza un dado de seis caras. | Resultado = d6
Tira 1d6 y suma tu Suerte. | Tirada = d6 modifier
Tira 2d6 y quédate con el mayor. | = 2d6kh1
"""


@pytest.mark.parametrize("line", TABLES.splitlines())
def test_a_table_is_rolled_as_the_words_above_it_say(line):
    above, corner, expected = re.split(r" [|=]", line)
    text = f"{above}\n\n|{corner} | A | B |\n|-|-|-|\n" + "".join(f"| {n} | a | b |\n" for n in range(1, 7))
    html = first_marked(markdown.markdown(text, extensions=["tables"]), DIALECT)
    _, data = DiceBook([DicePage("p/", "p.md", "P", html, text, DIALECT)]).marked("p/")
    tables = Tables(data["tables"] if data else {}).values()
    found = [each for table in tables for each in (*(column.die for column in table.columns), table.modifier)]
    assert [each.removeprefix("1") for each in found if each] == expected.split()


@pytest.mark.parametrize(
    ("corner", "rows", "dice"),
    [
        ("Wurf", ("bis 6", "7-9", "ab 10"), []),
        ("Roll", ("6-", "7-9", "10+"), []),
        ("2W6", ("bis 6", "7-9", "ab 10"), ["2d6"]),
        ("Wurf", ("2-6", "7-9", "10-12"), ["2d6"]),
        ("Wurf", ("1-2", "3-5", "6+"), ["d6"]),
        ("２Ｄ６", ("２～６", "７～９", "１０～１２"), ["2d6"]),
    ],
)
def test_dice_that_are_not_named_are_not_guessed_where_one_die_and_two_both_fit(corner, rows, dice):
    table = f"| {corner} | Wetter |\n|-|-|\n" + "".join(f"| {row} | Regen |\n" for row in rows)
    html = first_marked(markdown.markdown(table, extensions=["tables"]), DIALECT)
    page = DicePage("p/", "p.md", "P", html, table, DIALECT)
    assert [each.fit.die for found in page.random.values() for each in found.throws] == dice
