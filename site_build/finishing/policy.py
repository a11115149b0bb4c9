"""The content security policy, which goes in each page since a static host may send no headers."""

import base64
import hashlib
import re

_CHARSET = '<meta charset="utf-8">'


def with_policy(html: str) -> str:
    """Material keeps the first page's policy all visit, so inline scripts must not differ by page."""
    hashes = (
        hashlib.sha256(script.encode()).digest()
        for script in re.findall(r"<script>(.*?)</script>", html, re.DOTALL)
    )
    inline = " ".join(sorted({f"'sha256-{base64.b64encode(hashed).decode()}'" for hashed in hashes}))
    policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {inline}; style-src 'self' "
        "'unsafe-inline'; "
        "img-src 'self' data:; connect-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action "
        "'none'"
    )
    return html.replace(
        _CHARSET, f'{_CHARSET}<meta http-equiv="Content-Security-Policy" content="{policy}">', 1
    )
