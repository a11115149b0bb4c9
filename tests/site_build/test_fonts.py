import pytest

from site_build import looks
from tests.player import BOOK


@pytest.mark.parametrize(
    ("html", "plain"),
    [
        ("<h1>Café, № 7 ♠</h1><p>Łódź</p>", set()),
        ("<h2>Cafe\u0301 地図</h2>", set()),
        ('<h2 id="x"><em>&#321;</em>ucja</h2>', {"hogwarts"}),
        ('<p class="handout-title">Билет</p>', {"hogwarts"}),
    ],
)
def test_a_game_does_without_a_face_that_lacks_a_letter_of_its_headings(html, plain):
    assert looks.with_plain_headings(BOOK, "A Book", {"hogwarts/spells/": html}) == plain


def test_the_sites_name_is_in_every_games_face():
    assert looks.with_plain_headings(BOOK, "Księga", {}) == {"faerie", "hogwarts"}
