"""All that the build patches in Material for MkDocs, and a check of all that the site relies on in it.

The browser's side is `web/scripts/material.js`.
"""

import shutil
from pathlib import Path

from mkdocs.plugins import PluginCollection
from mkdocs.theme import Theme
from mkdocs.utils import get_theme_dir

from site_build.errors import BuildError
from site_build.project import HERE

TEMPLATES = Path(get_theme_dir("material"))
ICONS_LICENCE = TEMPLATES / ".icons" / "material" / "LICENSE"

_BUNDLE = "assets/javascripts/bundle.*.js"
_CHARSET = '<meta charset="utf-8">'
_SCRIPT = "<script src"
_END_OF_HEADER = "</nav>"

# Each of these has the browser restyle the whole page as it opens, and our own styles need neither.
_REPLACED = {
    "assets/stylesheets/palette.*.css": (
        "[data-md-color-switching] *,[data-md-color-switching] :after,[data-md-color-switching] :before"
        "{transition-duration:0s!important}",
        "",
    ),
    _BUNDLE: ('name:"color-scheme"', 'name:"scheme-in-use"'),
}

# For each of our files, the text that it needs in each of Material's.
RELIED_ON: dict[str, dict[str, tuple[str, ...]]] = {
    "finishing/material.py": {
        "base.html": (_CHARSET, _SCRIPT),
        "partials/header.html": (_END_OF_HEADER, "{% if search.enabled %}"),
        **{pattern: (old,) for pattern, (old, _) in _REPLACED.items()},
    },
    "theme/main.html": {
        "base.html": tuple(
            f"{{% block {name} %}}"
            for name in ("htmltitle", "styles", "extrahead", "header", "content", "scripts")
        ),
    },
    "theme/partials/nav.html": {
        "base.html": ("partials/nav.html",),
        "partials/nav-item.html": (
            "macro render_content(nav_item",
            "macro render(nav_item, path, level, parent)",
        ),
    },
    "theme/partials/copyright.html": {"partials/footer.html": ("partials/copyright.html",)},
    "theme/partials/javascripts/base.html": {
        "base.html": ("partials/javascripts/base.html",),
        "partials/javascripts/base.html": ("__md_scope=", "__md_hash=", "__md_get=", "__md_set="),
    },
    "theme/partials/javascripts/palette.html": {
        "partials/header.html": ("partials/javascripts/palette.html",),
        "partials/palette.html": ("data-md-color-media=",),
        _BUNDLE: ('__md_set("__palette"',),
    },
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
    """Put our templates ahead of Material's."""
    if theme.name != "material":
        raise BuildError(f"mkdocs.yml: the theme's name must be 'material', not {theme.name!r}.")
    check()
    theme.dirs.insert(0, str(HERE / "theme"))


def turn_off_its_search(plugins: PluginCollection) -> None:
    """Material's own manual tells authors to list the plugin `search`, which ours replaces."""
    if plugin := plugins.get("material/search"):
        plugin.config["enabled"] = False


def at_end_of_header(header: str, button: str) -> str:
    return header.replace(_END_OF_HEADER, button + _END_OF_HEADER, 1)


def deferred(scripts: str) -> str:
    """Material's script tags, changed so that they run after ours and do not delay the first paint."""
    return scripts.replace(_SCRIPT, "<script defer src")


def at_top_of_head(html: str, tag: str) -> str:
    """Put a tag straight after the charset, and so before every script."""
    if _CHARSET not in html:
        raise BuildError(f"The page has no {_CHARSET}, after which its security policy must go.")
    return html.replace(_CHARSET, _CHARSET + tag, 1)


def trim(site_dir: Path) -> None:
    """Patch the site's copy of Material, and remove its source maps and its own search."""
    for folder in ("lunr", "workers"):
        shutil.rmtree(site_dir / "assets" / "javascripts" / folder, ignore_errors=True)
    for source_map in (site_dir / "assets").rglob("*.map"):
        source_map.unlink()
    for pattern, (old, new) in _REPLACED.items():
        for path in site_dir.glob(pattern):
            path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
