"""Running WeasyPrint, which is given only the book's own files."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import weasyprint
from weasyprint.images import SVGImage
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcherResponse


class _OwnFiles(weasyprint.URLFetcher):  # type: ignore[misc]
    """An SVG or a style may name any address, on the network or on this computer."""

    def __init__(self, files: Mapping[str, bytes], folders: Iterable[Path]) -> None:
        super().__init__(allowed_protocols=("file", "data"))
        self._files, self._folders = files, [folder.resolve() for folder in folders]

    def fetch(self, url: str, headers: object = None) -> Any:
        if url in self._files:
            return URLFetcherResponse(url, self._files[url])
        parts = urlsplit(url)
        path = Path(url2pathname(parts.path)) if parts.scheme == "file" else None
        if path and (parts.netloc or not any(map(path.resolve().is_relative_to, self._folders))):
            raise ValueError("It is not in the book.")
        return super().fetch(url, headers)


def _mend_tags(_document: Any, pdf: Any) -> None:
    """Left alone, a screen reader would announce each ornament as a figure, and each title twice."""
    dictionaries: list[Any] = [part for part in pdf.objects if isinstance(part, dict)]
    tags = {part.reference: part for part in dictionaries if part.get("Type") == "/StructElem"}
    for tag in reversed(tags.values()):
        is_repeated = tag["S"] in ("/H1", "/P") and tags.get(tag["P"], {}).get("S") == tag["S"]
        if is_repeated or (tag["S"] == "/Figure" and "Alt" not in tag):
            tag["S"] = "/NonStruct"


class Typesetter(logging.Handler):
    """Keeps the faces and the pictures from one trial to the next, and hears of what could not be drawn."""

    def __init__(self, files: Mapping[str, bytes], site: Path, folders: Iterable[Path]) -> None:
        super().__init__(logging.WARNING)
        self._fetcher, self._fonts = _OwnFiles(files, [site, *folders]), FontConfiguration()
        self._pictures: dict[str, object] = {}
        self._site = f"{site.resolve().as_uri()}/"
        self._undrawn: list[str] = []
        self._unknown_signs: set[str] = set()

    def __enter__(self) -> "Typesetter":
        weasyprint.LOGGER.addHandler(self)
        return self

    def __exit__(self, *_: object) -> None:
        weasyprint.LOGGER.removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        said, subject = str(record.msg), str(next(iter(record.args or ()), ""))
        if said.startswith("Failed to"):
            self._undrawn.append(unquote(subject.removeprefix(self._site))[:100])
        elif said.startswith(".notdef"):
            self._unknown_signs.add(subject if subject.isprintable() else f"U+{ord(subject):04X}")

    def omissions(self) -> Iterator[str]:
        yield from (f"The PDF leaves out {name}, which it could not load or draw." for name in self._undrawn)
        if signs := " ".join(sorted(self._unknown_signs)[:20]):
            yield f"The PDF has a box or a gap for each of {signs}. Install a font with them, such as Noto."

    def render(self, html: str) -> Any:
        page = weasyprint.HTML(string=html, url_fetcher=self._fetcher)
        document = page.render(self._fonts, cache=self._pictures)
        # An SVG would keep the whole of this layout in memory.
        for address in [key for key, each in self._pictures.items() if isinstance(each, SVGImage)]:
            del self._pictures[address]
        return document

    def write(self, document: Any, target: Path) -> None:
        document.write_pdf(target, pdf_tags=True, finisher=_mend_tags)
