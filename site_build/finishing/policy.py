"""The content security policy, which goes in each page since a static host may send no headers.

A page may load the site's own files, and what its author named on other sites.
"""

import base64
import hashlib
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, urlsplit

from site_build.finishing import material
from site_build.finishing.html_tags import Loaded, Tags

_ALWAYS = {
    "default-src": "'self'",
    "script-src": "'self' 'wasm-unsafe-eval'",
    "style-src": "'self' 'unsafe-inline'",
    "img-src": "'self' data:",
    "connect-src": "'self' blob:",
    "object-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'none'",
}
# A style sheet's own fonts are allowed on its own site, and Google's are on another.
_FONTS_OF = {"https://fonts.googleapis.com": "https://fonts.gstatic.com"}

_NAMES_MORE = re.compile(
    r"""<(?:script|embed|object|style)\b|\s(?:on\w+=|action=|(?:src|srcset|poster)=["']?\s*(?:https?:)?//)""",
    re.IGNORECASE,
)


def may_need_its_own(content: str) -> bool:
    """Only a forecast. If it misses a page, the browser finds the policy changed, and loads it again."""
    return bool(_NAMES_MORE.search(content))


def integrity_of(contents: bytes) -> str:
    """The hash by which a browser checks a script or a fetched file."""
    return f"sha256-{base64.b64encode(hashlib.sha256(contents).digest()).decode()}"


def _site_and_path(address: str) -> tuple[str, str] | None:
    """Of an address on another site, in the only letters that a policy takes."""
    try:
        parts = urlsplit(address)
        host, port = (parts.hostname or "").encode("idna").decode(), f":{parts.port}" if parts.port else ""
    except ValueError:
        return None
    if parts.scheme not in ("", "http", "https") or not re.fullmatch(r"[a-z0-9.-]+", host):
        return None
    return f"{parts.scheme or 'https'}://{host}{port}", quote(parts.path, safe="/%")


def from_other_sites(loaded: Loaded) -> set[str]:
    return {address for _, address in loaded if _site_and_path(address)}


def _allowed_for(kind: str, address: str) -> Iterator[tuple[str, str]]:
    """Each directive that it needs, with its source."""
    if not (found := _site_and_path(address)):
        if kind in ("object", "form"):
            yield "form-action" if kind == "form" else "object-src", "'self'"
        return
    site, path = found
    if kind in ("script", "style"):  # which load their own parts
        yield f"{kind}-src", site + path.rpartition("/")[0] + "/"
        yield "font-src", _FONTS_OF.get(site, site)
    elif kind in ("frame", "object", "form"):  # which lead on to other pages of their site
        yield "form-action" if kind == "form" else f"{kind}-src", site
        yield "frame-src", site
    else:
        yield f"{kind}-src", site + path


def with_policy(html: str, tags: Tags, other_scripts: Iterable[str] = ()) -> str:
    """`other_scripts` are more sources of scripts, as a policy writes them."""
    inline = [f"'{integrity_of(script.encode())}'" for script in (*tags.scripts, *tags.handlers)]
    added = {"script-src": {*inline, *other_scripts, *["'unsafe-hashes'"] * bool(tags.handlers)}}
    for directive, source in (each for thing in tags.loaded for each in _allowed_for(*thing)):
        added.setdefault(directive, set()).add(source)
    directives = _ALWAYS | {
        name: " ".join([*_ALWAYS.get(name, "'self'").replace("'none'", "").split(), *sorted(sources)])
        for name, sources in sorted(added.items())
    }
    text = "; ".join(f"{name} {sources}" for name, sources in directives.items())
    return material.at_top_of_head(html, f'<meta http-equiv="Content-Security-Policy" content="{text}">')
