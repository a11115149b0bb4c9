from unittest.mock import patch

from jinja2 import DictLoader, Environment

from site_build.serving.kept_templates import KeptTemplates


def test_a_rebuild_compiles_only_the_pages_and_included_files_that_have_changed():
    kept, page = KeptTemplates(), "{{ greeting }}, {% include 'name.md' %}"

    def build(page, included):
        """The page's text, and each source that was compiled for it."""
        pages = Environment(loader=DictLoader({"name.md": included}))
        pages.globals["greeting"] = "Hello"
        kept.keep_pages_of(pages)
        with patch.object(pages, "compile", wraps=pages.compile) as compile:
            return pages.from_string(page).render(), [call.args[0] for call in compile.call_args_list]

    assert build(page, "Wick") == ("Hello, Wick", [page, "Wick"])
    assert build(page, "Wick") == ("Hello, Wick", [])
    assert build(page, "Moth") == ("Hello, Moth", ["Moth"])
    assert build(page + "!", "Moth") == ("Hello, Moth!", [page + "!"])
