"""Reading the dice that have faces of their own, and the packs."""

from collections.abc import Mapping
from typing import Any

from rules_py.core import Limit, RuleError, quoted
from rules_py.declared import die_called, pack_called
from site_build.declaring.checked_yaml import CheckedYaml
from site_build.declaring.field_kinds import label_of
from site_build.declaring.listings import listings_in
from site_build.declaring.references import References

_COPIES = Limit("The number of copies of a card", 0, 1000)


def read_faces(file: CheckedYaml) -> dict[str, list[int | str]]:
    dice = file.data.get("dice")
    faces: dict[str, list[int | str]] = dice.get("faces", {}) if isinstance(dice, dict) else {}
    for name, each in faces.items():
        with file.errors_at("dice", "faces", name):
            die_called(name, each)
    return faces


def read_pack(file: CheckedYaml, references: References, name: str) -> dict[str, Any]:
    given = file.data["packs"][name]
    pack = {"label": label_of(name), "stays_dealt": False, **given}
    with file.errors_at("packs", name, "from" if "from" in given else "cards"):
        if ("from" in given) == ("cards" in given):
            raise RuleError(
                "A pack needs either `cards`, such as `playing`, or `from`, which names a list in the book."
            )
        pack["cards"] = _listed(references, pack.pop("from")) if "from" in given else _cards(given["cards"])
        pack_called(name, pack)
    return pack


def _cards(given: Any) -> Any:
    if isinstance(given, Mapping):
        return [card for card, copies in given.items() for _ in range(_COPIES.check(copies))]
    return given


def _listed(references: References, written: str) -> list[str]:
    """A card for each row or item, under its first words."""
    if not (listings := listings_in(references.find(written))):
        raise RuleError(f"There is no table or list under {quoted(written)}.")
    names = (item.name for item in listings[0].items)
    return [name if len(name) <= 80 else name[:79] + "…" for name in names]
