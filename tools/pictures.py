"""Draw the app's icons and the picture that a chat shows for a link. Run it after changing the art."""

from playwright.sync_api import sync_playwright

from macros.kit import card_face, die_face
from rules_py.core import parse_cards
from site_build import node
from tools.browsers import chromium
from tools.checkout import ROOT

ASSETS = ROOT / "docs" / "assets"


def _preview() -> str:
    fonts = (node.packages() / "@fontsource").as_uri()
    fan = "".join(
        f'<i style="rotate:{12 * place - 24}deg">{card_face(card)}</i>'
        for place, card in enumerate(parse_cards("7H 5S QD KC AS"))
    )
    return f"""<style>
      @font-face {{ font-family: Title; src: url({fonts}/almendra/files/almendra-latin-700-normal.woff2) }}
      @font-face {{ font-family: Sans;
                    src: url({fonts}/alegreya-sans/files/alegreya-sans-latin-700-normal.woff2) }}
      body {{ margin: 0; overflow: hidden; background: #1d4a3c;
             color: #f7f1e1; font: 38px Sans; font-variant-numeric: lining-nums; text-align: center }}
      h1 {{ margin: 50px 0 0; color: #f0cd72; font: 104px Title }}
      i, b {{ position: absolute; top: 310px; font-style: normal; filter: drop-shadow(0 6px 10px #0008) }}
      i {{ left: 440px; width: 170px; transform-origin: 50% 190% }}
      b {{ top: 410px; left: 860px; width: 160px; rotate: 12deg }}
    </style><h1>The Playable Rulebook</h1>Tabletop rules that you can try where you read them
    {fan}<b>{die_face(20, sides=20)}</b>"""


def _icon() -> str:
    icon = (ASSETS / "icon.svg").as_uri()
    return (
        f'<body style="margin:0;background:#1d4a3c"><img src="{icon}" style="width:64vw;margin:18vw 18vw 0">'
    )


def main() -> None:
    pictures = {
        "preview": (_preview(), 1200, 630),
        **{f"icon-{size}": (_icon(), size, size) for size in (192, 512)},
    }
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        page.goto(ASSETS.parent.as_uri())  # only a local page may load local files
        for name, (html, width, height) in pictures.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(html)
            page.screenshot(path=ASSETS / f"{name}.png")


if __name__ == "__main__":
    main()
