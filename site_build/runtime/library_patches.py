"""Edits that keep Pyodide from starting an event loop, and so from importing asyncio, ssl and logging."""

from site_build.errors import BuildError
from site_build.runtime.bytecode import Files

# Each replaces one whole line, so a traceback's line numbers still hold.
EDITS: dict[str, dict[str, str]] = {
    "pyodide/__init__.py": {
        # A snapshot expects the JavaScript objects that the loop's module would have taken.
        "from .webloop import _initialize_event_loop": "from pyodide_js._api import scheduleCallback",
        "_initialize_event_loop()": "import sys",
        "del _initialize_event_loop": "del sys.modules['asyncio']",
    },
    # Pyodide's C imports asyncio as it starts. It is given a module that imports the real one when used.
    "_pyodide/__init__.py": {
        "from . import _base, _importhook": (
            "from . import _base, _importhook; import sys; "
            "sys.modules['asyncio'] = _proxy = type(sys)('asyncio'); "
            "_proxy.__getattr__ = lambda name: "
            "object.__getattribute__(__import__('asyncio'), name)"
        ),
    },
}


def patched(sources: Files) -> Files:
    """The build stops if a line that is to be replaced has gone."""
    edited = {}
    for name, edits in EDITS.items():
        lines = sources[name].decode().splitlines()
        for line in edits:
            if line not in lines:
                raise BuildError(
                    f"{name} no longer holds {line!r}, which site_build/runtime/library_patches.py replaces. "
                    "Mend that file, or pin the earlier version."
                )
        edited[name] = "\n".join(edits.get(line, line) for line in lines).encode()
    return sources | edited
