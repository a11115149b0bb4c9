"""Finding the programs that the tests need. Run as a program, it installs what it may."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from playwright.sync_api import sync_playwright

_SHELL = "chromium-headless-shell"
_CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def chromium() -> str | None:
    """The machine's own Chromium. With None, Playwright looks for the one that it downloads."""
    return os.environ.get("RULEBOOK_CHROMIUM") or next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def headless_chromium() -> str | None:
    """Chromium without its windows, which are a third of a short test's work. Failing that, all of it."""
    shell = None if os.environ.get("RULEBOOK_CHROMIUM") else shutil.which(_SHELL)
    return shell or chromium()


def firefox() -> str | None:
    names = (
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    )
    return os.environ.get("RULEBOOK_FIREFOX") or next(filter(None, map(shutil.which, names)), None)


def webkit() -> str | None:
    """WebKitGTK's own browser, if its driver and a screen to draw on are here too."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        return None
    places = ("lib/*/webkit2gtk-*/MiniBrowser", "libexec/webkit2gtk-*/MiniBrowser")
    return next((str(path) for place in places for path in sorted(Path("/usr").glob(place))), None)


def _apt(*words: str) -> bool:
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(["apt-get", "-qq", *words], env=quiet).returncode == 0


@cache
def _can_install() -> bool:
    """Only where we are root already, as in a container."""
    return bool(shutil.which("apt-get")) and os.geteuid() == 0 and _apt("update")


def apt_install(*packages: str) -> bool:
    return _can_install() and _apt("install", "--yes", "--no-install-recommends", *packages)


def _has_chromium() -> bool:
    with sync_playwright() as playwright:
        return Path(chromium() or playwright.chromium.executable_path).exists()


def _has_pango() -> bool:
    return subprocess.run([sys.executable, "-c", "import weasyprint"], capture_output=True).returncode == 0


def main() -> None:
    if not firefox() and not apt_install("firefox-esr"):
        sys.exit("The tests need Firefox. Install it, or set RULEBOOK_FIREFOX to its path.")
    if sys.platform == "linux" and not webkit() and not apt_install("webkit2gtk-driver", "xvfb"):
        sys.exit("The tests need WebKitGTK's driver and Xvfb. Debian calls them webkit2gtk-driver and xvfb.")
    if not _has_pango() and not apt_install("libpangoft2-1.0-0", "libharfbuzz-subset0", "fonts-dejavu-core"):
        sys.exit("The tests of the PDFs need Pango. `rulebook pdf` says how to install it.")
    if not _has_chromium():
        print("Installing Chromium for the browser tests…", flush=True)
        if not apt_install("chromium", "fonts-dejavu-core"):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if not _has_chromium():
        sys.exit("The tests need Chromium or Chrome. Install one, or set RULEBOOK_CHROMIUM to its path.")
    if not shutil.which(_SHELL):
        apt_install(_SHELL)  # the tests only take longer without it


if __name__ == "__main__":
    main()
