"""Where a page's addresses lead: to a place in the PDF, to the published site, or elsewhere."""

from collections.abc import Container
from urllib.parse import SplitResult, quote, unquote, urljoin, urlsplit

from bs4 import Tag

from site_build.books import BuiltSite
from site_build.pdf.omissions import Omissions

_NOWHERE = "https://site.invalid/"


def id_in_book(page: str, anchor: str = "") -> str:
    """It is ASCII, as the names in a PDF should be, and has no `%`, which would be unquoted in a link."""
    return f"/{quote(unquote(page))}:{quote(anchor)}".replace("%", "!")


def in_site(site: BuiltSite, page: str, address: str) -> SplitResult | None:
    """The address from the top of the site, or None if it is another site's."""
    top = site.url or _NOWHERE
    whole = urljoin(top + page, address.strip())
    return urlsplit(f"./{whole.removeprefix(top)}") if whole.startswith(top) else None


def relink(link: Tag, site: BuiltSite, page: str, anchors: Container[str], omissions: Omissions) -> None:
    """Left alone, a link to another page would become a path on this computer."""
    address = str(link["href"])
    parts = in_site(site, page, address)
    link["href"] = urljoin((site.url or _NOWHERE) + page, address.strip())
    if parts is None:
        return
    path = parts.path.removeprefix("./")
    if (id := id_in_book(path.removesuffix("index.html"), unquote(parts.fragment))) in anchors:
        link["href"] = f"#{id}"
        return
    is_a_page = path in site.sources or path.endswith("/") or not path
    if not is_a_page and not link.select("img"):
        why = "and links to it" if site.url else "and needs `site_url` to link to it"
        omissions.add(address, "the file", why)
    if not site.url or (is_a_page and parts.fragment.startswith("play")):
        link.name, link.attrs = "span", {key: link[key] for key in link.attrs if key != "href"}
