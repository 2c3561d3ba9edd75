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
    """Making one bundles the scripts, styles and Python. `copy_to` then puts them in a site."""

    def __init__(self, with_python: bool, serving: bool = False) -> None:
        self.python = python_bundle(serving) if with_python else None
        self._files: dict[str, str] = {"licences.txt": _licences(with_python)}
        built = json.loads(_bundled_scripts().read_bytes())
        self._chunks: dict[str, str] = built["chunks"]
        # Every page runs `scripts`. An element that loads on demand needs its own besides.
        self.scripts: list[str] = [_OWN + name for name in built["main"]]
        self.elements: dict[str, list[str]] = {
            tag: [_OWN + name for name in names] for tag, names in built["elements"].items()
        }
        worker = built["workers"]["worker.js"]
        self.worker = self._named("worker", "js", worker) if with_python else ""
        self.style = self._named("style", "css", built["style"])
        self.service_worker: str = built["workers"]["sw.js"]

    def _named(self, stem: str, extension: str, text: str) -> str:
        url = f"{_OWN}{stem}-{digest(text)}.{extension}"
        self._files[url] = text
        return url

    def keep_for(self, pages: Sequence[str]) -> None:
        """Keeps only the elements that these pages hold, and the scripts that they can load."""
        used = (tag for tag in self.elements if any(f"<{tag}" in page for page in pages))
        self.elements = {tag: self.elements[tag] for tag in used}
        wanted = [*self.scripts, *(url for urls in self.elements.values() for url in urls)]
        for url in wanted:
            if url not in self._files:
                text = self._files[url] = self._chunks[url.removeprefix(_OWN)]
                wanted += [_OWN + name for name in self._chunks if name in text]

    def copy_to(self, site: Path) -> dict[str, PythonFile]:
        """Returns the address and size of each file that Python needs, by its name."""
        for url, text in self._files.items():
            write(site / url, text)
        python = {}
        for folder in self.python or ():
            for file in sorted(folder.iterdir()):
                content = file.read_bytes()
                url = f"assets/python/{digest(content)}/{file.name}"
                write(site / url, content)
                python[file.name] = PythonFile(url=url, size=len(content))
        return python
