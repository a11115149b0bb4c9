"""The fights that are under way, worked out from the table's log and the states of their widgets."""

from collections.abc import Mapping

from macros.features.table.log import Log
from macros.kit import Visit
from macros.kit.for_features import LEFT_LINKS, STATES, Slot, root_from, slot_address


def _is_under_way(fight: str, log: Log) -> bool:
    last = log.last_report(fight)
    return not log.has_outlived(fight) and not (last and last.does == "finish")


def ways_back_to_fights(visit: Visit, log: Log, words: Mapping[str, str]) -> dict[str, str]:
    """For each widget that has `words`, the address of its latest fight that is yet to be finished."""
    if not (words and log.party().members):
        return {}
    fights = sorted(
        (fight, key, kept.widget)
        for key, kept in STATES.all(visit).items()
        if kept.widget in words
        and kept.is_touched
        and not kept.is_replaced
        and (fight := kept.snapshot["values"].get("fight"))
    )
    # Edition 0.2.0 kept a link instead, which its widget takes up when it is next shown.
    found = {
        words[name]: "{}{}#try-{}".format(root_from(visit.page), *visit.book.home(name))
        for name in words
        if log.party().foes and visit.storage.get(LEFT_LINKS + name)
    }
    for fight, key, widget in fights:
        if _is_under_way(fight, log):
            found[words[widget]] = slot_address(visit.book, visit.page, widget, Slot.at(key))
    return found
