"""All that the build patches in Material for MkDocs, and a check of all that the site relies on in it.

The browser's side is `web/scripts/material.js`.
"""

import re
from fnmatch import fnmatch
from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, FileSystemLoader, PrefixLoader
from mkdocs.structure.files import Files
from mkdocs.theme import Theme
from mkdocs.utils import get_theme_dir

from site_build.errors import BuildError
from site_build.project import HERE

TEMPLATES = Path(get_theme_dir("material"))
ICONS = TEMPLATES / ".icons"

_BUNDLE = "assets/javascripts/bundle.*.js"
_ITS_SEARCH = ("assets/javascripts/lunr/", "assets/javascripts/workers/")
_CHARSET = '<meta charset="utf-8">'
_SCRIPT = "<script src"
_MARKDOWN_TABLE = re.compile(
    r'<table(?: (?:id|data-line)="[^"]*")*>\n<t(?:head|body)>\n(?:(?!<table).)*?</table>', re.DOTALL
)
_END_OF_HEADER = "</nav>"

# Each of these has the browser restyle the whole page as it opens, and our own styles need neither.
_REPLACED = (
    (
        "assets/stylesheets/palette.*.css",
        "[data-md-color-switching] *,[data-md-color-switching] :after,[data-md-color-switching] :before"
        "{transition-duration:0s!important}",
        "",
    ),
    (_BUNDLE, 'name:"color-scheme"', 'name:"scheme-in-use"'),
    (_BUNDLE, 'document.documentElement.classList.remove("no-js");', ""),
    (_BUNDLE, 'document.documentElement.classList.add("js");', ""),
    (_BUNDLE, 'document.documentElement.classList.add("js-focus-visible")', "0"),
    (_BUNDLE, '"table:not([class])"', '"table:not([class],.md-typeset__table>*)"'),
)

# For each of our files, the text that it needs in each of Material's.
RELIED_ON: dict[str, dict[str, tuple[str, ...]]] = {
    "finishing/material.py": {
        "base.html": (_CHARSET, _SCRIPT),
        "partials/header.html": (_END_OF_HEADER, "{% if search.enabled %}"),
        **{pattern: tuple(old for each, old, _ in _REPLACED if each == pattern) for pattern, *_ in _REPLACED},
    },
    "theme/base.html": {
        "main.html": ('{% extends "base.html" %}',),
        "base.html": tuple(
            f"{{% block {name} %}}"
            for name in ("htmltitle", "site_meta", "styles", "header", "content", "scripts")
        ),
    },
    "theme/partials/nav.html": {
        "base.html": ("partials/nav.html",),
        "partials/nav-item.html": (
            "macro render_content(nav_item",
            "macro render(nav_item, path, level, parent)",
        ),
    },
    "theme/partials/logo.html": {"partials/logo.html": ('alt="logo"',)},
    "theme/partials/copyright.html": {"partials/footer.html": ("partials/copyright.html",)},
    "theme/partials/javascripts/base.html": {
        "base.html": ("partials/javascripts/base.html",),
        "partials/javascripts/base.html": ("__md_scope=", "__md_hash=", "__md_get=", "__md_set="),
    },
    "theme/partials/javascripts/palette.html": {
        "partials/header.html": ("partials/javascripts/palette.html",),
        "partials/palette.html": ("data-md-color-media=",),
        _BUNDLE: ('__md_set("__palette"', "{index:"),
    },
    "web/scripts/adventure_place.js": {"partials/header.html": ('class="md-header__title"',)},
    "web/scripts/back_closes.js": {_BUNDLE: ("history.pushState(",)},
    "web/scripts/material.js": {
        _BUNDLE: (
            "new XMLHttpRequest",
            '"sitemap.xml"',
            "window.document$=",
            "window.location$=",
            "md-typeset__scrollwrap",
            'case"p":case",":',
            'case"n":case".":',
        ),
        "base.html": ('id="__drawer"', "md-sidebar--primary"),
        "partials/header.html": ('class="md-header__button md-icon" for="__drawer"',),
        "partials/nav-item.html": ("md-nav__link--active",),
    },
}


def check(templates: Path = TEMPLATES) -> None:
    """Stop the build if the installed Material lacks anything that is patched or relied on."""
    for ours, needs in RELIED_ON.items():
        for pattern, texts in needs.items():
            source = "".join(path.read_text(encoding="utf-8") for path in templates.glob(pattern))
            for text in texts:
                if text not in source:
                    raise BuildError(
                        f"Material's {pattern} no longer holds {text!r}, which site_build/{ours} relies on. "
                        "Mend that file, or install an earlier mkdocs-material."
                    )


def extend(theme: Theme) -> None:
    """Put our templates ahead of Material's, and behind those in an author's `custom_dir`."""
    check()
    theme.dirs.insert(theme.dirs.index(str(TEMPLATES)), str(HERE / "theme"))


def with_own_templates(loader: BaseLoader | None) -> BaseLoader:
    """Our `base.html` stands in for Material's, which it knows as `material/base.html`."""
    return ChoiceLoader([PrefixLoader({"material": FileSystemLoader(TEMPLATES)}), *filter(None, [loader])])


def with_tables_wrapped(html: str) -> str:
    """As Material's script would wrap them, so that they scroll."""
    opening = '<div class="md-typeset__scrollwrap"><div class="md-typeset__table">'
    return _MARKDOWN_TABLE.sub(rf"{opening}\g<0></div></div>", html)


def at_end_of_header(header: str, button: str) -> str:
    return header.replace(_END_OF_HEADER, button + _END_OF_HEADER, 1)


def deferred(scripts: str) -> str:
    """Material's script tags, changed so that they run after ours and do not delay the first paint."""
    return scripts.replace(_SCRIPT, "<script defer src")


def undeferred(html: str) -> str:
    """For a page with an inline script at its end, which expects Material's to have run."""
    return re.sub(r'<script defer(="")? src', _SCRIPT, html)


def at_top_of_head(html: str, tag: str) -> str:
    """Put a tag straight after the charset, and so before every script."""
    if not (charset := re.search(r"""<meta charset=["']?utf-8["']?\s*/?>""", html, re.IGNORECASE)):
        raise BuildError(f"The page has no {_CHARSET}, after which its security policy must go.")
    return html[: charset.end()] + tag + html[charset.end() :]


def trim(files: Files) -> None:
    """Patch the site's copy of Material, and leave out its source maps and its own search."""
    for file in [file for file in files if file.src_dir == str(TEMPLATES)]:
        if file.src_uri.endswith(".map") or file.src_uri.startswith(_ITS_SEARCH):
            files.remove(file)
        for old, new in (patch for pattern, *patch in _REPLACED if fnmatch(file.src_uri, pattern)):
            file.content_string = file.content_string.replace(old, new)
