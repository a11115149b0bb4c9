"""Which files are pages, their addresses, and what must never be published."""

import unicodedata

import pytest

from site_build.plain import Folder

JEKYLL, VAULT = {"_config.yml": "title: Tide\n"}, {".obsidian/app.json": "{}"}


def addresses(folder):
    return {page: folder.address_of(page) for page in folder.pages}


def test_a_pages_address_is_its_path_as_written(folder_of):
    cafe = unicodedata.normalize("NFD", "Café.md")
    expected = {
        "README.md": "",
        "Gear/index.MD": "Gear/",
        "Gear/readme.md": "Gear/readme/",
        "C# & 5%? v1.2.markdown": "C# & 5%? v1.2/",
        cafe: "Café/",
    }
    assert addresses(folder_of(dict.fromkeys(expected, "x"))) == expected


def test_nothing_collides_with_another_page_or_with_the_kit(folder_of):
    expected = {
        "a/index.md": "a/",
        "a-2.md": "a-2/",
        "a.md": "a-3/",
        "search.md": "search-2/",
        "sw.js.md": "sw.js-2/",
        "assets/book/x.md": "assets/book-2/x/",
        "map.png.md": "map.png/",
    }
    files = {"map.png": "map-2.png", "404.html": "404-2.html", "b/index.html": "b/index-2.html"}
    folder = folder_of(dict.fromkeys(expected | files, "x"))
    assert addresses(folder) == expected
    assert {file: folder.address_of(file) for file in files} == files


def test_pages_that_differ_only_in_case_have_addresses_that_differ_in_more(folder_of):
    folder = folder_of({"a.md": "", "A.md": ""})
    assert len({address.lower() for address in addresses(folder).values()}) == len(folder.pages)


@pytest.mark.parametrize(
    "front_matter",
    [
        "---\npublished: false\n---",
        "---\nPublish: 'False'\n---",
        '---\n"publish": no # not yet\n---',
        "---\npublish:\n  - false\n---",
        "---\n{draft: true}\n---",
        "---\npublished:false\n---",
        "---\npublished: false\npublished: true\n---",
        "---\ntitle: A: B\npublished: false\n---",
        "---\ntitle: [\n  draft: true\n---",
        "---\ntitle: Unclosed\npublish: false",
        "---\ntitle: Unclosed\n\npublish: false",
        "\ufeff\r\n--- \r\npublished: false\r\n---\r",
        "+++\ndraft = true\n+++",
    ],
)
def test_a_draft_is_named_and_no_word_of_it_is_published(folder_of, front_matter):
    page = "[[plan]] ![[plan]] ![](plan.md) [it](plan/) ![[plan#Secret]]"
    folder = folder_of(
        {"page.md": page, "plan.md": f"{front_matter}\n\n# Secret\nHush ![](map.png)", "map.png": ""}
    )
    assert folder.pages == ["page.md"]
    assert [each.file for each in folder.left_out] == ["plan.md"]
    drawn = folder.drawn("page.md")
    assert "Hush" not in drawn.html and "<a" not in drawn.html and drawn.files == ()
    assert all("is not published" in each.words for each in drawn.problems)


@pytest.mark.parametrize("setting", ["publish:", "published: 2020-01-02", "draft: false", "title: The draft"])
def test_other_front_matter_is_no_draft(folder_of, setting):
    assert folder_of({"a.md": f"---\n{setting}\n---\n"}).pages == ["a.md"]


def test_broken_front_matter_is_named_and_not_shown(folder_of):
    folder = folder_of({"a.md": "---\ntitle: Tide: Low %%hush%%\n---\nText"})
    assert folder.front_matter("a.md") == {"title": "Tide: Low"}
    assert folder.drawn("a.md").html == "<p>Text</p>\n"
    assert [each.line for each in folder.drawn("a.md").problems] == [1]


def test_prose_between_two_rules_is_not_front_matter(draw):
    assert "Low tide" in draw("---\nLow tide\n\n---\nText").html


def test_what_is_hidden_or_made_by_a_program_is_not_published(folder_of):
    paths = [".git/a.md", ".notes/a.md", ".notes/a.png", "node_modules/x/a.md", "site/a.md", "_drafts/a.md"]
    paths += ["site/sitemap.xml.gz", "editions/1.0.json", "game.yml", "_private/a.md"]
    page = "".join(f"[x]({path}) ![[{path}]]\n" for path in paths)
    folder = folder_of({"page.md": page, "unused.png": "", **dict.fromkeys(paths, "Hush")})
    assert folder.pages == ["page.md"]
    assert folder.drawn("page.md").files == () and "Hush" not in folder.drawn("page.md").html
    assert [each.file for each in folder.left_out] == [".notes/", "_drafts/", "_private/"]
    assert folder.unused_files() == ["unused.png"]


def test_jekylls_settings_say_what_is_published(folder_of):
    config = """
        exclude: [/gm/, "*.draft.md", todo]
        include: [_pages]
        collections: {spells: {output: true}, plots: {}}
        defaults: [{scope: {path: later}, values: {published: false}}]
    """
    published = ["_pages/a.md", "_posts/2020-01-02-a.md", "_spells/a.md", "gmail.md"]
    others = ["gm/a.md", "x/a.draft.md", "TODO.md", "_plots/a.md", "later/a.md", "_includes/a.md", "_a.md"]
    assert folder_of({"_config.yml": config, **dict.fromkeys(published + others, "")}).pages == published


def test_unreadable_settings_that_may_exclude_a_page_publish_none(folder_of):
    folder = folder_of({"_config.yml": "exclude: [gm", "a.md": "", "gm.md": ""})
    assert (folder.pages, [each.file for each in folder.left_out]) == ([], ["_config.yml"])


def test_an_underscore_means_nothing_in_a_vault(folder_of):
    assert folder_of({**VAULT, "_Rules/_a.md": ""}).pages == ["_Rules/_a.md"]


def test_nothing_comes_from_outside_the_folder_or_through_a_link_to_a_secret(folder_of, tmp_path):
    page = (
        "![](../out.png) ![[../out]] ![](out.png) ![[out]] ![](up/out.png) ![](b.png) ![](c.png) ![](d.png)"
    )
    folder = folder_of({"page.md": page, ".hid/a.png": "", "draft.md": "---\ndraft: yes\n---", "a.png": ""})
    for name in ("out.md", "out.png"):
        (tmp_path / name).write_text("Hush")
    links = {"out.md": "../out.md", "out.png": "../out.png", "up": "..", "b.png": ".hid/a.png"}
    for name, target in (links | {"c.png": "draft.md", "d.png": "a.png", "loop.md": "loop.md"}).items():
        (folder.root / name).symlink_to(target)
    folder.refresh()
    assert folder.pages == ["page.md"]
    assert folder.drawn("page.md").files == ("d.png",) and "Hush" not in folder.drawn("page.md").html


@pytest.mark.parametrize(
    ("contents", "why"),
    [("é".encode("latin-1"), "UTF-8"), ("a".encode("utf-16-le"), "UTF-8"), (b"a" * 5_000_001, "5 MB")],
    ids=["latin-1", "utf-16", "large"],
)
def test_a_file_that_cannot_be_a_page_is_named(folder_of, contents, why):
    [problem] = folder_of({"a.md": contents}).left_out
    assert problem.file == "a.md" and why in problem.words


def test_one_file_may_be_the_whole_book(folder_of):
    folder = folder_of(
        {"rules.md": "![[map.png]] ![[diary]]", "diary.md": "Hush", "x/map.png": ""}, only="rules.md"
    )
    assert (addresses(folder), folder.left_out) == ({"rules.md": ""}, [])
    assert folder.drawn("rules.md").html == '<p><img src="x/map.png" alt=""> diary</p>\n'


@pytest.mark.parametrize(
    "text",
    [
        "Kept %%hush%%",
        "%%\nhush\n\n# hush\n```\n%%\nKept %%hush%%\n",
        "Kept\n\n%% hush\n\nhush",
        "# Kept %%hush%%",
        "| Kept | %%hush | hush%% |\n|-|-|\n| ` | %%hush%% | ` |",
        "[Kept %%hush%%](page.md '%%hush%%') [[page|a %%hush%%]] ![%%hush%%](page.png)",
        "Kept %%` hush%% and %%hush `%%",
        "Kept <!-- hush\n\nhush --> <!-- dice are loaded, hush -->",
        "Kept <!-- hush",
        "Kept {% comment %}hush{% comment %}hush{% endcomment %}hush{% endcomment %}",
        "Kept {%- comment -%}\n\nhush",
        "Kept {% # hush %} {::comment}hush{:/} {% if false %}hush{% endif %}",
        "Kept {% if site.gm %}hush{% if a %}hush{% endif %}hush{% else %}hush{% endif %}",
        "{%- unless page.x == '5%' -%}\n\n# hush\n\n{%- endunless -%}\nKept",
        "{% capture hush %}![](hush.png){% endcapture %}Kept {{ hush | markdownify }}",
        "Kept {% case a %}{% when 1 %}hush{% endcase %} {% if a %}hush",
        "Kept[^1]\n\n[^1]: A note\n\n    %%hush%% <!-- hush -->",
        "!!! note\n\n    Kept %%hush%%",
        "> [!note] Kept %%hush%%\n> %%\n> hush\n> %%",
        "```ad-note\nKept %%hush%%\n```",
        "<div>\nKept %%hush%% <?php hush ?>\n</div>",
        "Kept %% ![](hush.png) ![[hush]] %%",
    ],
)
def test_no_comment_is_published(draw, text):
    drawn = draw(text, {"hush.png": "", "hush.md": "hush"})
    assert "Kept" in drawn.html and "hush" not in repr(drawn[:3])


def test_what_only_liquid_could_decide_is_named(draw):
    told = [each[1:] for each in draw("A\n\n{% if a %}\nb\n{% endif %}").problems]
    assert told == [(3, "Liquid is not run, so this `if` is left out, with all that it holds.")]


@pytest.mark.parametrize(
    "settings",
    [
        {".obsidian/templates.json": '{"folder": "Rules/modèles/"}'},
        {".obsidian/plugins/templater-obsidian/data.json": '{"templates_folder": "Rules/Modèles"}'},
    ],
)
def test_a_vaults_templates_are_not_pages(folder_of, settings):
    vault = folder_of({"Rules/a.md": "![[Foe]]", "Rules/Modèles/Foe.md": "hush", **settings})
    for folder, start in ((vault, "Rules/"), (Folder(vault.root / "Rules"), "")):
        assert folder.pages == [f"{start}a.md"]
        assert "hush" not in folder.drawn(f"{start}a.md").html
        assert [each.file for each in folder.left_out] == [f"{start}Modèles/"]


@pytest.mark.parametrize("text", ["`{}`", "```\n{}\n```", "> - ~~~\n>   {}\n>   ~~~", "    {}"])
def test_code_is_left_as_typed(draw, text):
    code = "a %% b {% comment %} {{ site.baseurl }} {: .x} [[c#^d]] ==e=="
    drawn = draw(text.format(code) + "\n\nAfter %%hush%%")
    assert code in drawn.html and "<p>After</p>" in drawn.html and drawn.problems == ()


def test_a_comment_parts_no_table_and_moves_no_line(draw):
    drawn = draw("---\na: b\n---\n%%\n\n%%\n<!-- dice: d6 -->\n| a |\n|-|\n%% x %%\n| [b](c) |\n\n%% open")
    assert drawn.html.startswith('<!-- dice: d6 -->\n<table data-line="8">') and "<td>b</td>" in drawn.html
    assert [each.line for each in drawn.problems] == [11, 13]


@pytest.mark.parametrize("comment", ["%% mine %%", "<!-- a\nlicence -->\n", "{% comment %}a{% endcomment %}"])
def test_a_comment_above_its_front_matter_does_not_publish_a_draft(folder_of, comment):
    files = {"a.md": f"{comment}\n---\npublish: false\n---\nText.", "b.md": f"{comment}\n---\nText.\n---\n"}
    assert list(folder_of(files).pages) == ["b.md"]


@pytest.mark.parametrize("how", ["hidden", 'style="display: none"', 'style="VISIBILITY:hidden"'])
def test_what_html_hides_is_left_out_and_named(draw, how):
    drawn = draw(f"Before\n\n<div {how}>\n\nThe **butler** ![](a.png)\n\n</div>\n\nAfter", {"a.png": ""})
    assert "butler" not in drawn.html
    assert "After" in drawn.html
    assert not drawn.files
    assert (3, "This <div> is hidden, so what it holds is left out.") in [each[1:] for each in drawn.problems]
