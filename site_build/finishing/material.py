"""Trimming the files that Material copies into the site."""

import re
import shutil
from pathlib import Path

# Each of these has the browser restyle the whole page as it opens, and our own styles need neither.
_WASTE = {
    "stylesheets/*.css": (rb"\[data-md-color-switching\][^{}]*\{[^}]*\}", b""),
    "javascripts/*.js": (rb'name:"color-scheme"', b'name:"scheme-in-use"'),
}


def trim(site_dir: Path) -> None:
    """Source maps, and search code for other languages, would otherwise all be kept offline."""
    assets = site_dir / "assets"
    shutil.rmtree(assets / "javascripts" / "lunr", ignore_errors=True)
    for source_map in assets.rglob("*.map"):
        source_map.unlink()
    for pattern, (waste, instead) in _WASTE.items():
        for path in assets.glob(pattern):
            path.write_bytes(re.sub(waste, instead, path.read_bytes()))
