"""Two books in the made-up language, which between them use every feature. Words «so» are put into it."""

import re

from macros.kit.cache import write_tree
from tests.commands import copy_starter, edit, rulebook
from tests.languages.made_up import CODE, catalogue, made_up

GAME_YML = (
    f"language: {CODE}\n"
    + """\
title: «Low Tide»
look: {colour: "#28457a", blurb: «A game of wreckers»}
dice:
  faces:
    omen: [«Sun», «Sun + Sun», «Skull», ""]
packs:
  deck: {label: «The deck», cards: playing, jokers: 2, stays_dealt: true}
  tarot: {label: «The tarot», cards: tarot}
  tides: {label: «Tides», cards: [«Gull», «Gull», «Fog»]}
figures:
  strong: {label: «A strong hit needs», is: 10, between: [8, 13]}
  lucky: {label: «Doubles are lucky», is: no}
rolls:
  move:
    title: «Make a move»
    rule: «Rules#Moves»
    inputs:
      stat: {label: «Stat», is: 1, between: [-1, 18], scores: [«brawn», «wits»]}
      aided: {label: «Aided», is: no}
      edge: {label: «Edge», among: [«None», «Keen»]}
    throws:
      pair: {label: «The pair», is: 3d6kh2 if edge = «Keen» else 2d6}
      wild: {label: «Wild die», is: d4!}
    total: highest(sum(pair), wild) + stat + aided + lucky
    bands:
      - {name: «A strong hit», when: total >= strong and not wild = 1, success: true}
      - {name: «A weak hit», when: 7 <= total or sum(pair) = 2, success: true}
      - {name: «A miss»}
    contest: higher
  overcome:
    title: «Overcome»
    inputs:
      against: {label: «Against», among: {«Poor»: -1, «Fair»: 1, «Good»: 2}}
    total: 4dF
    ladder: against
    bands:
      - {name: «A success», when: total > against, success: true}
      - {name: «A failure»}
    contest: band
  attempt:
    title: «Make an attempt»
    inputs:
      size: {label: «Dice», is: 3, between: [1, 4]}
    throws:
      pool: {label: «The pool», is: (size)d6}
    total: count(pool = 6)
    unit: [«six», «sixes»]
    choices:
      push: {label: «Push», when: not success, reroll: pool < 6}
    bands:
      - {name: «Done», when: total > 0, success: true}
      - {name: «Not done»}
  augury:
    title: «Read the omens»
    throws:
      omens: {label: «Omens», is: 2d(omen)}
      fate: {label: «Fate», is: 1 from tarot}
      tide: {label: «Tide», is: 1 from tides}
    total: count(omens = «Sun»)
    bands:
      - {name: «Doom», when: count(omens = «Skull») > total}
      - {name: «Fortune», success: true}
  gamble:
    title: «Draw your luck»
    throws:
      hand: {label: «Hand», is: 2 from deck}
    total: count(hand >= Jack or hand = Hearts)
    bands:
      - {name: «Good luck», when: total >= 1 or count(hand = Joker) > 0, success: true}
      - {name: «No luck»}
character:
  rule: «Wreckers»
  fields:
    name: {from: «Wreckers#Names»}
    «trade»: {from: «Wreckers#Trades»}
    «brawn»: {roll: 3d6, between: [0, 18]}
    «wits»: {roll: 3d6, between: [0, 18]}
    «grit»: {roll: d6, between: [0, 12]}
    «armour»: {is: «gear.armour»}
    «gear»: {slots: 3, sizes: {«heavy»: 2}, from: «Wreckers#Gear»}
  swap: [«brawn», «wits»]
  tracks: [«grit», «brawn»]
  states: [«felled»]
  out: «felled» or «brawn» = 0
  rests:
    breather: {label: «A breather», restores: [«grit»]}
foes: {from: «Shore»}
attack:
  unarmed: «Fists» (d4)
  armour: «armour»
  tracks: [«grit», «brawn»]
  then:
    - {when: lost.«brawn» > 0, roll: move, with: {stat: «brawn»}, failure: «felled»}
"""
)
PAGES = {
    "index.md": "# «Low Tide»\n\n«Read» [«the rules»](rules.md).\n",
    "rules.md": (
        "# «Rules»\n\n## «Moves»\n\n«Throw» 2d6 + 1, «or» 4d6kh3, «or» d8+d8.[^1]\n\n"
        "```widget\nmove: {}\n```\n\n> [!warning]\n> «Salt stings.»\n\n- [x] «Sleep»\n\n"
        "## «Flotsam»\n\n| d4 | «You find» |\n| - | - |\n"
        "| 1-2 | 2d4 «bottles» |\n| 3-4 | [«A trade»](wreckers.md#«trades») |\n\n[^1]: «At dusk.»\n"
    ),
    "wreckers.md": (
        "# «Wreckers»\n\n## «Names»\n\n«Alder, Corm, Edda»\n\n"
        "## «Trades»\n\n| d4 | «Trade» |\n| - | - |\n| 1-2 | «Netter» |\n| 3-4 | «Diver» |\n\n"
        "## «Gear»\n\n- «Boathook» (d6, «heavy»)\n- «Coat (1 Armour)»\n- «Lantern (3 uses)»\n"
    ),
    "«places»/shore.md": "# «Shore»\n\n## «Conger»\n\n«3 Grit, 9 Brawn, 5 Wits, bite» (d8)\n",
}
BEAT = """\
from macros.features.procedures import Ending, Procedure, ProcedureWidget

from . import rules


def walk(run):
    need = run.ask("need", "«What does tonight need?»", {"nerve": "«Nerve»", "wits": "«Wits»"})
    for who in run.party:
        line = run.line(who.name)
        result = rules.roll(line.dice, run.rules, score := getattr(who.character, need), helped=False)
        is_lit = result.band == "clean" or run.offer("«Push on»", line, who, strain=1)
        line.result(result.total, "«lights it»" if is_lit else "«leaves it»", is_lit, bonus=score)
        run.count("«Lamps»", int(is_lit))
    return Ending("«Dawn comes.»", went_well=True)


BEAT = Procedure("«Walk the beat»", "roll", walk, lambda values: [rules.Lamplighter(name="«Wick»")])


class BeatWidget(ProcedureWidget):
    procedures = {"beat": BEAT}
"""
_SHOWN_IN_PYTHON = re.compile(r'"([A-Z{][^"\n]*|gone home)"')
_NOT_SHOWN_IN_A_PAGE = re.compile(
    r"(?m)(\{\{.*?\}\}|\{%.*?%\}|\{ .*? \}|\]\(.*?\)|`.*?`|^(?:hide|wide):.*|^description:)"
)


def _in_the_language(text):
    return re.sub("«(.*?)»", lambda marked: made_up(marked[1]), text)


def write_folder_book(folder):
    files = {"game.yml": GAME_YML, **PAGES}
    write_tree(
        folder, {_in_the_language(name): _in_the_language(text).encode() for name, text in files.items()}
    )
    (folder / f"{CODE}.po").write_bytes(catalogue())
    return folder


def _rewrite(path, how):
    path.write_text(how(path.read_text(encoding="utf-8")), encoding="utf-8")


def _page(text):
    parts = _NOT_SHOWN_IN_A_PAGE.split(text)
    return "".join(part if place % 2 else made_up(part) for place, part in enumerate(parts))


def _module(text):
    blanks_kept = re.compile(r"(\{.*?\})")

    def shown(found):
        parts = blanks_kept.split(found[0])
        return "".join(part if place % 2 else made_up(part) for place, part in enumerate(parts))

    return _SHOWN_IN_PYTHON.sub(shown, text)


def write_python_book(folder):
    """The starter, with a procedure."""
    copy_starter(folder)
    (folder / f"{CODE}.po").write_bytes(catalogue())
    for path in folder.glob("game/*.py"):
        _rewrite(path, _module)
    for path in folder.glob("docs/*.md"):
        _rewrite(path, _page)
    _rewrite(folder / "docs/cast.yml", lambda text: re.sub(": .+", lambda said: made_up(said[0]), text))
    (folder / "docs/other_words.yml").unlink()
    (folder / "game/beat.py").write_text(_in_the_language(BEAT), encoding="utf-8")
    for name, old, new in (
        ("game/widgets.py", "from . import rules\n", "from . import rules\nfrom .beat import BEAT\n"),
        ("game/widgets.py", "    sets = ", '    procedures = {"beat": BEAT}\n    sets = '),
        ("game/__init__.py", "widgets={", 'widgets={"beat": WidgetEntry("game.beat:BeatWidget"),'),
        ("docs/index.md", "{{ roller() }}", "{{ roller() }}\n\n{{ beat() }}"),
        ("docs/characters.md", "{ .on-screen }", "{ .on-screen }\n\n«Throw» 2d6."),
        ("docs/index.md", 'ref("strain", "strain")', 'ref("strain", "«strain»")'),
        ("docs/table.md", "Wick and Tallow", "«Wick and Tallow»"),
        ("mkdocs.yml", "language: en", f"language: {CODE}"),
        ("mkdocs.yml", "How to play:", "«How to play»:"),
    ):
        edit(folder / name, old, _in_the_language(new))
    _rewrite(
        folder / "mkdocs.yml",
        lambda text: re.sub(
            r"(?m)(?<=^site_name:).*|(?<=^site_description:).*", lambda said: made_up(said[0]), text
        ),
    )
    return folder


def _run(*arguments, cwd):
    done = rulebook(*arguments, cwd=cwd)
    assert done.returncode == 0, done.stderr


def publish(kind, folder):
    """Release it, change a figure and some text so that it has errata, and make its site and its PDF."""
    if kind == "folder":
        book, named = write_folder_book(folder / "book"), ["."]
        changes = [("game.yml", "is: 10", "is: 11"), ("rules.md", "2d6 + 1", "2d6 + 2")]
    else:
        book, named = write_python_book(folder / "book"), []
        changes = [
            ("game/rules.py", '"costly_at", 7', '"costly_at", 8'),
            ("docs/characters.md", "2d6", "3d6"),
        ]
    _run("release", *named, "1.0", cwd=book)
    for name, old, new in changes:
        edit(book / name, old, new)
    _run("pdf", *named, "--site-dir", folder / "site", "--site-url", "https://x.test/", cwd=book)
