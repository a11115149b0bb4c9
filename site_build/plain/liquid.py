"""Liquid, which is never run. The tags that only give an address or a title are resolved."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import quote

from site_build.plain.records import for_terminal

# Neither may hold the start of a comment, which would then be missed.
_TAG = re.compile(r"\{%-?\s*(#|[a-z_]+)((?:(?!%\}|\{%|%%|<!--).){0,2000}?)-?%\}", re.DOTALL)
_OUTPUT = re.compile(r"\{\{-?((?:(?!%%|<!--)[^{}]){1,500}?)-?\}\}")
_RAW = re.compile(r"\{%-?\s*(?:end)?raw\s*-?%\}")
_END_OF_RAW = re.compile(r"\{%-?\s*endraw\b")
_TO_AN_ADDRESS = re.compile(r"\s*\|\s*(?:relative_url|absolute_url|(?:pre|ap)pend:\s*site\.\w+(?:\.url)?)")
_JEKYLLS = re.compile(r"(?:site|page|layout|include|forloop)[.\[]")
_HINT = re.compile(
    r'\{% hint style="(\w+)" %\}\n(?:(?!\{% (?:end)?hint).)*\n\{% endhint %\}(?:\n|\Z)', re.DOTALL
)
_ROOTS = ("site.baseurl", "site.url", "site.github.url", "site.github.baseurl")


class LiquidTag(NamedTuple):
    """Where a tag ends, what takes its place, and what to tell the author, if anything."""

    end: int
    replacement: str = ""
    problem: str = ""


class Liquid:
    """Reads one page's tags, in order. `variables` has the settings of `site` and `page`."""

    def __init__(self, variables: Mapping[str, Any], is_jekyll: bool = False) -> None:
        self._variables, self._is_jekyll = variables, is_jekyll
        self._is_in_a_hint = False
        self._raw_until = 0

    def is_raw_at(self, place: int) -> bool:
        return place < self._raw_until

    def is_read_in_code(self, text: str, start: int) -> bool:
        """Jekyll runs Liquid before it looks for code, so its authors write `raw` there too."""
        return self._is_jekyll and bool(_RAW.match(text, start))

    def tag_at(self, text: str, start: int) -> LiquidTag | None:
        """None if the braces there are only text."""
        if self.is_raw_at(start):
            return None
        if tag := _TAG.match(text, start):
            return self._tag(tag)
        output = _OUTPUT.match(text, start)
        return self._output(output) if output else None

    def _tag(self, tag: re.Match[str]) -> LiquidTag:
        name, rest = tag[1], tag[2].strip()
        if name == "raw":
            closing = _END_OF_RAW.search(tag.string, tag.end())
            self._raw_until = closing.start() if closing else 0
            return LiquidTag(tag.end())
        if name in ("link", "post_url"):
            folder = "/_posts/" if name == "post_url" else "/"
            return LiquidTag(tag.end(), folder + quote(rest.strip("\"'/"), safe="/%"))
        if name in ("highlight", "endhighlight"):
            return LiquidTag(tag.end(), "~~~~" + "".join(rest.split()[:1]))
        if (replacement := self._gitbooks(tag, name, rest)) is not None:
            return LiquidTag(tag.end(), replacement)
        return LiquidTag(tag.end()) if name == "#" or name.startswith("end") else _dropped(tag)

    def _gitbooks(self, tag: re.Match[str], name: str, rest: str) -> str | None:
        """A link for GitBook's `page-ref`, and a callout's fence for a `hint` on lines of its own."""
        if name == "page" and (page := re.fullmatch(r'-ref page="((?:[^"\n]*/)?([^"\n/]+)\.md)"', rest)):
            return f"[{page[2].replace('-', ' ').capitalize()}](<{page[1]}>)"
        if name == "endhint" and self._is_in_a_hint:
            self._is_in_a_hint = False
            return "~~~~~~"
        opens_line = tag.string[tag.start() - 1 : tag.start()] in ("", "\n")
        if name == "hint" and opens_line and (hint := _HINT.match(tag.string, tag.start())):
            self._is_in_a_hint = True
            return f"~~~~~~ad-{hint[1]}"
        return None

    def _output(self, output: re.Match[str]) -> LiquidTag | None:
        value, filters = _TO_AN_ADDRESS.subn("", output[1].strip())
        if value in _ROOTS:
            return LiquidTag(output.end(), "" if output.string.startswith(("/", "{"), output.end()) else "/")
        if literal := re.fullmatch(r"""(["'])([^"'\n]*)\1""", value):
            if filters and "://" not in literal[2]:
                return LiquidTag(output.end(), "/" + quote(literal[2].lstrip("/"), safe="/%#?="))
            return LiquidTag(output.end(), literal[2])
        owner, _, name = value.partition(".")
        if isinstance(known := self._variables.get(owner, {}).get(name), str | int | float):
            return LiquidTag(output.end(), " ".join(str(known).split()))
        is_liquid = (
            filters or _JEKYLLS.match(value) or re.split(r"\W", value)[0] in _assigned_in(output.string)
        )
        return _dropped(output) if is_liquid else None


@lru_cache(maxsize=1)
def _assigned_in(text: str) -> set[str]:
    return set(re.findall(r"\{%-?\s*(?:for|assign|capture|tablerow)\s+(\w+)", text))


def _dropped(tag: re.Match[str]) -> LiquidTag:
    return LiquidTag(
        tag.end(), problem=f"Liquid is not run, so {for_terminal(' '.join(tag[0].split()))} is left out."
    )
