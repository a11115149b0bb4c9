"""Edits to Pyodide's Python and to Jinja, so that a start imports only what a widget uses."""

from site_build.errors import BuildError
from site_build.runtime.bytecode import Files

# What the edits keep out of a start. It is shipped only if the book's own code imports it.
LEFT_OUT = ("jinja2.bccache", "pyodide.common", "pyodide.webloop", "tempfile", "zipfile")


def _on_first_call(module: str, name: str) -> tuple[str, str]:
    found = f"__import__('jinja2.{module}').{module}.{name}"
    return f"from .{module} import {name}", f"{name} = staticmethod(lambda *a, **k: {found}(*a, **k))"


# Each replaces one whole line, so a traceback's line numbers still hold.
EDITS: dict[str, dict[str, str]] = {
    # An answer is synchronous, so there is no event loop, and none of asyncio, ssl or logging.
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
    # The site installs no wheels.
    "pyodide/_package_loader.py": {
        "import shutil": "",
        "from tempfile import NamedTemporaryFile": "",
        "from zipfile import ZipFile": "",
        "from .common import install_files": "",
        "if IN_PYODIDE:": "if False:",
    },
    # The templates arrive compiled.
    "jinja2/__init__.py": {
        f"from .bccache import {name} as {name}": ""
        for name in ("BytecodeCache", "FileSystemBytecodeCache", "MemcachedBytecodeCache")
    },
    "jinja2/environment.py": dict(
        [
            _on_first_call("compiler", "CodeGenerator"),
            _on_first_call("compiler", "generate"),
            _on_first_call("parser", "Parser"),
            _on_first_call("lexer", "get_lexer"),
            ("from .lexer import Lexer", ""),
            ("from .lexer import TokenStream", ""),  # which only extensions need
        ]
    ),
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
