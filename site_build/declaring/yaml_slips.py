"""The slips that people make in YAML, and what to tell them of each."""

import json
import re

import yaml

from rules_py.core import quoted

_QUOTED = re.compile(r"""(?<![^\s\[{,])(?:"[^"]*"|'[^']*')""")
_FIELD_IN_A_REFERENCE = re.compile(r"\{\s*\w[\w -]*\}[^\s,\]}]")
_DICE_IN_BRACKETS = re.compile(r"[{\[](\w+)[}\]] ?([dD][0-9]+)")
_NO_COLON = re.compile(r"\s*\w+ *\{")
_SETTING = re.compile(r"[\s-]*(?P<name>[^:]+):(?:\s+|$)(?P<value>.*)")
_HASH_IN_TEXT = re.compile(r"[ \t]+#[^\s#]")
_CURLY = re.compile(
    rf"(?m){_QUOTED.pattern}|(?P<before>(?:: |^ *- |[\[,]) *)"
    r"(?:[“„«](?P<double>[^“”„«»\n]*)[”“»]|‘(?P<single>[^‘\n]*)’)(?= *(?:[,\]}]|\r?$| #))"
)

_BRACE = 'Put a reference that has braces in quotation marks, as in "{background}#Names".'
_HASH = (
    "A `#` after a space starts a comment. Put the whole text in quotation marks, "
    "or put a space after the `#` if it is a comment."
)


def with_straight_quotes(text: str) -> str:
    """Curly quotation marks round a whole value, as a word processor types them, are meant as YAML's own."""

    def straightened(found: re.Match[str]) -> str:
        line = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        if not found["before"] or (found["before"][0] == "," and "[" not in line):
            return found[0]
        words = found["double"] or found["single"] or ""
        return found["before"] + json.dumps(words.strip(), ensure_ascii=False)

    return _CURLY.sub(straightened, text)


def slip_behind(error: yaml.MarkedYAMLError, text: str) -> tuple[int | None, str]:
    """The line and the cause of a mistake that stopped the file from being read."""
    problem, context = str(error.problem), str(error.context)
    is_in_brackets = "flow" in context
    mark = error.context_mark if is_in_brackets or "stream" in problem else error.problem_mark
    if not mark:
        return None, f"This is not valid YAML: {problem}."
    lines = text.split("\n")
    if found := None if is_in_brackets else _slip_in_a_line(error, lines):
        return found
    last = error.problem_mark.line if error.problem_mark else mark.line
    for number in range(mark.line, min(last + 1, len(lines))) if is_in_brackets else ():
        line = _QUOTED.sub("''", lines[number])
        if _FIELD_IN_A_REFERENCE.search(line):
            return number + 1, _BRACE
        if re.search(r"\s#.*[\]}]", line):
            return number + 1, _HASH
    return mark.line + 1, _cause(problem, is_in_brackets, "".join(lines[mark.line : mark.line + 1]))


def _slip_in_a_line(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str] | None:
    """YAML often stumbles only at the line after the one that is wrong."""
    problem, at, began = str(error.problem), error.problem_mark, error.context_mark
    if began and "expected ':'" in problem:
        return began.line + 1, _lacks_a_colon(lines[began.line])
    if began and "quoted scalar" in str(error.context) and "escape" not in problem:
        return began.line + 1, "A quotation mark in this line has no other to close it."
    if not at or at.line >= len(lines):
        return None
    line = lines[at.line]
    if re.match(r"\s*-[^\s-]", line):
        return at.line + 1, "Put a space after the `-`."
    if _NO_COLON.match(line):
        return at.line + 1, _lacks_a_colon(line)
    if "mapping values" not in problem:
        return None
    if (setting := _SETTING.match(line)) and at.column > setting.end("name"):
        return at.line + 1, _in_quotation_marks(setting)
    above = next((n for n in range(at.line - 1, -1, -1) if lines[n].strip()[:1] not in ("", "#")), None)
    if above is None:
        return None
    if not _SETTING.match(lines[above]):
        return above + 1, _lacks_a_colon(lines[above])
    return at.line + 1, f"This line starts further in than line {above + 1}. Line the two up."


def _lacks_a_colon(line: str) -> str:
    if line.lstrip().startswith(("//", ";", "--")):
        return "Start a comment with `#`."
    name, sign, value = re.split(r"(\s*[:=]\s*|\s+|(?=\{)|$)", line.strip(" -\r"), maxsplit=1)
    needs = "Put a space after the colon" if ":" in sign else "A setting's name needs a colon after it"
    return f"{needs}, as in {quoted(f'{name}: {value}'.strip())}."


def _in_quotation_marks(setting: re.Match[str]) -> str:
    mark = "'" if '"' in setting["value"] else '"'
    return f"Put this text in quotation marks, as in {quoted(mark + setting['value'].strip() + mark)[1:-1]}."


def _cause(problem: str, is_in_brackets: bool, line: str) -> str:
    setting, line = _SETTING.match(line), _QUOTED.sub("''", line)
    if "'\\t'" in problem:
        return "This line has a tab in it. Use spaces."
    if "'`'" in problem:
        return "Take off the backticks, or put the text in quotation marks."
    if found := re.search(r"when:\s+(>=?\s*[\w-]+)", line):
        return f"Say what is compared, as in {quoted(f'when: total {found[1]}')}."
    if found := _DICE_IN_BRACKETS.search(line):
        return f"Use round brackets, as in ({found[1]}){found[2]}."
    if _FIELD_IN_A_REFERENCE.search(line):
        return _BRACE
    if is_in_brackets:
        for opening, closing in ("{}", "[]"):
            if line.count(opening) > line.count(closing):
                return f"The `{opening}` in this line has no `{closing}` to close it."
        return (
            "Between brackets, put a comma between settings, "
            "and put text that has a colon, a question mark or a bracket in quotation marks."
        )
    if setting and re.search(r":\s+((\{.*\}|\[.*\]|'')\s*[^\s#]|[@%>|]|\*.*\*|- )", line):
        return _in_quotation_marks(setting)
    if "<block" in problem:
        return "This line does not line up with those above it. Start each setting under the one above."
    return f"This is not valid YAML: {problem}. Try putting the text in quotation marks."


def slip_in(key: yaml.Node, value: yaml.Node, text: str, *, wants_text: bool) -> str:
    """What is wrong with a setting that YAML has read, but not as it was meant."""
    if isinstance(key, yaml.ScalarNode) and not key.style and _NO_COLON.match(key.value):
        return _lacks_a_colon(text[key.start_mark.index :].partition("\n")[0])
    after = text[value.end_mark.index : value.end_mark.index + 200]
    if isinstance(value, yaml.MappingNode) and value.flow_style and after.startswith("#"):
        return _BRACE
    if not isinstance(value, yaml.ScalarNode) or value.style:
        return ""
    if not value.value and not text[key.end_mark.index : value.end_mark.index + 1].lstrip().startswith(":"):
        if re.search(r"\S:\S", key.value):
            return f"Put a space after the colon in {quoted(key.value)}."
        if text[: key.start_mark.index].rstrip().endswith("{"):
            return f"Say what {quoted(key.value)} is, as in {{name: …}}. A list goes between `[` and `]`."
        if key.value.endswith(")") and "(" not in key.value:
            return "A list goes between `[` and `]`. Put any other text that has a comma in quotation marks."
        return (
            f"{quoted(key.value)} has no value. Between braces a comma ends the text, "
            "so put text that has one in quotation marks."
        )
    return _HASH if wants_text and _HASH_IN_TEXT.match(after) else ""
