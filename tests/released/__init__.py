"""What edition 0.1.0 promised, and what its readers may have kept."""

import json
from pathlib import Path

from tests.figures import declare_as_tested

declare_as_tested()  # the walks are recorded without pytest

HERE = Path(__file__).parent
KEPT = json.loads((HERE / "kept-0.1.0.json").read_text(encoding="utf-8"))
