"""Packing the running kit as a wheel, without the games that it came with."""

import base64
import hashlib
from importlib.metadata import distribution

from macros.kit.cache import digest_of, read_tree
from macros.kit.for_features import is_litter
from site_build.project import DISTRIBUTION, HERE, HOME, KIT_FOLDERS, KIT_LICENCE
from site_build.runtime.bytecode import Files, zipped

EXTRAS = ("pdf", "test")

_FILES = ("rules_py/py.typed", "macros/__init__.py")
_BOOK = "site_build/book"
_RULES_PY = b'''"""What the rules of any game are made of is in `rules_py.core`."""

from rules_py.core import Card, RuleError, Suit, parse_cards

__all__ = ["Card", "RuleError", "Suit", "parse_cards"]
'''
_WHEEL = b"Wheel-Version: 1.0\nGenerator: rulebook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def without_leftovers(files: Files) -> Files:
    return {
        name: data
        for name, data in files.items()
        if "__pycache__" not in name and "_cache/" not in name and not is_litter(name)
    }


def packed() -> tuple[str, bytes]:
    """The wheel's name and its contents. The one that the kit came in may be long gone."""
    installed, files = distribution(DISTRIBUTION), _kit()
    # pip does not install a wheel whose version it has already, so each state of the kit has its own.
    version = f"{installed.version.partition('+')[0]}+kit{digest_of(files)}"
    stem = f"{DISTRIBUTION.replace('-', '_')}-{version}"
    about = {
        "METADATA": _metadata(version),
        "WHEEL": _WHEEL,
        "entry_points.txt": (installed.read_text("entry_points.txt") or "").encode(),
        "licenses/LICENSE": KIT_LICENCE.read_bytes(),
    }
    files |= {f"{stem}.dist-info/{name}": data for name, data in about.items()}
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},sha256={_hashed(data)},{len(data)}\n" for name, data in sorted(files.items())]
    return f"{stem}-py3-none-any.whl", zipped(files | {record: "".join([*lines, f"{record},,\n"]).encode()})


def _kit() -> Files:
    files = {name: (HERE.parent / name).read_bytes() for name in _FILES}
    for folder in KIT_FOLDERS:
        files |= {f"{folder}/{path}": data for path, data in read_tree(HERE.parent / folder).items()}
    files = {name: data for name, data in files.items() if not name.startswith(f"{_BOOK}/")}
    files |= {f"{_BOOK}/docs/manual/{path}": data for path, data in read_tree(HOME / "docs/manual").items()}
    files[f"{_BOOK}/package.json"] = (HOME / "package.json").read_bytes()
    return without_leftovers(files | {"rules_py/__init__.py": _RULES_PY})


def _metadata(version: str) -> bytes:
    installed = distribution(DISTRIBUTION)
    extras = tuple(f"extra == '{extra}'" for extra in EXTRAS)
    needs = (each for each in installed.requires or () if "extra ==" not in each or each.endswith(extras))
    lines = [
        "Metadata-Version: 2.4",
        f"Name: {DISTRIBUTION}",
        f"Version: {version}",
        "Summary: The kit for a tabletop rulebook in which every rule can be tried where it is explained.",
        "License-Expression: MIT",
        "License-File: LICENSE",
        f"Requires-Python: {installed.metadata['Requires-Python']}",
        *(f"Provides-Extra: {extra}" for extra in EXTRAS),
        *(f"Requires-Dist: {each}" for each in needs),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _hashed(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
