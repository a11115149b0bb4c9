"""Foes read from a book's own pages, in each way that books set them."""

import pytest

from rules_py.declared.stat_lines import StatReader
from site_build.declaring.book_words import words_of_book
from site_build.errors import BuildError
from tests.declared_book import read_folder

GAME = """
dice: {plus: highest}
character:
  fields:
    hp: {label: Hit Points, between: [0, 30]}
    ac: {label: Armour Class, between: [0, 20]}
    str: {between: [0, 18]}
  tracks: [hp]
  out: hp = 0
foes: {from: Beasts}
attack: {tracks: [hp]}
"""


def read(tmp_path, pages, game=GAME):
    reading = read_folder(tmp_path, game, {"beasts.md": pages} if isinstance(pages, str) else pages)
    foes = reading.book.games["game"].table.foes.values()
    found = {
        foe.name: (foe.hp, foe.ac, foe.str, [(arm.name, arm.damage, arm.bonus) for arm in foe.weapons()])
        for foe in foes
    }
    return found, [tuple(each) for each in reading.problems()]


WOLF = {"Wolf": (6, 12, None, [("bite", "d6", None)])}


@pytest.mark.parametrize(
    "page",
    [
        "## Wolf\n\n6 HP, 12 AC, bite (d6)",
        "## Wolf\n\nAC 12, HP 6 (2d6), bite (d6).",
        "## Wolf\n\nAC: 12; hp: 6; Attack: bite d6",
        "## Wolf\n\n6hp AC 12\n\nAttacks: d6 bite",
        "## Wolf\n\nArmour Class 12 [7], HD 1 (6hp), Att bite (d6), MV 120'",
        "## Wolf\n\n**Armour Class** 12 (hide)\n**Speed** 40 ft.\n**Hit Points** 6\n\n**bite.** d6 damage",
        "## Wolf\n\n- **AC:** 12\n- **HP:** 6\n- **Attack:** bite (d6)",
        "## Wolf\n\n### Statistics\n\nIt hunts by night. 6 HP, 12 AC, bite (d6)",
        "## Of the wood\n\n- **Wolf** 6 HP, 12 AC, bite (d6)",
        "## Of the wood\n\nWolf: HD 1, AC 12, HP 6, bite (d6)",
        "## Of the wood\n\nWolf (6 HP, 12 AC, bite (d6))",
        "## Wolf\n\n| HP | AC | Attack |\n|-|-|-|\n| 6 | 12 | bite (d6) |",
        "## Wolf\n\n| | |\n|-|-|\n| HP | 6 |\n| AC | 12 |\n| Attack | bite (d6) |",
        "| d4 | Name | Attack | HP | AC | STR |\n|-|-|-|-|-|-|\n| 1–4 | Wolf | bite (d6) | 6 | 12 | — |",
        "## Wolf\n\n```\nHP 6\nAC 12, bite (d6)\n```",
        "```statblock\nname: Wolf\nactions:\n  - name: bite\n    desc: d6 damage\nac: 12\nhp: 6\n```",
    ],
)
def test_a_foe_is_read_however_the_book_sets_it(tmp_path, page):
    assert read(tmp_path, f"# Beasts\n\n{page}\n") == (WOLF, [])


def test_a_folder_has_a_foe_to_a_page_and_no_draft_or_comment_is_read(tmp_path):
    pages = {
        "beasts/wolf.md": "---\ntitle: Wolf\nhp: 6\nac: 12\nattacks: [bite (d6)]\n---\n<!-- 9 HP, 9 AC -->",
        "beasts/secret.md": "---\ndraft: true\n---\n# Secret\n\n9 HP, 9 AC",
        "beasts/about.md": "# About\n\nBeasts flee at 2 HP.\n\n%%\n## Hidden\n\n9 HP, 9 AC\n%%",
    }
    assert read(tmp_path, pages)[0] == WOLF


def test_a_foe_that_another_page_embeds_is_there_once(tmp_path):
    pages = {"beasts/wolf.md": "# Wolf\n\n6 HP, 12 AC", "beasts/wood.md": "# Wood\n\n![[wolf]]"}
    foes = read_folder(tmp_path, GAME, pages).book.games["game"].table.foes
    assert [foe.name for foe in foes.values()] == ["Wolf"]


def test_prose_about_a_foe_changes_none_of_its_figures_or_attacks(tmp_path):
    page = """# Beasts
## Wolf

6 HP, 12 AC, bite (d6)

- Its leader wears mail (16 AC) and has a sword (d10).
- **Regrowth**: It regains 3 HP, and takes d4 damage from salt.
- **Web.** The web (AC 10, HP 5) holds fast.

**Saving Throws** Dex +2, Str +6
"""
    assert read(tmp_path, page) == (WOLF, [])
    (wolf,) = read_folder(tmp_path, GAME).book.games["game"].table.foes.values()
    assert [each.split()[0] for each in wolf.foe_notes.split(" · ")] == ["Its", "Regrowth:", "Web."]


def test_attacks_are_read_in_the_books_dialect_with_their_bonuses(tmp_path):
    page = """# Beasts
## Bear
9 HP, 0 AC, 15 STR, claws (d8+d8) or gore +3 (d8+d6+1, blast), _huge_
## Drake
**Hit Points** 1,200

**Armour Class** 18

**Heat.** Whoever touches it takes 3 (1d6) fire damage.
### Actions
**Bite (by day).** +7 to hit, one target. *Hit:* 15 (2d10 + 4) cold damage plus 3 (1d6) fire damage.

**Tail −1 vs. PD** 11 damage
"""
    assert read(tmp_path, page)[0] == {
        "Bear": (9, 0, 15, [("claws", "2d8kh1", None), ("gore", "{d8,d6}kh1+1", 3)]),
        "Drake": (1200, 18, None, [("Bite by day", "2d10+4+1d6", 7), ("Tail", "11", -1)]),
    }


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("HP 2d6, AC 11, STR 3", "“HP 2d6” is not one whole number."),
        ("AC 11, 4-6 HP, STR 3", "“4-6 HP” is not one whole number."),
        ("HP 1/2, AC 11, bite (d4)", "“HP 1/2” is not one whole number."),
        ("AC 11, STR 3, bite (d4)", "Its stat line has no Hit Points, which a fight needs."),
        ("It has 2 HP with 11 AC and 3 STR by day.", "Its figures are in the midst of a sentence."),
    ],
)
def test_what_cannot_be_read_is_left_out_and_named_by_its_line(tmp_path, line, why):
    found, problems = read(tmp_path, f"# Beasts\n## Wolf\n6 HP, 12 AC, bite (d6)\n## Rat\n\n{line}\n")
    assert found == WOLF
    assert problems == [("beasts.md", 6, f"The foe “Rat” is left out. {why}")]


def test_several_under_one_heading_each_need_a_name(tmp_path):
    page = "# Beasts\n## Pack\n\n**Pup**\n\n1 HP, 9 AC\n\n**Dam**\n\n8 HP, 13 AC\n\n9 HP, 14 AC\n"
    found, problems = read(tmp_path, page)
    assert found == {"Pup": (1, 9, None, []), "Dam": (8, 13, None, [])}
    assert [(line, "second stat line" in words) for _, line, words in problems] == [(12, True)]


def test_dice_that_the_book_has_not_explained_are_not_guessed_at(tmp_path):
    page = "# Beasts\n## Wolf\n6 HP, 12 AC, bite (d6)\n## Bear\n9 HP, 9 AC, claws (d8+d8)"
    found, problems = read(tmp_path, page, GAME.replace("dice: {plus: highest}", ""))
    assert found == WOLF and "Give `plus` under `dice`." in problems[0][2]


def test_a_foe_who_starts_out_is_named(tmp_path):
    game = GAME.replace("hp = 0", "hp = 0 or str = 0")
    _, problems = read(tmp_path, "# Beasts\n## Wisp\n6 HP, 0 STR", game)
    assert problems == [("beasts.md", 3, "“Wisp” is out from the start. Give `foes` an `out` of their own.")]


def test_the_file_may_hold_foes_of_its_own(tmp_path):
    game = GAME.replace("from: Beasts", 'among: {Wolf: "6 HP, 12 AC, bite (d6)"}')
    assert read(tmp_path, {}, game) == (WOLF, [])
    with pytest.raises(BuildError, match=r"game.yml.*10.*has no Hit Points"):
        read(tmp_path, {}, game.replace("6 HP", "6 HQ"))


@pytest.mark.parametrize(
    ("entry", "damage"),
    [
        ("Axe (D8, heavy)", "d8"),
        ("Axe (heavy, 1d8 + 1 slashing)", "1d8+1"),
        ("Axt (2W6)", "2d6"),
        ("Axe d8", "d8"),
        ("Axe (2 harm)", "2"),
        ("Salve (heals d4)", None),
        ("Salve (d4 STR)", None),
        ("Candle (d6 hours)", None),
        ("Purse (d6 × 10)", None),
        ("3d6 coins", None),
        ("Axe (d1)", None),
    ],
)
def test_an_entry_is_a_weapon_only_if_its_dice_are_damage(entry, damage):
    arms = StatReader({"str": ["STR"]}, words_of_book(), {"letters": "dw"}).weapons_among([entry])
    assert [arm.damage for arm in arms] == [damage] * bool(damage)
