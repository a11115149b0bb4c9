"""Notes in words, for the page and for Markdown alike."""

from macros.kit import say


def how_many(what: str, count: int) -> str:
    """So many notes of one kind or state, or from before the `text` or a `figure` changed."""
    return {
        "unclear": say("{count} unclear", "{count} unclear", count=count, meaning="notes"),
        "unbalanced": say("{count} unbalanced", "{count} unbalanced", count=count, meaning="notes"),
        "broken": say("{count} broken", "{count} broken", count=count, meaning="notes"),
        "loved": say("{count} loved", "{count} loved", count=count, meaning="notes"),
        "fixed": say("{count} fixed", "{count} fixed", count=count, meaning="notes"),
        "declined": say("{count} declined", "{count} declined", count=count, meaning="notes"),
        "removed": say("{count} removed", "{count} removed", count=count, meaning="notes"),
        "text": say(
            "{count} from before the text changed",
            "{count} from before the text changed",
            count=count,
            meaning="notes",
        ),
        "figure": say(
            "{count} from before a figure changed",
            "{count} from before a figure changed",
            count=count,
            meaning="notes",
        ),
    }[what]


def notes_on_rules(notes: int, rules: int) -> str:
    on = say("{count} rule", "{count} rules", count=rules, meaning="in “3 notes on 2 rules”")
    return say("{count} note on {rules}", "{count} notes on {rules}", count=notes, rules=on)


def signed(what: str, writer: str) -> str:
    return say("{note}, from {name}", note=what, name=writer) if writer else what
