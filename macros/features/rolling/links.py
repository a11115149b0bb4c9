"""The link to a result. It holds seeds, so what it shows is always rolled from the book's own text."""

import re
import zlib
from urllib.parse import quote

from macros.features.rolling.results import Result, Rollables, Seeds, is_throw
from macros.kit import Link, Visit, say
from macros.kit.for_features import NewerLinkError, checksum, root_from
from rules_py.core import Chance, Limit, Phrase, RuleError, json_files, random_tables

MODIFIER = Limit(Phrase("The modifier"), -999, 999)
_SEED = Limit(Phrase("A seed"), 0, 2**32 - 1)
_MOST_SAID = 400  # bytes


def cut(text: str, most: int) -> str:
    """At most so many bytes of it."""
    whole = text.encode("utf-8", "replace")
    return text if len(whole) <= most else whole[: max(most - 3, 0)].decode(errors="ignore") + "…"


def fragment_of(visit: Visit, place: str, seeds: Seeds, result: Result | None = None) -> str:
    """One with no result is the book's own, and so has no sender."""
    inputs = {"at": place} | {name: str(seed) for name, seed in seeds.items()}
    if result and not result.throw:
        inputs["said"] = cut(result.words, _MOST_SAID)
    outcome = checksum(result.facts) if result else ""
    return visit.book.links.write(Link(visit.id, visit.widget, visit.book.edition, outcome, inputs, {}))


def address_of(visit: Visit, link: random_tables.CellLink, seed: int) -> str:
    """Where a link in a result leads. One to a table rolls there, alike for all who have this result."""
    if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]*:|/", link.address):
        return link.address
    # A page's address ends with a slash, and may have a `#` or a `?` in it.
    page, anchor, *_ = *re.split(r"#(?=[^/#]*$)", link.address), ""
    if not link.is_table:
        return root_from(visit.page) + quote(page) + (anchor and f"#{quote(anchor)}")
    onward = {"seed": Chance(seed ^ zlib.crc32(link.address.encode())).next() >> 32}
    return f"{root_from(visit.page)}{quote(page)}#{fragment_of(visit, f'table {anchor}', onward)}"


def read(visit: Visit, fragment: str) -> Link:
    try:
        link = visit.book.links.read(fragment)
    except NewerLinkError:
        visit.effects.update = True
        raise
    visit.effects.update = visit.book.is_older_than(link.edition)
    return link


def seeds_in(link: Link) -> Seeds:
    return {
        name: (MODIFIER if name == "modifier" else _SEED).read(text)
        for name, text in link.inputs.items()
        if name in ("seed", "modifier") or name.isdecimal()
    }


def why_it_differs(visit: Visit, link: Link, rollables: Rollables) -> str:
    """Nothing, if the page gives the very result that the sender had."""
    place = link.inputs.get("at", "")
    try:
        facts = checksum(rollables.result(place, seeds_in(link)).facts)
    except RuleError:
        facts = ""
    if facts and link.outcome in ("", facts):
        return ""
    if is_throw(place):
        raise RuleError(say("This link arrived whole, but the book cannot throw what it holds."))
    if not rollables.has(place):
        why = say("This link is for a table or a generator that is no longer on this page.")
    elif place in rollables.generators:
        why = say("This generator, or one of its tables, has been edited since the link was made.")
    else:
        why = say("This table, or one that it calls, has been edited since the link was made.")
    if visit.effects.update:
        raise NewerLinkError
    # Anyone can write these words, so they are given as the link's, and never as the book's.
    said = re.sub(f"[{json_files.DIRECTION_CONTROLS}“”]", "", link.inputs.get("said", ""))
    said = cut(said.replace("\n", ": "), _MOST_SAID)
    return f"{why} {say('The link says that the sender got “{said}”.', said=said)}" if said else why
