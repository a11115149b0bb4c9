"""The book's edition, which is also the package's version."""

EDITION = "0.1.0"


def is_newer(edition: str) -> bool:
    return _numbers(edition) > _numbers(EDITION)


def _numbers(edition: str) -> list[int]:
    return [int(part) for part in edition.split(".") if part.isdecimal() and len(part) < 10]
