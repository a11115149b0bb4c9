"""The file that holds every key of the browser's storage, as it stands, whether or not it can be read."""

import json
import re
from collections.abc import Mapping

from rules_py.core import RuleError, json_files, quoted

LARGEST_FILE = 50 * json_files.MEGABYTE


def backup_file(stored: Mapping[str, str]) -> str:
    # With escapes, so that no editor's or reader's tidying can change a stored text.
    return json.dumps({"format": 1, "saved": stored}, indent=1) + "\n"


def stored_in(file: bytes) -> dict[str, str]:
    contents = json_files.parse(file, LARGEST_FILE)
    if "saved" not in json_files.fields(contents, "The file", None):
        raise RuleError("This is not a backup. Import characters, tables and notes on their own pages.")
    stored = dict(json_files.pairs(json_files.versioned(contents, "A backup", "saved")["saved"], "“saved”"))
    for key, text in stored.items():
        if not (re.fullmatch(r"[\w/#@-]{1,200}", key, re.ASCII) and isinstance(text, str)):
            raise RuleError(f"{quoted(key)} is not something that the book saves.")
    return stored
