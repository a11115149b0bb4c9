import json

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import RuleError, load_character
from rules_py.core import character_schema, load_shelf, shelf_file
from rules_py.faerie import Faerie
from rules_py.hogwarts import Pupil
from tests import cases

KINDS = {"faerie": Faerie, "hogwarts": Pupil}
CASES = cases.load("characters")
FAERIE, PUPIL = CASES[0]["character"] | {"name": "Zoë d’Été"}, CASES[1]["character"]
CLEAN = json.dumps(FAERIE, indent=2, ensure_ascii=False)


def changed(character, **fields):
    return json.dumps(character | fields)


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r").replace("  ", "\xa0 "),
        CLEAN.replace("ë", "e\u0308"),
        CLEAN.replace('"court": "seelie"', '" Court ": " SEELIE"').replace('"faerie"', '"Faerie"'),
        CLEAN.replace("Glamour", " glamour ")
        .replace("Sneaking", "SNEAKING")
        .replace("Iron (half)", "iron  (Half)"),
        CLEAN.replace(": 4", ': " 4"').replace(": 3", ": 3.0").replace(": 1", ': "1"'),
        json.dumps(FAERIE | {"$schema": "character.schema.json", "missions": None}, sort_keys=True),
    ],
)
def test_a_file_as_people_save_it_is_the_same_character(saved):
    assert load_character(saved) == load_character(CLEAN)
    assert load_character(saved).name == "Zoë d’Été"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Muggle Born", "muggle-born"),
        ("muggleborn", "muggle-born"),
        ("Half-Blood", "half-breed"),
        ("pure blood", "pureblood"),
    ],
)
def test_a_birth_as_people_type_it(typed, meant):
    pupil = load_character(changed(PUPIL, birth=typed, **{"Raised As": typed}))
    assert (pupil.birth, pupil.raised_as) == (meant, meant)


def test_characters_that_differ_are_not_equal():
    others = [{"name": "X"}, {"skills": {"Fencing": 5}}, {"merits": ["Wings"]}, {"missions": 1}, {}]
    assert len({load_character(changed(FAERIE, **other)) for other in others}) == len(others)


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        ("", "empty"),
        ('{"format": 1,\n}', "comma after the last"),
        ("// Timas\n" + CLEAN, "line 1.*comments"),
        (CLEAN.replace('"seelie",', '"seelie"').replace("\n", "\r"), "line 7"),
        (CLEAN.replace('"court"', "“court”"), "straight quotation marks"),
        (CLEAN.replace('"court"', '"NAME": "Bo", "court"'), "“name” twice"),
        (CLEAN.replace('"Riddles"', '"Fencing "'), "“Fencing” twice"),
        (changed(FAERIE, colour="green"), "unknown field, “colour”"),
        (changed(PUPIL, stats={"luck": 3}), "unknown field, “luck”"),
        (changed(FAERIE, format=2), "newer edition"),
        (changed(FAERIE, format=True), "“format” should be a whole number, not true"),
        (changed(FAERIE, game="chess"), "faerie or hogwarts, not “chess”"),
        (changed(FAERIE, skills={"Fencing": 3.5}), "“Fencing” should be a whole number, not 3.5"),
        (changed(FAERIE, skills={"Fencing": float("nan")}), "whole number"),
        (CLEAN.replace(": 4", ": " + "9" * 5000), "whole number"),
        (CLEAN.replace(": 4", ": 1e999999999"), "whole number"),
        (changed(FAERIE, skills=[]), "“skills” should be an object"),
        (changed(FAERIE, merits="Glamour"), "“merits” should be a list"),
        (changed(FAERIE, name=7), "“name” should be text"),
        (changed(FAERIE, name="\ud83d"), "half of a character"),
        (json.dumps(FAERIE | {"name": "Тимас"}, ensure_ascii=False).encode("cp1251"), "save it as UTF-8"),
        (CLEAN.encode("cp1252"), "not Unicode at line 4, so save it as UTF-8"),
        ((cases.INPUTS / "char-cp1250.json").read_bytes(), "save it as UTF-8"),
        ((cases.INPUTS / "char-mixed.json").read_bytes(), "save it as UTF-8"),
        ("[]", "should be an object"),
        ("[" * 400_000, "nested"),
        (CLEAN + " " * 1_000_000, "over 1 MB"),
        (None, "text or bytes"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_file_that_cannot_be_read_says_why(saved, message):
    with pytest.raises(RuleError, match=message):
        load_character(saved)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["size", "magical", "x"]), inner)
    ),
    max_leaves=5,
)


@given(st.sampled_from([FAERIE, PUPIL]), st.sampled_from([*FAERIE, *PUPIL, "rolls", "missions"]), JSON)
def test_any_value_is_read_back_or_refused(character, field, value):
    try:
        loaded = load_character(changed(character, **{field: value}))
    except RuleError:
        return
    assert all(problem.message.endswith(".") for problem in loaded.problems())
    assert load_character(loaded.to_json()) == loaded


def test_a_bare_file_is_a_draft():
    rules = {problem.rule for problem in load_character('{"format": 1, "game": "hogwarts"}').problems()}
    assert rules == {f"hogwarts-{rule}" for rule in ("name", "birth", "stats", "house", "advantages")}


def test_a_shelf_reads_back_and_names_a_bad_entry():
    both = [load_character(json.dumps(character)) for character in (FAERIE, PUPIL)]
    assert load_shelf(shelf_file(both), KINDS) == both
    with pytest.raises(RuleError, match=r"Character 2: .*“year”"):
        load_shelf(shelf_file(both).replace('"year": 1', '"year": "first"'), KINDS)


def test_the_schema_takes_what_the_book_writes():
    for case in (case for case in CASES if not case["expect"]):
        jsonschema.validate(
            json.loads(load_character(json.dumps(case["character"])).to_json()),
            character_schema(KINDS.values()),
        )
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(FAERIE | {"house": "gryffindor"}, character_schema(KINDS.values()))
