"""An author's pictures, sized for paper, and what stands in for frames, videos and sounds."""

import re
import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from urllib.request import urlopen
from xml.etree import ElementTree

from bs4 import Tag
from PIL import Image, ImageOps
from weasyprint.images import SVGImage

from macros.kit.cache import digest
from rules_py.core import Phrase, say
from site_build.books import BuiltSite
from site_build.pdf.elements import element
from site_build.pdf.links import in_site
from site_build.pdf.omissions import Omissions

# In CSS pixels. The page is about as wide as the text on a screen, so an author's widths carry over.
_PAGE, _TALLEST, _WIDEST_IN_A_COLUMN, _IN_A_TABLE = 658, 680, 390, 280
_NARROWEST_ACROSS_THE_PAGE, _LANDSCAPE = 1000, 1.1
_MOST_DOTS = 2200  # along a side, which is 300 an inch across the page
_UNDRAWN = r"(?i)<(\w+:)?(filter|foreignObject)\b"
_PLAYED = {"video": "video", "audio": "sound", "canvas": "canvas"}
_KINDS = {
    "picture": Phrase("Picture"),
    "video": Phrase("Video"),
    "sound": Phrase("Sound", meaning="a recording"),
    "canvas": Phrase("Canvas", meaning="a drawing that a script makes"),
    "frame": Phrase("Frame", meaning="an embedded web page"),
}


class Picture(NamedTuple):
    """`address` is for the typesetter. Its size is in CSS pixels."""

    address: str
    width: float
    height: float
    is_whole: bool = True
    """False for an SVG that uses what WeasyPrint does not draw."""


def _for_print(contents: bytes) -> tuple[bytes, int, int]:
    """A raster picture, upright, with no more dots than paper needs and none of a camera's notes."""
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        found = Image.open(BytesIO(contents))
    picture = ImageOps.exif_transpose(found)
    size = picture.size
    if picture.mode == "I;16":  # converting would clip it to white
        picture = picture.point(lambda value: value / 256)
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture.thumbnail((_MOST_DOTS, _MOST_DOTS))
    is_opaque = picture.mode == "RGB" or picture.getchannel("A").getextrema()[0] == 255
    picture.info, saved = {}, BytesIO()
    if is_opaque and found.format not in ("PNG", "GIF", "BMP"):
        picture.convert("RGB").save(saved, "JPEG", quality=90, subsampling=0)
    else:
        picture.save(saved, "PNG")
    return saved.getvalue(), *size


def _size_of_svg(contents: bytes) -> tuple[float, float]:
    """One with no size of its own fills the room that it has."""
    tree = ElementTree.fromstring(contents)
    if tree.tag.rpartition("}")[2] != "svg":
        raise ValueError(tree.tag)
    width, height, ratio = SVGImage(tree, None, None, None).get_intrinsic_size(1, 16)
    width = width or max(float((tree.get("viewBox") or "0 0 0").replace(",", " ").split()[2]), _PAGE)
    return width, height or width / (ratio or 2)


def _asked_for(image: Tag, side: str) -> float | None:
    """The width or the height that the author gave, in a style or as an attribute."""
    given = f"{image.get('style', '')};{side}:{image.get(side, '')}"
    found = re.search(rf"(?<![\w-]){side}\s*:\s*(\d*\.?\d+)\s*(%|r?em|px|(?=;|$))", given)
    if not found or (side, found[2]) == ("height", "%"):
        return None
    return float(found[1]) * {"%": _PAGE / 100, "em": 14, "rem": 14}.get(found[2], 1)


def _block_of(image: Tag, leaf: Tag) -> Tag | None:
    """The paragraph or the figure that holds only this picture, unless it is in a list, a table or a box."""
    block = next(part for part in (image, *image.parents) if part.parent is leaf)
    if block.name in ("img", "a", "picture"):
        block = block.wrap(element("p"))
    is_alone = len(block.select("img")) == 1 and (block.name == "figure" or not block.get_text().strip())
    return block if is_alone and block.name in ("p", "figure", "div", "center") else None


def _fit(image: Tag, picture: Picture, leaf: Tag) -> None:
    ratio, height = picture.width / picture.height, _asked_for(image, "height")
    asked = _asked_for(image, "width") or (height and height * ratio)
    width = min(asked or picture.width, _TALLEST * ratio)
    if row := image.find_parent("tr"):  # a table grows to hold a picture, past the edge of its column
        width = min(width, _IN_A_TABLE / len(row.select("td, th") or [row]))
    image["src"], image["style"] = picture.address, f"width:{width:.1f}px"
    if not image.get("align") and (block := _block_of(image, leaf)):
        is_large = asked or (picture.width >= _NARROWEST_ACROSS_THE_PAGE and ratio >= _LANDSCAPE)
        block["data-picture"] = ""
        if is_large and width > _WIDEST_IN_A_COLUMN:
            block["data-wide"] = ""


def _stand_in(part: Tag, kind: str, words: str, address: str) -> None:
    """Its words, as a link to it if it has an address and is not in a link already."""
    name = element("span", words or unquote(address).split("../")[-1])
    if address and not address.startswith(("data:", "file:")) and not part.find_parent("a"):
        name.name, name["href"] = "a", address
    label = say("{label}: {value}", label=_KINDS[kind], value="") if name.text else str(_KINDS[kind])
    note = element("span", element("b", label), name, kind="absent")
    if not words:  # an address may be longer than a line
        name["data-long-word"] = ""
    if part.get("id"):
        note["id"] = part["id"]
    part.replace_with(note)


class Media:
    """The pictures of one PDF. `files` has the raster ones, by the addresses that the typesetter is given."""

    def __init__(self, site: BuiltSite) -> None:
        self._site = site
        self.files: dict[str, bytes] = {}

    def _read(self, contents: bytes, address: str) -> Picture | None:
        with suppress(ElementTree.ParseError, ValueError, LookupError):
            return Picture(address, *_size_of_svg(contents), not re.search(_UNDRAWN.encode(), contents))
        with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            printed, width, height = _for_print(contents)
            self.files[address := f"picture:{digest(contents)}"] = printed
            return Picture(address, width, height)
        return None

    def _picture_at(self, page: str, address: str) -> Picture | str:
        """Or else why there is none."""
        folder, picture = self._site.folder.resolve(), None
        if address.startswith("data:"):
            with suppress(ValueError), urlopen(address) as typed_in:
                picture = self._read(typed_in.read(), address)
        elif parts := in_site(self._site, page, address):
            path = Path(folder, unquote(parts.path)).resolve()
            if not (path.is_relative_to(folder) and path.is_file()):
                return "which is not in the book"
            picture = self._read(path.read_bytes(), path.as_uri())
        else:
            return "which is on another site"
        return picture or "which is damaged, too large, or of a kind that it cannot print"

    def print_in(self, leaf: Tag, page: str, omissions: Omissions) -> None:
        for part in leaf.select("iframe, embed, object, video, audio, canvas"):
            if any(parent is leaf for parent in part.parents):  # and not another's fallback
                kind, source = _PLAYED.get(part.name, "frame"), part.select_one("source[src]") or part
                address = str(source.get("src") or source.get("data") or "")
                omissions.add(address, f"the {kind}" if address else f"a {kind}")
                _stand_in(part, kind, str(part.get("title") or part.get("aria-label") or ""), address)
        for image in leaf.select('img[src$="#only-dark"], img[src$="#gh-dark-mode-only"]'):
            image.extract()
        for image in leaf.select("img"):
            address, caption = str(image.get("src", "")), image.find_parent("figure")
            image["alt"] = str(
                image.get("alt") or image.get("title") or (caption.text if caption else "")
            ).strip()
            if isinstance(picture := self._picture_at(page, address), Picture):
                _fit(image, picture, leaf)
                if not picture.is_whole:
                    omissions.add(address, "the filters or the HTML in")
            else:
                omissions.add(address, "the picture", picture)
                _stand_in(image, "picture", str(image["alt"]), address)
        if any(re.search(_UNDRAWN, str(drawing)) for drawing in leaf.select("svg")):
            omissions.add("", "the filters or the HTML in an SVG")
        for image in leaf.select("svg image"):
            address = str(image.attrs.pop("xlink:href", None) or image.get("href", ""))
            if isinstance(picture := self._picture_at(page, address), Picture):
                image["href"] = picture.address
            else:
                omissions.add(address, "the picture", picture)
                image.extract()
