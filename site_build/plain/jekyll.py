"""What a Jekyll site's `_config.yml` says about its pages."""

import posixpath
import re
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from site_build.plain.comments import without_comments
from site_build.plain.names import folded
from site_build.plain.sources import read_yaml, words_in_setting


def _fits(path: str, pattern: str) -> bool:
    return any(fnmatchcase(path, each.rstrip("/")) for each in (pattern, pattern.removeprefix("**/")))


class Jekyll:
    """The settings of a folder, which are empty if it has none."""

    def __init__(self, root: Path) -> None:
        files = [file for name in ("_config.yml", "_config.yaml") if (file := root / name).is_file()]
        self.is_used = bool(files)
        self.config: dict[str, Any] = {}
        self.unreadable = ""
        """The name of the file, if it has a mistake."""
        self.may_exclude_anything = False
        try:
            settings = read_yaml(files[0].read_text("utf-8-sig")) if files else None
        except ValueError:
            settings = False
        if isinstance(settings, dict):
            self.config = {
                str(name): without_comments(value) if isinstance(value, str) else value
                for name, value in settings.items()
            }
        elif settings is not None:
            self.unreadable = files[0].name
            text = files[0].read_bytes().replace(b"\0", b"")
            self.may_exclude_anything = bool(re.search(rb"(?m)^[^#\n]*(?:exclude|publish)", text))

    def excludes(self, path: str) -> bool:
        """A folder's path ends with a slash. As in Jekyll, it is enough that a path starts with a pattern."""
        patterns = [folded(each) for each in self._patterns("exclude")]
        is_listed = any(
            folded(path).startswith(each) or _fits(folded(path).rstrip("/"), each) for each in patterns
        )
        return is_listed and not self.includes(path.rstrip("/"))

    def includes(self, path: str) -> bool:
        return any(_fits(path, each) for each in self._patterns("include"))

    def _patterns(self, setting: str) -> list[str]:
        patterns = (
            each.removeprefix("./").lstrip("/") for each in words_in_setting(self.config.get(setting))
        )
        return [each for each in patterns if each]

    def is_collection(self, folder: str) -> bool:
        """Whether Jekyll makes pages of what is in a folder whose name starts with an underscore."""
        name, collections = posixpath.basename(folder)[1:], self.config.get("collections")
        settings = collections.get(name) if isinstance(collections, dict) else None
        return name == "posts" or (isinstance(settings, dict) and settings.get("output") is True)

    def defaults_for(self, path: str) -> dict[str, Any]:
        """The front matter that `defaults` gives a page. A longer scope overrides a shorter."""
        kind = next((part[1:] for part in path.split("/")[:-1] if part.startswith("_")), "pages")
        defaults, fitting = self.config.get("defaults"), []
        for each in defaults if isinstance(defaults, list) else ():
            if isinstance(each, dict) and isinstance(each.get("values"), dict):
                scope = each["scope"] if isinstance(each.get("scope"), dict) else {}
                within = str(scope.get("path") or "").strip("./")
                is_within = not within or fnmatchcase(path, within) or fnmatchcase(path, f"{within}/*")
                if is_within and scope.get("type", kind) == kind:
                    fitting.append((len(within), each["values"]))
        fitting.sort(key=lambda each: each[0])
        return {str(name): value for _, values in fitting for name, value in values.items()}
