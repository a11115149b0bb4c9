import pytest

from rules_py import faerie
from rules_py.workbench import chart, table
from tests.workbench import outputs_of, printed_by


@pytest.mark.parametrize(
    ("program", "printed"),
    [
        ("", ""),
        ("print('a', end='')\n'b'", "a'b'\n"),
        ("x = 3", ""),
        ("import asyncio\nawait asyncio.sleep(0)\nawait asyncio.sleep(0, 5)", "5\n"),
        ("import sys\nprint('oh', file=sys.stderr)\nsys.exit()\nprint('no')", "oh\n"),
        (
            "from dataclasses import dataclass\n@dataclass\nclass A:\n    b: 'int'\nA(1), __name__",
            "(A(b=1), '__main__')\n",
        ),
    ],
)
def test_it_prints_awaits_and_shows_the_last_expression(program, printed):
    assert printed_by(program) == printed


def test_random_is_the_same_at_every_run():
    assert printed_by("import random\nrandom.random()") == printed_by("import random\nrandom.random()")


@pytest.mark.parametrize(
    ("program", "line", "text"),
    [
        (
            "from rules_py import faerie\ndef odds():\n    return faerie.task_odds(99, 1)\nodds()",
            3,
            "Line 4: odds()\nLine 3: return faerie.task_odds(99, 1)\nA skill runs from 0 to 20, not 99.",
        ),
        ("x = 1\nif x\n", 2, "Line 2: if x\nSyntaxError: expected ':'"),
        ("def f(): f()\nf()", 1, "Line 2: f()\nLine 1: def f(): f()\nRecursionError"),
        (
            "import no_such.thing",
            1,
            "Line 1: import no_such.thing\nThe workbench has no module called no_such.",
        ),
        (
            "print(“a”)",
            1,
            "Line 1: print(“a”)\nSyntaxError: invalid character '“' (U+201C)\nPython needs straight",
        ),
        ("input()", 1, "Line 1: input()\nThe workbench cannot ask for input."),
        ("chart({'a': 'b'})", 1, "Line 1: chart({'a': 'b'})\nA chart is of numbers"),
        ("chart([float('nan')])", 1, "Line 1: chart([float('nan')])\nA chart is of numbers"),
        (
            "from itertools import count\ntable(count())",
            2,
            "Line 2: table(count())\nA table has at most 500 rows",
        ),
        ("compare(str)", 1, "Line 1: compare(str)\nThere is nothing to compare."),
    ],
)
def test_an_error_has_the_readers_lines_and_none_of_ours(program, line, text):
    (error,) = outputs_of(program)
    assert (error["kind"], error["line"], error["text"][: len(text)]) == ("error", line, text)
    assert ".py" not in error["text"]


@pytest.mark.parametrize(
    ("call", "heads", "rows"),
    [
        ("table([[1, 2], [3]], ['a', 'b'])", ["a", "b"], [["1", "2"], ["3", ""]]),
        ("table([{'a': 1}, {'b': 0.12345}])", ["a", "b"], [["1", ""], ["", "0.1235"]]),
        ("table({'x': F(1, 3), 'y': 'words'})", [], [["x", "33.3%"], ["y", "words"]]),
        ("table([])", [], []),
        ("chart({2: 5, 1: -1})", [], [["1", "-1"], ["2", "5"]]),
        (
            "chart(old={'a': F(1)}, new_one={'b': F(1)})",
            ["", "old", "new one"],
            [["a", "100.0%", "0.0%"], ["b", "0.0%", "100.0%"]],
        ),
    ],
)
def test_tables_and_charts_are_plain_data(call, heads, rows):
    (shown,) = outputs_of(f"from fractions import Fraction as F\n{call}")
    assert (shown["heads"], shown["rows"]) == (heads, rows)


def test_tabs_among_spaces_are_named():
    (error,) = outputs_of("if 1:\n\ta = 1\n    b = 2")
    assert error["text"].endswith("Use four spaces throughout.")


def test_in_a_terminal_they_are_printed(capsys):
    table([["Timas", 3]], ["Who", "Skill"], title="Blades")
    chart({"hits": 2})
    assert capsys.readouterr().out == "Blades\nWho    Skill\nTimas  3\nhits  2\n"


def test_a_copy_holds_only_within_changed_and_reaches_every_caller():
    program = """
from rules_py import faerie
@instead_of("rules_py.faerie.magic.mishap")
def mishap(draw):
    return faerie.Mishap(faerie.Verb.CHANGE, 99)
def strength():
    return faerie.resolve_spell("5S", "change", 7).mishap.strength
with changed():
    print(strength())
print(strength())
with changed():
    1 / 0
"""
    assert [each["text"] for each in outputs_of(program)[:2]] == ["99\n", "5\n"]
    assert faerie.resolve_spell("5S", "change", 7).mishap.strength == 5
