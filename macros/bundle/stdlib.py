"""The part of Pyodide's standard library that the browser needs."""

from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from macros.bundle.node import packages, run_script
from macros.bundle.sources import Sources
from macros.mistakes import line_at
from macros.project import BuildError, zipped

# The library imports these inside functions, or looks them up by name, so no trace sees them.
_LOADED_LATE = {
    "encodings.ascii",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "copy",
    "heapq",
    "traceback",
    "warnings",
    "weakref",
}
# Pyodide starts an event loop and a package installer, and writes help texts, none of which
# `rules` uses. They are over a third of its modules, so each is replaced by the little that its
# start-up touches.
_STAND_INS = {
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    "asyncio/__init__.py": "def get_event_loop(): raise RuntimeError('no event loop')",
    "importlib/abc.py": "class Loader: pass\nclass MetaPathFinder: pass",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        "class Folder:\n"
        "    def __str__(self): return '/lib'\n"
        "SITE_PACKAGES = DSO_DIR = Folder()\n"
        "def init_loaded_packages(): pass"
    ),
}
_TRACE = """
import sys
lacking = ""
for name in {imports}:
    try:
        __import__(name)
    except ImportError:
        lacking = name
specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
lacking + ":" + " ".join(str(spec.origin).partition(".zip/")[2] for spec in specs if spec)
"""


def library_imports(shipped: Sources) -> list[str]:
    # `datetime` and `time` import the module behind `strptime` only when it is called.
    parses_dates = any(b"strptime" in source for source in shipped.files.values())
    return sorted({*_LOADED_LATE, *shipped.library, *(["_strptime"] if parses_dates else [])})


def needed_sources(shipped: Sources) -> dict[str, bytes]:
    """The files that Pyodide loads to start, and then to import what the site's modules do."""
    with ZipFile(packages() / "pyodide" / "python_stdlib.zip") as stock:
        sources = {name: stock.read(name) for name in stock.namelist()}
    sources |= {name: source.encode() for name, source in _STAND_INS.items()}
    with TemporaryDirectory() as scratch:
        trial = Path(scratch, "trial.zip")
        trial.write_bytes(zipped(sources))
        script = _TRACE.format(imports=library_imports(shipped))
        traced = run_script(
            "in_pyodide.mjs", source=script, folder=scratch, options={"stdLibURL": trial}
        )
    lacking, _, loaded = traced.partition(":")
    if lacking:
        place = line_at(*shipped.library[lacking])
        raise BuildError(f"The browser’s Python has no {lacking}, so do without it.{place}")
    prelude = Path(__file__).with_name("prelude.py").read_bytes()
    sources["_pyodide/__init__.py"] = prelude + sources["_pyodide/__init__.py"]
    return {name: sources[name] for name in sorted(set(loaded.split()))}
