"""Making characters, their sheets, and the shelf that keeps them."""

from macros.features.builder.open_character import OpenCharacter
from macros.features.builder.sheet import Sheet, SkillLine, effects_on_figures
from macros.features.builder.surprises import shared_out
from macros.features.builder.widget import Builder, Step

__all__ = ["Builder", "OpenCharacter", "Sheet", "SkillLine", "Step", "effects_on_figures", "shared_out"]
