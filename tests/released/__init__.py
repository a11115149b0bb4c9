"""What each released edition promised, and what its readers may have kept."""

import json
from pathlib import Path

HERE = Path(__file__).parent


def kept_by(edition, what="kept"):
    return json.loads((HERE / f"{what}-{edition}.json").read_text(encoding="utf-8"))


KEPT = kept_by("0.1.0")
