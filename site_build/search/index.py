"""Making the index now, so that a reader's phone has only to fetch it."""

import json
import tempfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from site_build import node

ADDRESS = "search/index.json"


def made_from(source: Mapping[str, object], indexer: bytes) -> bytes:
    """`indexer` is `search_indexing.js`, bundled. So the book and a query are read by the same code."""
    return _made_from(json.dumps(source), indexer)


@lru_cache(maxsize=1)
def _made_from(source: str, indexer: bytes) -> bytes:
    with tempfile.TemporaryDirectory(prefix="rulebook-") as name:
        folder = Path(name)
        (folder / "indexer.mjs").write_bytes(indexer)
        (folder / "source.json").write_text(source, encoding="utf-8")
        node.script("index_search.js", folder, doing="Indexing the book for its search")
        return (folder / "index.json").read_bytes()
