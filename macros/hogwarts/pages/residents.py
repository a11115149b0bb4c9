"""The entries of the chapter on creatures. They are plain HTML, so that pages can link to their ids."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from macros.hogwarts.word_lists.places import PLACES
from macros.hogwarts.word_lists.residents import CREATURES, RIVALS, STAFF
from macros.kit.pages import Page

_GROUPS = {"creatures": CREATURES, "staff": STAFF, "rivals": RIVALS}


def resident_list(page: Page, group: str) -> str:
    """`group` is `creatures`, `staff` or `rivals`."""
    return "\n\n".join(
        page.book.render(
            "hogwarts/pages/resident.html",
            id=id,
            who=resident,
            haunt=PLACES[resident.haunt],
            seat=Markup(page.macros["foes_link"]("Seat at your table", id)),
        )
        for id, resident in _GROUPS[group].items()
    )


def place_list(page: Page) -> str:
    return "\n\n".join(
        page.book.render("hogwarts/pages/place.html", id=id, place=place) for id, place in PLACES.items()
    )


MACROS: dict[str, Callable[..., Any]] = {"resident_list": resident_list, "place_list": place_list}
