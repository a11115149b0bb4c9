"""What the kit adds to a book's `mkdocs.yml`, and what it cannot do of all that MkDocs offers."""

from pathlib import Path

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig

from macros.kit.cache import log
from rules_py.core import ENGLISH, say, spoken
from site_build.errors import BuildError

_MATERIALS_FONTS = {"text": "Roboto", "code": "Roboto Mono"}


def palette() -> list[dict[str, object]]:
    return [
        {
            "media": f"(prefers-color-scheme{of_device})",
            "scheme": scheme,
            "toggle": {"icon": icon, "name": words},
        }
        for of_device, scheme, icon, words in (
            ("", "default", "material/brightness-auto", escape(say("Switch to light"))),
            (": light", "default", "material/white-balance-sunny", escape(say("Switch to dark"))),
            (": dark", "slate", "material/weather-night", escape(say("Follow this device"))),
        )
    ]


def add_extensions(config: MkDocsConfig) -> None:
    """One that an author lists has the settings that they expect of it."""
    from macros.kit.pages.for_build import EXTENSIONS, quotation_marks

    for name in (name for name in EXTENSIONS if name not in config.markdown_extensions):
        config.markdown_extensions.append(name)
        config.mdx_configs[name] = dict(EXTENSIONS[name])
    config.mdx_configs.setdefault("pymdownx.tabbed", {})["alternate_style"] = True  # all that Material draws
    if "smarty" in config.markdown_extensions and spoken() != ENGLISH:
        config.mdx_configs.setdefault("smarty", {}).setdefault("substitutions", quotation_marks())


def settle(config: MkDocsConfig) -> None:
    """Refuse a setting that cannot work, and turn off any that the book can do without, saying so."""
    theme = config.theme
    if theme.name != "material":
        raise BuildError(f"mkdocs.yml: the theme's name must be 'material', not {theme.name!r}.")
    for is_set, setting in (
        (not config.use_directory_urls, "`use_directory_urls: false`"),
        (
            getattr(config.plugins.get("material/offline"), "config", {}).get("enabled"),
            "the plugin `offline`",
        ),
    ):
        if is_set:
            raise BuildError(
                f"mkdocs.yml: remove {setting}. The book's Python needs a server, even if only "
                "`rulebook serve`, and a published book works offline by itself."
            )

    if theme.custom_dir and Path(theme.custom_dir, "base.html").exists():
        raise BuildError(
            "mkdocs.yml: `custom_dir` has a base.html, which would replace the book's own. "
            "Put your blocks in a main.html that extends base.html."
        )

    chosen = theme["palette"] = theme.get("palette") or palette()
    schemes: list[dict[str, object]] = [chosen] if isinstance(chosen, dict) else chosen
    features, fences = theme.get("features") or [], config.mdx_configs.get("pymdownx.superfences", {})
    for is_set, words in (
        (
            theme.get("font") not in (False, _MATERIALS_FONTS),
            "`font` is not used. Faces come from the game's `look`",
        ),
        (
            any(each.keys() & {"primary", "accent"} for each in schemes),
            "`primary` and `accent` are not used. Colours come from the game's `look`",
        ),
        (
            "navigation.tracking" in features,
            "`navigation.tracking` is not used, since it would rewrite a link to a widget",
        ),
        (config.extra.get("analytics"), "`analytics` is not used, since a page may load only what it names"),
        (
            "mermaid" in str(fences.get("custom_fences"))
            and "mermaid" not in str(list(map(str, config.extra_javascript))),
            "diagrams are drawn only if `extra_javascript` names Mermaid's script",
        ),
    ):
        if is_set:
            log.info("mkdocs.yml: %s.", words)
    theme["font"], theme["features"] = False, [each for each in features if each != "navigation.tracking"]
    config.extra.pop("analytics", None)
    # Material's own manual tells authors to list the plugin `search`, which ours replaces.
    if search := config.plugins.get("material/search"):
        search.config["enabled"] = False
