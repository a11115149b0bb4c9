"""An author's YAML, held to a JSON Schema, with the line of each mistake."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import yaml

from rules_py.core import RuleError, json_files, slug
from site_build.declaring.misplaced import advice_for, is_misplaced
from site_build.declaring.shapes import Schema, Shape, deepest, in_words
from site_build.declaring.yaml_slips import slip_behind, slip_in, with_straight_quotes
from site_build.errors import BuildError
from site_build.mistakes import one_line

LARGEST, MOST_VALUES = 100_000, 10_000

Keys = tuple[str | int, ...]

_LINK = re.compile(
    r"\[\[([^][|\n]+)(?:\|[^][\n]*)?\]\]"
)  # as Obsidian writes one, which YAML takes for a list
_NULL, _MERGE = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"


class CheckedYaml:
    """A value is text unless the schema allows it to be more, even `no` or `2400`.

    A setting with no value is left out. A name of the author's own with no value has no settings: `{}`.
    A schema's `errorMessage` ends the sentence that begins with the name of a value which does not fit it.
    """

    def __init__(self, name: str, saved: bytes, schema: Schema, first_line: int = 1) -> None:
        self.name, self._first_line, self._text = name, first_line, ""
        self._lines: dict[Keys, int] = {}
        root = self._parsed(saved)
        self.data: Any = self._plain(root, (), Shape(schema, [schema])) if root else {}
        if root:
            self._hold_to(schema)

    def _hold_to(self, schema: Schema) -> None:
        from jsonschema import Draft202012Validator  # which is slow to import, and most books have no file

        errors = map(deepest, Draft202012Validator(schema).iter_errors(self.data))
        if error := min(errors, key=lambda each: self.line_of(*self._keys_of(each)), default=None):
            raise self.error_at(*self._keys_of(error), cause=in_words(error, schema))

    @staticmethod
    def _keys_of(error: Any) -> Keys:
        is_a_name = "propertyNames" in error.absolute_schema_path
        return (*error.absolute_path, *[error.instance] * is_a_name)

    def line_of(self, *keys: str | int) -> int:
        """The line of that setting or item, or else of the nearest that would hold it."""
        known = (keys[:length] for length in range(len(keys), -1, -1) if keys[:length] in self._lines)
        return self._lines.get(next(known, ()), 1) + self._first_line - 1

    def keys_ending_in(self, name: str) -> Keys:
        """The first setting of that name, however deep, if there is any."""
        return next((keys for keys in self._lines if keys[-1:] == (name,)), ())

    def error_at(self, *keys: str | int, cause: object) -> BuildError:
        return BuildError(one_line(self.name, self.line_of(*keys), cause))

    @contextmanager
    def errors_at(self, *keys: str | int) -> Iterator[None]:
        """Give a `RuleError` the file and the line of that setting."""
        try:
            yield
        except RuleError as error:
            raise self.error_at(*keys, cause=error) from error

    def _at(self, line: int | None, cause: object) -> BuildError:
        return BuildError(one_line(self.name, line and line + self._first_line - 1, cause))

    def _parsed(self, saved: bytes) -> yaml.Node | None:
        if len(saved) > LARGEST:
            raise self._at(None, f"The file is over {LARGEST // 1000} KB, which is too large.")
        try:
            if saved.strip(b"\xef\xbb\xbf \r\n"):
                # Text that was pasted from a page may be spaced with no-break spaces.
                self._text = with_straight_quotes(json_files.text_of(saved).replace("\xa0", " "))
            documents = [each for each in yaml.compose_all(self._text, yaml.SafeLoader) if each.tag != _NULL]
        except RuleError as error:
            raise self._at(None, error) from error
        except RecursionError as error:
            raise self._at(None, f"The file is nested more than {json_files.DEEPEST} deep.") from error
        except yaml.MarkedYAMLError as error:
            raise self._at(*slip_behind(error, self._text)) from error
        except yaml.reader.ReaderError as error:
            line = self._text.count("\n", 0, error.position) + 1
            raise self._at(line, "This line has a control code in it. Type it afresh.") from error
        if documents[1:]:
            raise self._at(
                documents[1].start_mark.line + 1,
                "Remove the `---` above this line, since it ends the settings.",
            )
        return next(iter(documents), None)

    def _plain(self, node: yaml.Node, keys: Keys, shape: Shape) -> Any:
        line = self._lines.setdefault(keys, node.start_mark.line + 1)
        if len(keys) > json_files.DEEPEST or len(self._lines) > MOST_VALUES:
            limits = f"{MOST_VALUES:,} values, nested {json_files.DEEPEST} deep"
            raise self._at(line, f"The file may hold {limits}, counting all that its aliases repeat.")
        if isinstance(node, yaml.SequenceNode):
            link = _LINK.fullmatch(self._text, node.start_mark.index, node.end_mark.index)
            if link and "string" in shape.kinds:
                return link[1].strip()
            of_item = shape.of_item()
            return [self._plain(each, (*keys, n), of_item) for n, each in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode):
            return shape.as_meant(self._words(node), is_quoted=bool(node.style))
        found = {}
        for key, value in self._pairs_of(node):
            line, is_empty = key.start_mark.line + 1, value.tag == _NULL and value.value in ("", "~")
            if is_empty and (slip := slip_in(key, value, self._text, wants_text=False)):
                raise self._at(line, slip)
            name = self._name_of(key, shape)
            if not is_empty and (cause := is_misplaced(name, value, shape)):
                raise self._at(line, cause)
            if (*keys, name) in self._lines:
                first = self.line_of(*keys, name)
                raise self._at(line, f"`{name}` is already set, in line {first}. Remove one of the two.")
            self._lines[*keys, name], inner = line, shape.of_setting(name)
            is_text = isinstance(value.value, str) and "string" in inner.kinds
            wants_text = is_text and isinstance(inner.as_meant(value.value, is_quoted=False), str)
            if slip := slip_in(key, value, self._text, wants_text=wants_text):
                raise self._at(line, slip)
            if not is_empty:
                found[name] = self._plain(value, (*keys, name), inner)
            elif name not in shape.settings:
                found[name] = {}
        return found

    def _pairs_of(self, node: yaml.Node, depth: int = 0) -> list[tuple[yaml.Node, yaml.Node]]:
        """`<<: *name` brings in the settings that are marked `&name`, but for those that are set again."""
        own = [pair for pair in node.value if pair[0].tag != _MERGE]
        merged = [pair for pair in node.value if pair[0].tag == _MERGE]
        if not merged:
            return own
        key, others = merged[-1]
        if merged[1:] or depth > json_files.DEEPEST or not isinstance(others, yaml.MappingNode):
            cause = "Use `<<` once, as in `<<: *name`, to copy other settings that are marked `&name`."
            raise self._at(key.start_mark.line + 1, cause)
        names = {slug(key.value) for key, _ in own if isinstance(key, yaml.ScalarNode)}
        copied = self._pairs_of(others, depth + 1)
        return [
            it for it in copied if not (isinstance(it[0].value, str) and slug(it[0].value) in names)
        ] + own

    def _words(self, node: yaml.ScalarNode) -> str:
        if node.tag.startswith("!"):
            raise self._at(node.start_mark.line + 1, "Put text that starts with `!` in quotation marks.")
        try:
            return json_files.line(node.value, "This")
        except RuleError as error:
            raise self._at(node.start_mark.line + 1, error) from error

    def _name_of(self, key: yaml.Node, shape: Shape) -> str:
        """A setting's name as the schema has it. Any other key is the author's own, and stays as it is."""
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise self._at(line, "A setting's name should be a word.")
        for name in shape.settings:
            if slug(name) == slug(key.value):
                return name
        if shape.takes_any_name:
            return self._words(key)
        raise self._at(line, advice_for(key.value, shape))
