"""The fights that are under way, worked out from the table's log and the states of their widgets."""

from collections.abc import Collection

from macros.features.table.log import Log
from macros.kit import Visit
from macros.kit.for_features import LEFT_LINKS, STATES, Slot, root_from, slot_address


def _is_under_way(fight: str, log: Log) -> bool:
    last = log.last_report(fight)
    return not log.has_outlived(fight) and not (last and last.does == "finish")


def fights_under_way(visit: Visit, log: Log, widgets: Collection[str]) -> dict[str, tuple[str, str]]:
    """By its id, the widget and the address of each fight that is yet to be finished, the latest last."""
    if not (widgets and log.party().members):
        return {}
    # Edition 0.2.0 kept a link instead, which its widget takes up when it is next shown.
    found = {
        name: (name, "{}{}#try-{}".format(root_from(visit.page), *visit.book.home(name)))
        for name in widgets
        if log.party().foes and visit.storage.get(LEFT_LINKS + name)
    }
    fights = sorted(
        (fight, key, kept.widget)
        for key, kept in STATES.all(visit).items()
        if kept.widget in widgets and kept.is_touched and not kept.is_replaced
        if (fight := kept.snapshot["values"].get("fight")) and _is_under_way(fight, log)
    )
    return found | {
        fight: (widget, slot_address(visit.book, visit.page, widget, Slot.at(key)))
        for fight, key, widget in fights
    }
