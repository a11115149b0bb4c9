"""The content security policy, which goes in each page since a static host may send no headers."""

import base64
import hashlib

from site_build.finishing import material
from site_build.finishing.html_tags import tags_in


def integrity_of(contents: bytes) -> str:
    """The hash by which a browser checks a script or a fetched file."""
    return f"sha256-{base64.b64encode(hashlib.sha256(contents).digest()).decode()}"


def with_policy(html: str, *, has_sandbox: bool = False) -> str:
    """Material keeps the first page's policy all visit, so inline scripts must not differ by page.

    A sandbox inherits its page's policy, and its scripts can have no address but `data:`.
    """
    inline = " ".join(sorted({f"'{integrity_of(script.encode())}'" for script in tags_in(html).scripts}))
    directives = (
        "default-src 'self'",
        f"script-src 'self' 'wasm-unsafe-eval' {'data: ' * has_sandbox}{inline}",
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data:",
        "connect-src 'self' blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    )
    return material.at_top_of_head(
        html, f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(directives)}">'
    )
