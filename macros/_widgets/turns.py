"""A draw or a roll for someone at the table. It is made by the ordinary widget, whose link the log keeps."""

from typing import Any

from macros import _links as links
from macros._widgets import sharing
from macros._widgets.base import Widget
from macros._widgets.check import Check
from macros._widgets.party import Entry, Member
from macros._widgets.spell import Spell
from macros._widgets.task import Task
from rules_py import HouseRules
from rules_py.core import RuleError


def _entry(member: Member, who: str, tries: str, widget: Widget, **more: Any) -> Entry:
    assert isinstance(widget, Task | Spell | Check)
    result = widget.result()
    said = (
        f"{tries}: {result.total} against {widget.difficulty}. {'Success' if result.success else 'Failure'}"
    )
    if mishap := getattr(result, "mishap", None):
        said += f", and the mishap is {mishap.verb.title()} {mishap.strength}"
    return Entry(member.character.game, f"{said}.", who, sharing.address_of(widget), **more)


def drawn(member: Member, who: str, kind: str, tries: str, rules: HouseRules, **inputs: object) -> Entry:
    """A task or a spell, under the wound cap."""
    if not (fencer := member.fencer(rules)):
        raise RuleError(f"{member.character.name} has passed out, and wakes when the scene ends.")
    wounds = {"cap": fencer.hit_points, "toughness": fencer.toughness}
    return _entry(member, who, tries, sharing.at_home(kind, rules, **inputs, **wounds))


def rolled(member: Member, who: str, tries: str, rules: HouseRules, **inputs: object) -> Entry:
    check = sharing.at_home("check", rules, youth=member.track("youth", rules), **inputs)
    return _entry(member, who, tries, check)


def replayed(entry: Entry) -> Task | Spell | Check | None:
    """The widget that an entry's link holds, if it is a draw or a roll."""
    try:
        link = links.read(entry.link)
        widget = (
            sharing.opened(link, sharing.at_home(link.widget, None))
            if link.widget in ("task", "spell", "check")
            else None
        )
    except RuleError:
        return None
    return (
        widget if isinstance(widget, Task | Spell | Check) and not getattr(widget, "opposed", False) else None
    )


def may_spend(member: Member, roll: Widget | None, rules: HouseRules) -> bool:
    if not isinstance(roll, Check) or "youth" not in member.limits(rules):
        return False
    result = roll.result()
    return not result.success and result.roll.may_spend(member.track("youth", rules)) > 0


def with_youth(member: Member, entry: Entry, rules: HouseRules) -> Entry:
    check = replayed(entry)
    if not (isinstance(check, Check) and may_spend(member, check, rules)):
        raise RuleError("No more Youth can go on that roll.")
    check.on_spend("")
    sets = {entry.who: {"youth": member.track("youth", rules) - 1}}
    return _entry(member, entry.who, f"{member.character.name} spends 1 Youth", check, sets=sets)
