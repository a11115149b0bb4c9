"""How a band differs from a fencer (faerie-mooks)."""


def band_fencing(standing: int) -> int:
    """A band's Fencing is the number still standing."""
    return standing


def mooks_felled(score: int, against: int) -> int:
    """One mook goes down for each point by which you win the damage step."""
    return max(0, score - against)


def band_cap(standing: int) -> int | None:
    """A band has no wound cap, however few are standing."""
    return None
