import io

from site_build.books import open_book_in
from site_build.finishing import assets
from site_build.project import load_afresh
from site_build.runtime.bytecode import unpacked, unzipped
from site_build.serving.edited_zips import EditedZips
from tests.commands import edit


def test_an_edit_is_sent_as_source_until_it_needs_more_of_the_library(starter):
    zips = EditedZips()

    def sent(name):
        load_afresh(starter, ["game"])
        gathered = assets.gather(open_book_in(starter), [], {}, offline=False, zips_of=zips.of)
        return gathered.files[gathered.addresses[name]]

    assert "game/rules.pyc" in unpacked(sent("rules.bin"))

    (starter / "game/more.py").write_text("from fractions import Fraction\nMORE = Fraction(1)")
    edit(starter / "game/rules.py", "HELP = 1", "from game.more import MORE\nHELP = 1 + 1")
    files = unzipped(io.BytesIO(sent("rules.bin")))
    assert b"HELP = 1 + 1" in files["game/rules.py"]
    assert {"game/rules.pyc", "game/more.py", "game/widgets.pyc"} - files.keys() == {"game/rules.pyc"}

    # The library's edits leave this out, unless it is asked for.
    edit(starter / "game/more.py", "MORE =", "import asyncio\nasyncio.Queue()\nMORE =")
    assert "asyncio/queues.pyc" in unpacked(sent("library.bin"))
