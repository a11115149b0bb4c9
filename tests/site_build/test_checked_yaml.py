import pytest

from site_build.declaring.checked_yaml import CheckedYaml
from site_build.errors import BuildError

TEXT = {"type": "string"}
SCHEMA = {
    "type": "object",
    "additionalProperties": False,
    "properties": {
        "fields": {
            "type": "object",
            "propertyNames": {"pattern": "^[a-z]+$", "errorMessage": "should be in small letters."},
            "additionalProperties": {"anyOf": [TEXT, {"$ref": "#/$defs/field"}]},
        }
    },
    "$defs": {
        "field": {
            "type": "object",
            "additionalProperties": False,
            "required": ["label"],
            "properties": {
                "label": TEXT,
                "from": TEXT,
                "is": {"type": ["integer", "boolean", "string"]},
                "between": {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2},
                "wins": {"anyOf": [{"enum": ["higher", "lower"]}, {"type": "array", "items": TEXT}]},
            },
        }
    },
}


def field(text):
    return CheckedYaml("game.yml", f"fields:\n  luck: {text}\n".encode(), SCHEMA).data["fields"]["luck"]


@pytest.mark.parametrize(
    ("typed", "value"),
    [("2", 2), ("−1", -1), ("+3", 3), ("No", False), ("'2'", "2"), ('"no"', "no"), ("2d6", "2d6")],
)
def test_a_value_is_of_the_kind_that_it_looks(typed, value):
    read = field(f"{{Label: 12, is: {typed}, wins: Higher}}")
    assert read == {"label": "12", "is": value, "wins": "higher"} and type(read["is"]) is type(value)


def test_settings_may_be_copied_and_some_of_them_set_again():
    text = b"fields:\n  luck: &usual {label: Luck, is: 3}\n  fate: {Label: Fate, <<: *usual}"
    assert CheckedYaml("game.yml", text, SCHEMA).data["fields"]["fate"] == {"label": "Fate", "is": 3}


def test_a_comment_is_a_comment():
    assert field("\n    label: Luck # yours\n    is: 3 #three") == {"label": "Luck", "is": 3}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{lable: Luck}", "line 2: There is no setting called “lable”. Did you mean `label`?"),
        ("", "line 2: `luck` needs `label`."),
        ("[a]", "line 2: `luck` should be one line of text or settings"),
        ("\n    label: A\n    between: [1]", "line 4: `between` takes the lowest and the highest"),
        ("{label: A, between: [1, x]}", "whole number, as in [0, 6]."),
        ("{label: A, wins: most}", "`wins` should be higher, lower or a list, not “most”."),
        ("a\n  Bad luck: b", "line 3: The name “Bad luck” should be in small letters."),
        ("{label: Luck, or fate}", "line 2: “or fate” has no value. Between braces a comma ends the text"),
        ("{label: Luck: yours}", "line 2: Between brackets, put a comma between settings, and put text that"),
        ("&a {<<: *a}", "line 2: Use `<<` once"),
        ("{label: !Bad luck}", "line 2: Put text that starts with `!` in quotation marks."),
        ("{label:Luck}", "line 2: Put a space after the colon in “label:Luck”."),
        ("{label: Luck\n  fate: b", "line 2: The `{` in this line has no `}`"),
        ("{label: A, from: {job}#Names}\n  fate: b", "line 2: Put a reference that has braces in quotation"),
        ("\n    label: A\n    from: {job}#Names", "line 4: Put a reference that has braces in quotation"),
        ("{label: A, from: Jobs #Names}\n  fate: b", "line 2: A `#` after a space starts a comment."),
        ("\n    label: A\n    from: Jobs #Names", "line 4: A `#` after a space starts a comment."),
        ("\n    label: A\n    from: #Names", "line 4: A `#` after a space starts a comment."),
        ("\n    label: A\n    is: {d6,d8}kh1", "line 4: Put this text in quotation marks"),
        ("\n    label: A\n   from: B", "line 4: This line does not line up"),
    ],
)
def test_a_slip_is_named_with_its_line(text, said):
    with pytest.raises(BuildError) as refusal:
        field(text)
    assert said in str(refusal.value) and "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("“Luck, or fate”", "Luck, or fate"),
        ("„Glück: viel“", "Glück: viel"),
        ("« Chance »", "Chance"),
        ("‘Fate’s luck’", "Fate’s luck"),
        ("“Good” luck", "“Good” luck"),
        ('"“Luck”"', "“Luck”"),
        ('"Say: “luck”, twice"', "Say: “luck”, twice"),
    ],
)
def test_curly_quotation_marks_round_a_whole_value_are_no_part_of_it(typed, label):
    assert field(f"{{label: {typed}, is: 1}}")["label"] == label
