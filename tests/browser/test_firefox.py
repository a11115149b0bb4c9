import json
import subprocess
from pathlib import Path

from tests.browser.test_reading import TIMAS
from tools.browsers import firefox


def test_the_main_journey_in_firefox(host):
    assert firefox(), "Firefox is missing. `python -m tools.browsers` installs it."
    command = ["node", Path(__file__).with_name("firefox.js"), firefox(), host.url]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert "firefox" in seen["version"].lower()
    assert seen["example"] == TIMAS[0] != seen["sent"] == seen["received"]
    assert "what the sender saw" in seen["notice"]
    assert seen["legal"].startswith("Zoë Quickthorn is ready to play.")
    assert seen["errors"] == []
