"""A character declared in game.yml, with its rows read from the book's pages."""

import json
from dataclasses import replace

import pytest

from rules_py.core import Rules, Skill, WatchedRules, choose, json_files, roll_all, roll_field
from site_build.errors import BuildError
from tests.declared_book import read_folder

PAGES = {
    "making.md": """# Making one
## Callings

| d4 | Calling | Pace |
|-|-|-|
| 1–3 | [Ranger](callings/ranger.md) | 6 |
| 4 | Monk | 4 |

## Moods

| | | | |
|-|-|-|-|
| 2–6 | Glum | 8–11 | Wry |
| 7 | Calm | 12 | Wild |

## Talents
### Tough
Hard to kill.
### Quick
Hard to catch.

## Market
### Arms

| Arm | Damage | AC | Cost |
|-|-|-|-|
| **Simple** | | | |
| Club, Staff, Cosh | d6 | | 1 |
| Tower shield | | 2 (heavy) | 9 |

## Deeds
When you **Hunt**, track.

When you **Sway**, talk.

**Mend.** Fix it.

## Names

| Given | Family |
|-|-|
| Ida | Marsh |
| Jon | Pike |
""",
    "callings/ranger.md": """# Ranger
**Hit die:** d10 a level

## Kit
- Bow (d6, *heavy*)
- 2d6 coins

## Where did you roam?

| | |
|-|-|
| 1 | The fells. Take a **Horn** (3 uses) and a **Map**, and roll on the **Omens** table. |
| 2 | The fens, where you learnt to fear **Fire**. |
""",
    "callings/monk.md": """# Monk
**Hit die:** d4

**Kit:** Bowl, Robe (1 AC)

## What do you keep?

| d2 | | |
|-|-|-|
| 1 | **Bell** | It rings true. 2 uses. |
| 2 | **Beads** | They are worn smooth. |
""",
}
FIELDS = """
    class: {from: making one#callings}
    past: {from: "{class}", table: 1}
    hp: {roll: class.hit_die}
    pace: {is: class.pace + talents.quick}
    ac: {label: AC, is: 10 + gear.ac}
    talents: {slots: 1, from: Talents}
    gear: {slots: 6, sizes: {heavy: 2}, from: Market, starts: [Rope, "{class}#Kit", "{past}"]}
"""


def kind_of(tmp_path, fields=FIELDS, more="", pages=PAGES):
    return read_folder(tmp_path, f"character:\n  fields:{fields}\n{more}", pages).book.characters["game"]


def figures(who):
    return {name: each.value for name, each in who.worked_out(Rules()).items()}


def test_a_character_follows_the_page_of_its_chosen_row(tmp_path):
    kind, seen = kind_of(tmp_path), set()
    for seed in range(60):
        who = roll_all(kind(), seed)
        gear = tuple(each for each in who.gear if not each.endswith(" coins"))
        dice = who.field_rolls["hp"].throws[0].notation
        seen.add((who.class_, who.own_fields["past"].label, who.past[:8], dice, gear, *figures(who).values()))
    ranger, monk = ("Rope", "Bow (d6, heavy)"), ("Rope", "Bowl", "Robe (1 AC)")
    assert seen == {
        ("Ranger", "Where did you roam?", "The fell", "d10", (*ranger, "Horn (3 uses)", "Map"), 6, 10),
        ("Ranger", "Where did you roam?", "The fens", "d10", ranger, 6, 10),
        ("Monk", "What do you keep?", "Bell: It", "d4", (*monk, "Bell (2 uses)"), 4, 11),
        ("Monk", "What do you keep?", "Beads: T", "d4", (*monk, "Beads"), 4, 11),
    }


def test_suggestions_carry_what_the_rules_read_and_figures_follow_the_lists(tmp_path):
    kind = kind_of(tmp_path)
    ideas = kind.fields()["gear"].ideas
    assert list(ideas) == ["Club (d6)", "Staff (d6)", "Cosh (d6)", "Tower shield (2 AC, heavy)"]
    assert figures(kind()) == {"ac": 10}
    who = replace(choose(kind(), "class_", "Monk", 1), gear=tuple(ideas)[2:], talents=("quick",))
    assert figures(who) == {"pace": 5, "ac": 12}
    assert (kind.fields()["gear"].filled(who.gear), [arm.name for arm in who.weapons()]) == (3, ["Cosh"])


def test_a_table_is_rolled_on_the_dice_that_its_numbers_fit(tmp_path):
    kind = kind_of(tmp_path, "\n    mood: {from: Moods}")
    for seed in range(40):
        who = roll_field(kind(), "mood", seed)
        (throw,) = who.field_rolls["mood"].throws
        total = sum(throw.faces)
        assert throw.notation == "2d6"
        assert who.mood == ("Glum" if total < 7 else "Calm" if total < 8 else "Wry" if total < 12 else "Wild")


@pytest.mark.parametrize(
    ("source", "choices"),
    [
        ("from: Talents", ["Tough", "Quick"]),
        ("from: Talents, without: [tough]", ["Quick"]),
        ("from: Making one#Deeds", ["Hunt", "Sway", "Mend"]),
        ("from: callings/", ["Monk", "Ranger"]),
        ("from: '[[Making#Names]]', column: family", ["Marsh", "Pike"]),
        ("from: Ranger, by: headings", ["Kit", "Where did you roam?"]),
        ("among: {Green: 0, 'Old, grey': 2}", ["Green", "Old, grey"]),
    ],
)
def test_choices_come_from_headings_pages_and_columns(tmp_path, source, choices):
    assert list(kind_of(tmp_path, f"\n    pick: {{{source}}}").fields()["pick"].choices) == choices


def test_a_row_may_call_another_table(tmp_path):
    page = "## Pets\n1. A `dice: [[pets#Hues]]` cat\n2. A `dice: [[pets#Hues]]` dog\n## Hues\n- red\n- grey"
    kind = kind_of(tmp_path, "\n    pet: {from: pets#Pets}", pages={"pets.md": page})
    pets = {roll_all(kind(), seed).pet for seed in range(40)}
    assert pets == {"A red cat", "A grey cat", "A red dog", "A grey dog"}


def test_checks_and_tracks_follow_the_house_rules(tmp_path):
    fields = "\n    wil: {between: [0, 3]}\n    skills: {levels: [1, 3], among: [Climb, Swim]}"
    more = """  checks:
    - {needs: skills.total + wil <= budget, says: "Take off {skills.total + wil - budget}."}
  tracks: {stress: {up_to: budget + skills.climb, counts_up: yes}}
  out: stress = most.stress
  rests: {nap: {restores: {stress: wil}}}
figures: {budget: {is: 4, between: [1, 9]}}"""
    book = read_folder(tmp_path, f"character:\n  fields:{fields}\n{more}").book
    who = book.characters["game"](name="Ida", wil=2, skills=(Skill("climb", 3),))
    usual, kinder = Rules(), Rules({book.games["game"].options[0]: 5})
    assert ([each.message for each in who.problems(usual)], who.problems(kinder)) == (["Take off 1."], ())
    who.problems(watched := WatchedRules())
    assert tuple(watched.read) == book.games["game"].options
    assert [who.is_out({"stress": 7}, rules) for rules in (usual, kinder)] == [True, False]
    assert [who.after_rest(who.rests["nap"], {"stress": it}, usual)["stress"] for it in (5, 1)] == [3, 0]


def test_a_figure_that_cannot_be_worked_out_is_left_blank(tmp_path):
    kind = kind_of(tmp_path, "\n    crew: {between: [0, 9]}\n    cut: {is: floor(12 / crew)}")
    assert (figures(kind(crew=0)), figures(kind(crew=5))) == ({}, {"cut": 2})


def test_python_works_out_a_figure_and_finds_faults(tmp_path):
    code = "def load(who, rules):\n    return len(who.gear)\n\ndef fussy(who, rules):\n    yield 'No.'\n"
    fields, more = (
        "\n    gear: {list: yes}\n    load: {python: sheet.load}",
        "  checks: [{python: sheet.fussy}]",
    )
    who = kind_of(tmp_path, fields, more, {"sheet.py": code})(name="Ida", gear=("Rope", "Rope"))
    assert (figures(who), [each.message for each in who.problems()]) == ({"load": 2}, ["No."])


def test_a_saved_character_loses_nothing_when_the_game_changes(tmp_path):
    before = (
        "\n    kin: {among: [Hill, Marsh]}\n    luck: {roll: 3d6}\n    oath:\n    pets: {list: yes}\n    age:"
    )
    after = "\n    kin: {among: [Hills]}\n    oath: {list: yes}\n    pets: {is: 1}\n    age: {is: 1}"
    after += "\n    new: {is: 2}"
    old, new = kind_of(tmp_path / "a", before), kind_of(tmp_path / "b", after)
    who = roll_field(old(name="Ida", kin="Hill", oath="Never lie", pets=("Cat", "Dog"), age="40"), "luck", 1)
    opened = new.from_file(json_files.parse(who.to_json()))
    assert (opened.kin, opened.oath, opened.pets, opened.age, opened.new) == (
        "Hill",
        ("Never lie",),
        1,
        40,
        2,
    )
    assert "There is no kin “Hill”" in opened.problems()[0].message
    told = [each.message.rpartition(": ")[2] for each in opened.idle_choices(Rules())]
    assert told == [str(who.luck), "Cat, Dog"]
    saved = replace(opened, name="Ida II").to_json()
    assert json.loads(new.from_file(json_files.parse(saved)).to_json()) == json.loads(saved)
    assert old.from_file(json_files.parse(saved)) == replace(who, name="Ida II")


def test_a_row_that_lacks_what_the_others_have_is_named(tmp_path):
    game = 'character:\n  fields:\n    job: {from: callings/}\n    it: {from: "{job}#Where did you roam"}'
    (problem,) = read_folder(tmp_path, game, PAGES).problems()
    assert (problem.line, problem.words.endswith("`it` has nothing for “Monk”.")) == (4, True)


ROLL = "rolls: {save: {inputs: {n: {between: [0, 9], scores: [%s]}}, "
ROLL += "total: d20, bands: [{name: A, success: yes}]}}"
FIGHT = "hp: {roll: d6}\n  tracks: [hp]\n  states: [down]\n" + ROLL % "hp" + "\nattack:\n  tracks: [hp]\n  "


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("it: {from: Making one#Moode}", 3, "Did you mean `Moods`?"),
        ("it: {from: Makin one#Moods}", 3, "Did you mean `Making one`?"),
        ("it: {from: Names, column: Famly}", 3, "Did you mean `Family`?"),
        ("it: {from: Moods, table: 2}", 3, "has 1 table, not 2."),
        ("it: {from: Tough}", 3, "has no table, list or headings"),
        ("it: {from: Moods, between: [1, 2]}", 3, "this is a choice, which has no `between`"),
        ("it: {roll: 3d6, between: [0, 12]}", 3, "3d6 gives 3 to 18, which is not between 0 and 12."),
        ("it: {roll: d6 + con}", 3, "`roll` takes only dice"),
        ("it: {between: [3, 1]}", 3, "as in [1, 3]"),
        ("it: {among: [A, B], roll: d6}", 3, "d6 has 6 totals, and there are 2 rows."),
        ("STR: {is: 1}", 3, "as `str`"),
        ("hit points: {is: 1}", 3, "Write `hit_points`."),
        ("it: {is: y + 1}\n    y: {is: it + 1}", 3, "`y` is not yet worked out"),
        ("job: {from: Callings}\n    it: {is: job.pase}", 4, "Did you mean `job.pace`?"),
        ('job: {from: Callings}\n    it: {from: "{jbo}#Kit"}', 4, "Did you mean `job`?"),
        ("str: {is: 1}\n    dex: {is: 1}\n  swap: [str, dxe]", 5, "Did you mean `dex`?"),
        (
            "a: {is: 1}\n    b: {is: 1}\n  share: {among: [a, b], array: [1, 2, 3]}",
            5,
            "3 figures, for 2 fields",
        ),
        ("grit: {is: 1}\n  tracks: [girt]", 4, "Did you mean `grit`?"),
        ("hp: {is: 1}\n  tracks: [hp]\n  out: hp", 5, "is not a test"),
        ("hp: {is: 1}\n  tracks: [hp]\n  rests: {nap: {restores: [hpp]}}", 5, "Did you mean `hp`?"),
        ("str: {is: 1}\n" + ROLL % "strr", 4, "Did you mean `str`?"),
        ("hp: {is: 1}\nfoes: {from: Talents}", 4, "has no stat line with `Hp`"),
        (FIGHT + "damage: wepon", 9, "Did you mean `weapon`?"),
        (FIGHT + "then: [{roll: save, failure: down}]", 9, "Say under `with`"),
        (FIGHT + "then: [{sets: dwon}]", 9, "Did you mean `down`?"),
        (FIGHT + "then: [{says: '{lots.hp} lost'}]", 9, "Did you mean `lost.hp`?"),
        (FIGHT + "unarmed: fists", 9, "such as `Fists (d4)`"),
    ],
)
def test_a_mistake_has_its_line_and_what_was_meant(tmp_path, text, line, words):
    with pytest.raises(BuildError) as caught:
        kind_of(tmp_path, f"\n    {text}")
    assert words in str(caught.value) and f"line {line}" in str(caught.value)


def test_foes_need_a_character(tmp_path):
    with pytest.raises(BuildError, match=r"line 1.*needs a `character`"):
        read_folder(tmp_path, "foes: {from: Talents}", PAGES)
