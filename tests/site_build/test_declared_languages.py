"""A game.yml, its gear and its stat lines in other languages. Most tests give their own catalogue."""

import pytest

from macros.kit.testing import Player
from rules_py.core import DEFAULT_RULES, Language, choose, speaking
from rules_py.declared.stat_lines import StatReader
from site_build.declaring.book_words import WORDS, words_of_book
from site_build.declaring.listings import names_in
from site_build.errors import BuildError
from tests.declared_book import read_folder

GERMAN = {
    "attack": "Angriff, Angriffe",
    "damage": "Schaden",
    "or": "oder",
    "and": "und",
    "to_hit": "zum Treffen",
    "counted": "Tage",
    "uses": "Anwendung, Anwendungen",
    "hit": "Treffer",
    "take": "Nimm, Beginne mit",
    "a": "ein, eine, einen",
    "if": "wenn",
}
FRENCH = {"damage": "dégâts", "or": "ou", "to_hit": "pour toucher", "hit": "Touché", "attack": "Attaque"}
GAME = """
language: de
figures:
  größter_wurf: {is: 9, between: [7, 12]}
rolls:
  stärkeprobe:
    inputs:
      größe: {is: 1, between: [0, 18], scores: [größe]}
      geübt: {is: ja}
    total: 2W6 + größe + geübt
    bands:
      - {name: „Großer Erfolg, endlich“, when: total >= Größter_Wurf, success: ja}
      - {name: Fehlschlag, success: nein}
character:
  fields:
    herkunft: {from: Herkunft}
    größe: {roll: 3W6, between: [0, 30]}
    tp: {label: TP, between: [0, 2000]}
    gepäck: {slots: 6, starts: ["{herkunft}", 2W6 Münzen]}
  tracks: [tp]
foes: {from: Gegner}
attack: {tracks: [tp]}
"""
PAGE = """# Buch
```widget
Stärkeprobe: {Größe: 2}
```
## Herkunft
| W4 | Herkunft |
|-|-|
| 1-2 | Du warst lange unter Tage im Berg. Nimm eine **Hacke** (W8) und eine **Öllampe** (3 Anwendungen). |
| 3 | Du bist unter Riesen aufgewachsen und isst wie sie. Beginne mit +2 Größe. |
| 4 | Du bist im Moor aufgewachsen und frierst. Nimm +1 Größe, wenn du ruhst. |

## Gegner
### Wolf
6 TP, Größe 3, Biss (W6, +2 zum Treffen) oder Klaue (2 Schaden), Fieber (W4 Tage)

### Lindwurm
1.200 TP, 20 Größe

**Biss.** +7 zum Treffen. Treffer: 9 (2W6 + 2) Stichschaden plus 3 (1W6) Feuerschaden.
"""


def catalogue(words):
    return "".join(
        f'msgctxt "{WORDS[name].meaning}"\nmsgid "{WORDS[name][:]}"\nmsgstr "{each}"\n\n'
        for name, each in words.items()
    )


@pytest.fixture
def german(tmp_path):
    reading = read_folder(tmp_path, GAME, {"buch.md": PAGE, "de.po": catalogue(GERMAN)})
    (problem,) = reading.declared.declaration.problems
    assert "“+1 Größe”, which is not put on the sheet" in problem.words
    return reading


def test_names_with_accents_work_in_expressions_fences_and_links(german):
    ((shown, _),) = german.widgets["buch.md"]
    assert shown.name == "starkeprobe"
    player = Player(german.book, "starkeprobe").type(dice="3 4", grosster_wurf="8")
    friend = player.friend().open(player.link())
    assert "≥ 8 (Größter wurf)" in friend.text(".steps")
    assert friend.all("data-band")[0] == "grosser-erfolg,-endlich"
    assert "2W6 (7) + Größe (1) + Geübt (1) = 9" in friend.text(".steps")


def test_german_stat_lines_give_their_figures_and_weapons(german):
    found = {
        foe.name: (foe.tp, foe.größe, [(it.name, it.damage, it.bonus) for it in foe.weapons()])
        for foe in german.book.games["game"].table.foes.values()
    }
    assert found == {
        "Wolf": (6, 3, [("Biss", "d6", 2), ("Klaue", "2", None)]),
        "Lindwurm": (1200, 20, [("Biss", "2d6+2+1d6", 7)]),
    }
    assert "Klaue (2 Schaden)" in german.book.games["game"].table.foes["wolf"].foe_attacks


def test_german_rows_give_their_things_and_amounts(german):
    blank = german.book.games["game"].character()
    miner, giant, chilly = (
        choose(blank, "herkunft", row, 1) for row in blank.own_fields["herkunft"].suggestions
    )
    assert miner.gepäck == ("Hacke (W8)", "Öllampe (3 Anwendungen)")
    assert [track.start for track in miner.entry_uses().values()] == [3]
    assert (giant.größe, chilly.größe) == (2, 0)


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("Jörg, Ulf und Grete.", "Jörg|Ulf|Grete"),
        ("Axt (W8) und Helm (1 Rüstung)", "Axt (W8)|Helm (1 Rüstung)"),
        ("Seil, Pfeil und Bogen, und Salz und Brot", "Seil|Pfeil und Bogen|Salz und Brot"),
        ("Pfeil und Bogen", "Pfeil und Bogen"),
        ("Helm, Arm- und Beinschienen", "Helm|Arm- und Beinschienen"),
        ("Helm, Axt (lang und schwer)", "Helm|Axt (lang und schwer)"),
        ("rope, flint and steel", "rope|flint and steel"),
    ],
)
def test_a_lists_last_und_parts_two_names(words, names):
    with speaking(Language("de", {f"{WORDS['and'].meaning}\x04and": ["und"]})):
        assert names_in(words) == names.split("|")


def test_a_german_books_names_are_read_to_the_last(tmp_path):
    game = "language: de\ncharacter: {fields: {name: {from: Namen}}}"
    book = read_folder(tmp_path, game, {"buch.md": "# Buch\n## Namen\nJörg, Ulf und Grete"}).book
    assert list(book.characters["game"].fields()["name"].suggestions) == ["Jörg", "Ulf", "Grete"]


def test_japanese_commas_and_brackets_part_names_gear_and_stat_lines(tmp_path):
    game = """
character:
  fields:
    name: {from: 名前}
    職業: {from: 職業}
    hp: {between: [0, 20]}
    装備: {slots: 6, from: 店, starts: "{職業}#装備"}
  tracks: [hp]
foes: {from: 敵}
attack: {tracks: [hp]}
"""
    page = (
        "# 本\n## 名前\n太郎、花子、健。\n\n名前は、旅の前に村の長老から授かるものであり、変えられない。\n"
        "## 職業\n| 職業 | 装備 |\n|-|-|\n| 侍 | 刀（d8、重い）、縄 |\n| 僧 | 杖 |\n\n"  # noqa: RUF001
        "## 店\n- 弓（d6）\n- 鍋\n\n## 敵\n### 狼\nHP：6、牙（d4）\n"  # noqa: RUF001
    )
    game = read_folder(tmp_path, game, {"hon.md": page}).book.games["game"]
    fields = game.character().own_fields
    assert list(fields["name"].suggestions) == ["太郎", "花子", "健"]
    assert list(fields["装備"].ideas) == ["弓 (d6)", "鍋"]
    assert choose(game.character(), "職業", "侍", 1).装備 == ("刀 (d8, 重い)", "縄")
    assert [(foe.hp, foe.weapons()[0].damage) for foe in game.table.foes.values()] == [(6, "d4")]


def test_the_kits_own_labels_are_worded_when_the_game_is_made(tmp_path):
    text = "character: {fields: {name: {among: [Ana, Luz]}}}"
    words = 'msgid "Name"\nmsgstr "Nombre"\n\nmsgid "Making a character"\nmsgstr "Crear un personaje"\n'
    english = read_folder(tmp_path / "en", text).declared.declaration
    spanish = read_folder(tmp_path / "es", f"language: es\n{text}", {"es.po": words})
    assert str(spanish.book.characters["game"].fields()["name"].label) == "Nombre"
    assert spanish.book.rules["character"].title == "Crear un personaje"
    assert spanish.declared.declaration.rules == english.rules


def test_a_mistake_is_told_in_english(tmp_path):
    quotes = 'msgid "“{text}”"\nmsgstr "»{text}«"\n'
    with pytest.raises(BuildError, match="There is no name “stärke”"):
        read_folder(tmp_path, "language: de\nrolls: {probe: {total: W6 + stärke}}", {"de.po": quotes})


@pytest.mark.parametrize(
    ("line", "figures", "weapons"),
    [
        ("PV : 1 200, Classe d'armure 13", {"pv": 1200, "ca": 13}, []),
        (
            "4 PV, épée (d8 dégâts tranchants) ou arc (d6, +1 pour toucher)",
            {"pv": 4},
            [("d8", None), ("d6", 1)],
        ),
        ("Attaque : 2d4 morsure", {}, [("2d4", None)]),
        ("PV 1,5", {}, []),
        ("1,500 PV", {}, []),
    ],
)
def test_a_french_stat_line_is_read_right_or_not_at_all(line, figures, weapons):
    messages = {f"{WORDS[name].meaning}\x04{WORDS[name][:]}": [each] for name, each in FRENCH.items()}
    with speaking(Language("fr", messages, point=",", thousands="\u202f")):
        stats = StatReader({"pv": ["PV"], "ca": ["Classe d’armure"]}, words_of_book()).read(line)
    assert (stats.figures, [(it.damage, it.bonus) for it in stats.weapons]) == (figures, weapons)


@pytest.mark.parametrize("name", ["сила", "力", "शक्ति", "قوة", "œil"])
def test_a_name_may_be_in_any_script(tmp_path, name):
    text = f"""
rolls:
  {name}:
    inputs: {{{name}: {{is: 2, between: [0, 5], scores: [{name}]}}}}
    total: d6 + {name}
character:
  fields: {{{name}: {{is: 3, between: [0, 5]}}, twice: {{is: 2 * {name}}}}}
"""
    book = read_folder(tmp_path, text).book
    player = Player(book, next(iter(book.games["game"].widgets))).type(dice="4")
    assert "= 6" in player.friend().open(player.link()).text(".steps")
    assert book.characters["game"]().worked_out(DEFAULT_RULES)["twice"].value == 6
    builder = Player(book, "builder").type(**{name: "5"})
    assert builder.friend().open(builder.link()).text("[data-worked-out]") == "Twice 10"


@pytest.mark.parametrize(("typed", "is_on"), [("Oui", True), ("non", False), ("sí", True), ("Nein", False)])
def test_a_switch_may_be_set_in_the_books_language(tmp_path, typed, is_on):
    text = f"rolls: {{go: {{total: d6 + aid, inputs: {{aid: {{is: {typed}}}}}}}}}"
    assert read_folder(tmp_path, text).book.widgets["go"].roll.inputs["aid"].default is is_on


SPANISH_GAME = """
language: es
character:
  fields:
    origen: {from: Origen}
    pv: {label: PV, between: [0, 2000]}
    equipo: {slots: 6, starts: ["{origen}"]}
  tracks: [pv]
foes: {from: Enemigos}
attack: {tracks: [pv]}
"""
SPANISH_PAGE = """# Libro
## Origen
| d4 | Origen |
|-|-|
| 1-2 | Pasaste años bajo tierra, en la mina. Empiezas con un **pico** (d8) y una lámpara (3 usos). |
| 3-4 | Creciste entre gigantes y comes como ellos. Obtienes +2 PV. |

## Enemigos
### Lobo
6 PV, mordisco (d6, +2 para impactar) u hocico (2 de daño), fiebre (d4 días)

### Sierpe
1.200 PV

**Cola.** +7 a impactar. Impacto: 9 (2d6 + 2) de daño contundente más 3 (1d6) de daño de fuego.
"""


def test_the_shipped_spanish_reads_stat_lines_and_gear(tmp_path):
    game = read_folder(tmp_path, SPANISH_GAME, {"libro.md": SPANISH_PAGE}).book.games["game"]
    assert {
        foe.name: (foe.pv, [(it.name.lower(), it.damage, it.bonus) for it in foe.weapons()])
        for foe in game.table.foes.values()
    } == {
        "Lobo": (6, [("mordisco", "d6", 2), ("hocico", "2", None)]),
        "Sierpe": (1200, [("cola", "2d6+2+1d6", 7)]),
    }
    blank = game.character()
    miner, giant = (choose(blank, "origen", row, 1) for row in blank.own_fields["origen"].suggestions)
    assert miner.equipo == ("Pico (d8)", "Lámpara (3 usos)")
    assert [track.start for track in miner.entry_uses().values()] == [3]
    assert giant.pv == 2
