"""The pages of our own book that the shared benchmarks use."""

from typing import NamedTuple

# A page with a draw on it, whose first answer is timed.
CHAPTER, CHAPTER_WIDGET = "faerie/magic/", "spell"

# A page whose text is edited, to time a rebuild.
EDITED = "faerie/tasks/"


class EditedFigure(NamedTuple):
    """One to edit: the values that it is given in turn, and the words of the page that print it."""

    name: str
    values: range
    page: str
    words: str


EDITED_FIGURE = EditedFigure("full_hit_points", range(14, 9, -1), "faerie/wounds/", "You have {} hit points")

RULE = "faerie-task"
HOUSE_RULES = {"wound_cap": "off"}
SEAT_A_PARTY = "the four Blades"
START_OF_A_LINK = "faerie/duel/#play1WduelZ"

SHARED_LINK_IS = "A shared duel’s link"
SHARED_LINK = (
    "faerie/duel/#play1WduelZ03Nc5F8oO5SbfyT7MtEcX4Zvnzq1M6u7HjJFxNcMN9ClSl7qdR18h9U1xKDBuuSOJ59VOfLE7ngf"
    "W5AsfKsWBAUld0Re2WKIJSa0lD5FNsOhaxSiGi8OCZDywTt6Gnrg17vErmVUJIkLNiPRAscxUMrjujMgA1ZKRUFAz9GBuIJJnRet"
    "C8L02Kd53kAfngjCF3COevxyfONAByz4r6GXsXC87"
)

# Each widget's page, and the buttons to press. The first of them that is there is pressed.
WIDGETS = {
    "task": ("faerie/tasks/", ["[data-action=draw]"]),
    "contest": ("faerie/fencing/", ["[data-action=draw]"]),
    "spell": ("faerie/magic/", ["[data-action=draw]"]),
    "duel": (
        "faerie/duel/",
        [f"[data-action={action}]" for action in ("play", "manoeuvre", "discard", "draw")],
    ),
    "faerie-builder": ("faerie/builder/", ["[data-action=surprise]"]),
    "pupil-builder": ("hogwarts/builder/", ["[data-action=surprise]"]),
    "check": ("hogwarts/checks/", ["[data-action=spend]", "[data-action=draw]"]),
    "house-rules": ("playtest/house-rules/", ["[value='trip_target=1']"]),
    "mission": ("faerie/missions/", ["[data-action=draw]"]),
    "lab": ("playtest/lab/", ["[value='difficulty=1']"]),
    "notes": ("playtest/notes/", ["[data-action=undelete]", "[data-action=delete]"]),
    "table": ("table/", ["[data-action=try]"]),
    "npc": ("hogwarts/npcs/", ["[data-action=draw]"]),
}
