"""What the site ships asks for nothing newer than Safari 16.4, which is where Pyodide begins."""

import re

import pytest

from site_build import node

# Each breaks a page where it is unknown. What only polishes one, as `text-wrap` does, is not listed.
NEWER_CSS = {
    "light-dark()": r"light-dark\(",
    "nesting": r"[{;}]\s*&",
    "relative colours": r"(rgb|hsl|hwb|lab|lch|color)a?\(from ",
    "newer at-rules": r"@(scope|starting-style|position-try)|@container[^{]*style\(",
    "anchors": r"anchor-name|position-anchor|position-area",
    "newer selectors": r":(user-valid|user-invalid|open)\b|:state\(|(?<!not selector\():popover-open",
    "newer properties": r"field-sizing|interpolate-size|[{;]backdrop-filter",
}
NEWER_SCRIPT = (
    r"\b(Object\.groupBy|Map\.groupBy|Promise\.(withResolvers|try)|URL\.(canParse|parse)|AbortSignal\.any"
    r"|requestIdleCallback|checkVisibility|startViewTransition|setHTMLUnsafe|togglePopover)\("
    r"|\.(union|intersection|difference|isSubsetOf|toBase64|fromBase64)\("
)
LOWER = """
const [modules, file] = process.argv.slice(1);
const { transformSync } = require(`${modules}/esbuild`);
const text = require("fs").readFileSync(file, "utf8");
// Safari has had these since 11.1, though esbuild does not count them as whole there.
const supported = { "regexp-unicode-property-escapes": true };
console.log(transformSync(text).code === transformSync(text, { target: "safari16.4", supported }).code);
"""


@pytest.fixture
def styles(site):
    (sheet,) = site.glob("assets/book/book-*.css")
    return sheet.read_text(encoding="utf-8") + (site / "404.html").read_text(encoding="utf-8")


def test_the_styles_hold_nothing_newer(styles):
    assert [name for name, pattern in NEWER_CSS.items() if re.search(pattern, styles)] == []


def test_the_styles_have_the_prefixes_that_the_oldest_need(styles):
    assert styles.count("print-color-adjust") == 2 * styles.count("-webkit-print-color-adjust") > 0


def test_content_with_a_spoken_form_follows_a_plain_one(styles):
    for before, shown in re.findall(r'([^;{]*)[;{]content:("[^"]*") ?/', styles):
        assert before == f"content:{shown}"


@pytest.mark.parametrize(
    "pattern", ["assets/book/book-*.js", "assets/book/worker-*.js", "assets/book/search-*.js", "sw.js"]
)
def test_the_scripts_hold_nothing_newer(site, pattern):
    (script,) = site.glob(pattern)
    assert re.findall(NEWER_SCRIPT, script.read_text(encoding="utf-8")) == []
    assert node.run(["node", "--eval", LOWER, node.packages(), script], "Lowering").strip() == "true"
