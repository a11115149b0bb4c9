from site_build.books import open_book_in
from site_build.project import load_afresh
from site_build.runtime.bytecode import unpacked
from site_build.serving.edited_zips import EditedZips
from tests.commands import edit


def test_an_edit_to_a_game_that_names_its_widgets_by_class_is_not_compiled(starter):
    zips = EditedZips()
    assert "game/rules.pyc" in unpacked(zips.of(open_book_in(starter)).packed["game-lamplighters"])

    edit(starter / "game/rules.py", "HELP = 1", "HELP = 1 + 1")
    load_afresh(starter, ["game"])
    files = unpacked(zips.of(open_book_in(starter)).packed["game-lamplighters"])
    assert ("game/rules.pyc" in files, b"HELP = 1 + 1" in files["game/rules.py"]) == (False, True)
