"""The browser's Python: Pyodide, the part of its library that is needed, and `rules`, compiled."""

import gzip
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from macros.bundle.node import packages, run_script
from macros.bundle.sources import Sources, shipped_sources
from macros.bundle.stdlib import library_imports, needed_sources
from macros.project import BuildError, cache, cached, digest, progress, zipped

_HERE = Path(__file__).parent
_RECIPE = ("python.py", "stdlib.py", "prelude.py", "compile_zip.py")
_FEW_MODULES = 5
_WEEK = 7 * 24 * 60 * 60
# Without docstrings and column numbers the download is smaller and Python starts sooner.
_LEAN = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}


class PythonBundle(NamedTuple):
    """Two folders in the cache, each named by a hash of its inputs."""

    runtime: Path
    rules: Path


def compiler() -> str:
    """pyodide-build compiles with the host's Python, so it needs the runtime's minor version."""
    lock = json.loads((packages() / "pyodide" / "pyodide-lock.json").read_bytes())
    same_bytecode = lock["info"]["python"].startswith("{}.{}.".format(*sys.version_info))
    return "pyodide-build" if same_bytecode and find_spec("pyodide_build") else "Pyodide"


def _packed(modules: Mapping[str, bytes]) -> bytes:
    """One gzip stream is a fifth smaller than a zip's many, and the browser unpacks it natively."""
    return gzip.compress(zipped(modules), mtime=0)


def _compiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each source's bytecode, under the name of its .pyc file."""
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, "bundle.zip")
        archive.write_bytes(zipped(sources))
        if compiler() == "Pyodide":
            script = (_HERE / "compile_zip.py").read_text("utf-8")
            run_script("in_pyodide.mjs", source=script, folder=scratch, options={"env": _LEAN})
        else:
            command = [sys.executable, "-m", "pyodide_cli", "py-compile", str(archive)]
            env = {**os.environ, **_LEAN, "PYTHONPYCACHEPREFIX": str(cache() / "pyc")}
            done = subprocess.run(command, capture_output=True, env=env, check=False)
            if done.returncode:
                raise BuildError(f"pyodide-build failed:\n{done.stderr.decode(errors='replace')}")
        with ZipFile(archive) as compiled:
            return {f"{name}c": compiled.read(f"{name}c") for name in sources}


def _compiled_once(sources: Mapping[str, bytes], recipe: str, serving: bool) -> dict[str, bytes]:
    """An edit compiles only the modules that it changed."""
    keys = {name: f"modules/{digest(recipe, name, source)}" for name, source in sources.items()}
    new = {name: sources[name] for name, key in keys.items() if not (cache() / key).is_dir()}
    # Starting the compiler takes half of a rebuild, and the browser soon compiles a few modules.
    modules = new if serving and len(new) <= _FEW_MODULES else {}
    for name, bytecode in (_compiled(new) if new and not modules else {}).items():
        cached(keys[name.removesuffix("c")], partial(_keep, bytecode))
    for name in [name for name in keys if name not in modules]:
        os.utime(cache() / keys[name])
        modules[f"{name}c"] = (cache() / keys[name] / "pyc").read_bytes()
    return modules


def _keep(bytecode: bytes, folder: Path) -> None:
    (folder / "pyc").write_bytes(bytecode)


def _make_runtime(folder: Path, shipped: Sources) -> None:
    progress(f"trimming Python's library and compiling it with {compiler()} (first run only)…")
    pyodide = packages() / "pyodide"
    # The name avoids ".gz": some hosts mark that as encoded, and the browser unpacks it twice.
    (folder / "python_stdlib.zip.gzip").write_bytes(_packed(_compiled(needed_sources(shipped))))
    for name in ("pyodide.asm.js", "pyodide.asm.wasm"):
        shutil.copyfile(pyodide / name, folder / name)


def _make_rules(folder: Path, modules: Mapping[str, bytes]) -> None:
    (folder / "rules.zip.gzip").write_bytes(_packed(modules))
    # Every saved edit leaves a bundle behind.
    for earlier in (*cache().glob("rules-*"), *cache().glob("modules/*")):
        if earlier.stat().st_mtime < time.time() - _WEEK:
            shutil.rmtree(earlier, ignore_errors=True)


def python_bundle(serving: bool) -> PythonBundle:
    shipped = shipped_sources()
    sources, imports = shipped.files, library_imports(shipped)
    recipe = digest(
        compiler(),
        (packages() / "pyodide" / "package.json").read_bytes(),
        *((_HERE / name).read_bytes() for name in _RECIPE),
    )
    runtime = cached(
        f"pyodide-{digest(recipe, *imports)}", lambda folder: _make_runtime(folder, shipped)
    )
    rules = cached(
        f"rules-{digest(recipe, str(serving), *sources, *sources.values())}",
        lambda folder: _make_rules(folder, _compiled_once(sources, recipe, serving)),
    )
    return PythonBundle(runtime, rules)
