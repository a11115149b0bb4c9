import ast
import dataclasses
import pickle
from pathlib import Path

import pytest

import rules_py
from rules_py import HouseRules, RuleError, faerie, hogwarts


def test_every_house_rule_has_options_that_allow_its_default():
    defaults = dataclasses.asdict(HouseRules())
    assert defaults.keys() == {option.name for option in faerie.OPTIONS + hogwarts.OPTIONS}
    assert HouseRules(**defaults) == HouseRules()


def test_house_rules_are_values():
    rules = HouseRules(card_values=" Ace High ", lucky_above="12")
    assert rules == HouseRules(card_values="ace-high", lucky_above=12) == pickle.loads(pickle.dumps(rules))
    assert len({rules, dataclasses.replace(rules), HouseRules()}) == 2
    assert repr(rules) == "HouseRules(card_values='ace-high', lucky_above=12)"
    with pytest.raises(dataclasses.FrozenInstanceError):
        rules.mishaps = "off"


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"jokers": "on"}, "no house rule “jokers”"),
        ({"self": "on"}, "no house rule “self”"),
        ({"wound_cap": "maybe"}, "must be on or off, not “maybe”"),
        ({"wound_cap": None}, "must be on or off, not None"),
        ({"lucky_above": 31}, "from 0 to 30, not 31"),
    ],
)
def test_a_bad_house_rule_is_named(choices, message):
    with pytest.raises(RuleError, match=message):
        HouseRules(**choices)


def test_a_record_may_name_the_other_games_house_rules():
    record = {
        "sides": [{"name": "A", "skill": 0}] * 2,
        "deck": "AS 2S 3S 4S 5S 6S",
        "rules": {"lucky_above": 3},
    }
    assert faerie.replay(record).remaining == (15, 15)


def test_rules_must_be_house_rules():
    with pytest.raises(RuleError, match="HouseRules"):
        faerie.task_odds(3, 7, rules={"wound_cap": "off"})


def test_no_rule_imports_random_or_time():
    imported = set()
    for path in Path(rules_py.__file__).parent.rglob("*.py"):
        if path.parent.name == "workbench":  # it seeds `random`, for a reader's own program
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert "rules_py.core" in imported
    assert not imported & {"random", "time"}
