"""Carrying iron (faerie-iron)."""


def may_wield_iron(iron_flaw: str | None) -> bool:
    """A faerie may fight with iron, unless they have the flaw Iron."""
    return not iron_flaw


def may_work_magic(carries_iron: bool) -> bool:
    """A faerie who carries iron can cast no spell, and use no merit."""
    return not carries_iron
