"""Everything that a page loads besides the theme, named by hash so that no copy is ever stale."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from macros.bundle.node import packages, run_script
from macros.bundle.python import python_bundle
from macros.project import MACROS, OWN_PROJECT, cached, digest, write

# Pyodide itself asks for Chrome 112.
OLDEST_BROWSERS = {"chrome": "112", "firefox": "115", "safari": "16.4"}
_BUILD_TOOLS = ("esbuild", "terser")
_OWN = "assets/moonrise/"


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write_hashed(site: Path, stem: str, text: str, ending: str = ".json") -> str:
    """Writes a file whose name changes with its text, and returns its address."""
    url = f"{_OWN}{stem}-{digest(text)}{ending}"
    write(site / url, text)
    return url


def _licences(with_python: bool) -> str:
    """The notices that the bundled libraries ask to have shipped."""
    licence = (OWN_PROJECT / "LICENSE").read_text("utf-8")
    notices = [f"This site is made with Moonrise, whose code is under this licence.\n\n{licence}"]
    notices += [Path(__file__).with_name("NOTICE.txt").read_text("utf-8")] if with_python else []
    notices += [path.read_text("utf-8") for path in sorted(MACROS.glob("theme/assets/fonts/*.txt"))]
    needed = json.loads((OWN_PROJECT / "package.json").read_bytes())["dependencies"]
    for name in (name for name in needed if name not in _BUILD_TOOLS):
        for path in sorted((packages() / name).glob("LICENSE*")):
            notices.append(f"{name}\n\n{path.read_text('utf-8')}")
    return f"\n{'=' * 78}\n".join(notices)


def _bundled_scripts() -> Path:
    """Minifying takes seconds, and an author's edits never change its result, so that is kept."""
    targets = [name + version for name, version in OLDEST_BROWSERS.items()]
    sources = [*MACROS.glob("scripts/**/[!.]*.*"), *MACROS.glob("styles/[!.]*.css")]
    sources += [MACROS / "bundle/esbuild.mjs", OWN_PROJECT / "package-lock.json"]
    key = digest(*targets, *(path.name.encode() + path.read_bytes() for path in sorted(sources)))

    def bundle(folder: Path) -> None:
        built = run_script("esbuild.mjs", folder=MACROS, targets=targets)
        write(folder / "bundle.json", json.dumps(built))

    return cached(f"scripts-{key}", bundle) / "bundle.json"


class PythonFile(TypedDict):
    url: str
    size: int


class Assets:
    """Making one bundles the scripts, styles and Python. Its methods then put them in a site."""

    def __init__(self, with_python: bool, serving: bool = False) -> None:
        self.python = python_bundle(serving) if with_python else None
        built = json.loads(_bundled_scripts().read_bytes())
        self._chunks: dict[str, str] = built["chunks"]
        self._elements: dict[str, list[str]] = built["elements"]
        # Every page runs `scripts`. An element that loads on demand needs its own besides.
        self.scripts: list[str] = [_OWN + name for name in built["main"]]
        # These three are the texts of files.
        self.style: str = built["style"]
        self.worker: str = built["workers"]["worker.js"]
        self.service_worker: str = built["workers"]["sw.js"]

    def write_scripts(self, site: Path, pages: Sequence[str]) -> dict[str, list[str]]:
        """Writes only what these pages can load. Returns the scripts of each of their elements."""
        write(site / "licences.txt", _licences(with_python=bool(self.python)))
        used = (tag for tag in self._elements if any(f"<{tag}" in page for page in pages))
        elements = {tag: [_OWN + name for name in self._elements[tag]] for tag in used}
        waiting = {*self.scripts, *(url for urls in elements.values() for url in urls)}
        written = set()
        while waiting:
            written.add(url := waiting.pop())
            write(site / url, text := self._chunks[url.removeprefix(_OWN)])
            waiting |= {_OWN + name for name in self._chunks if name in text} - written
        return elements

    def write_python(self, site: Path) -> dict[str, PythonFile]:
        """Returns the address and size of each file that Python needs, by its name."""
        python = {}
        for folder in self.python or ():
            for file in sorted(folder.iterdir()):
                content = file.read_bytes()
                url = f"assets/python/{digest(content)}/{file.name}"
                write(site / url, content)
                python[file.name] = PythonFile(url=url, size=len(content))
        return python
