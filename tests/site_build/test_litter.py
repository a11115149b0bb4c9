from macros.kit.cache import write_tree
from tests.commands import rulebook


def test_what_a_desktop_or_an_editor_leaves_in_a_game_stops_no_build(starter):
    folders = ("game", "game/recipes", "game/trials", "game/templates", "docs/editions")
    names = (".DS_Store", "Thumbs.db", "._a.py", "~$a.py", "._a.html", "~$a.html", "._a.css", "._1.json")
    write_tree(starter, {f"{folder}/{name}": b"\0\xff" for folder in folders for name in names})
    (starter / "game/.#rules.py").symlink_to("ann@laptop.123")  # Emacs's lock, which leads nowhere
    done = rulebook("build", cwd=starter / "game")
    assert done.returncode == 0, done.stderr
    assert (starter / "site/index.html").exists()
