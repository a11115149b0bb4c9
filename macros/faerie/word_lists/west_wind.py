"""The West Wind's hours and draws. Its page quotes these, and `west_wind_odds` plays by them."""

from typing import NamedTuple

HOURS = 5
SUPPER_HOUR = 2  # the hour that everybody spends with Oberon
TRIES_ABOARD = 2
FRAY_HOURS = 2
WATCH_DOUBLED_AT, HUNTSMAN_AT = 2, 4  # boxes of the alarm


class PlannedDraw(NamedTuple):
    """A task with any of these skills, or a spell in these domains. Each failure fills a box of the alarm."""

    difficulty: str
    skills: tuple[str, ...]
    barred_by: str = ""  # the start of a flaw's name


DRAWS = {
    "board": PlannedDraw("Tricky", ("Sneaking", "Climbing", "Lying")),
    "cutlass": PlannedDraw("Hard", ("Thieving",), barred_by="Iron"),
    "unknot": PlannedDraw("Daunting", ("Water",)),
    "persuade": PlannedDraw("Daunting", ("Flattery", "Court manners")),
    "steal_tea": PlannedDraw("Hard", ("Thieving", "Sneaking")),
    "plan": PlannedDraw("Daunting", ("Riddles", "Lying")),
    "clerk": PlannedDraw("Hard", ("Flattery", "Lying")),
    "read": PlannedDraw("Daunting", ("Riddles", "Court manners", "Mortal lore")),
    "pocket": PlannedDraw("Daunting", ("Thieving",)),
}
TEA_SPELL = ("cottage", "scene")
TEA_DOMAINS = ("Air", "Water")
BELL_FLAW = "Flees church bells"
