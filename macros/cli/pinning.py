"""A project's requirements.txt, which must install this very Moonrise on another machine.

Moonrise is not on PyPI. So a project names the public address that it was installed from, or
failing that, carries it as a wheel.
"""

import hashlib
import json
import tomllib
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from macros.project import INSTALLED_IN, OWN_PROJECT, PACKAGED, files_in, write, zipped

_NAME = "moonrise-rules"
_WHEEL_NAME = _NAME.replace("-", "_")
_HEADING = "# `moonrise pin` writes everything down to the blank line. Add your own below it."


def _public_address() -> str:
    """Where pip got Moonrise, if any machine could get it there too."""
    origin = json.loads(metadata.distribution(_NAME).read_text("direct_url.json") or "{}")
    url: str = origin.get("url", "")
    if not url.startswith("https://"):
        return ""
    return f"git+{url}@{origin['vcs_info']['commit_id']}" if "vcs_info" in origin else url


def _package_files() -> Iterator[tuple[str, Path]]:
    """Each file of a wheel, by its name there."""
    places = {"rules": "rules", "macros": "macros"}
    if PACKAGED.is_dir():
        places["moonrise.py"] = "moonrise.py"
    else:
        settings = tomllib.loads((INSTALLED_IN / "pyproject.toml").read_text("utf-8"))
        places |= settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for source, target in places.items():
        if (INSTALLED_IN / source).is_file():
            yield target, INSTALLED_IN / source
        for name in files_in(INSTALLED_IN / source):
            if "__pycache__" not in name:
                yield f"{target}/{name}", INSTALLED_IN / source / name


def _write_wheel(folder: Path) -> str:
    """Packs the installation up again, as the wheel that it came from may be long gone."""
    installed = metadata.distribution(_NAME)
    stem = f"{_WHEEL_NAME}-{installed.version}"
    files = {name: path.read_bytes() for name, path in _package_files()}
    for name in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    record = f"{stem}.dist-info/RECORD"
    rows = [f"{record},,"]
    for name, content in files.items():
        hashed = urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        rows.append(f"{name},sha256={hashed},{len(content)}")
    files[record] = "\n".join(rows).encode()
    wheel = f"{stem}-py3-none-any.whl"
    write(folder / wheel, zipped(files, ZIP_DEFLATED))
    return wheel


def _dependencies(name: str, found: set[str]) -> set[str]:
    """Adds to `found` all that a distribution needs on any system, less its optional extras."""
    with suppress(metadata.PackageNotFoundError):
        for needed in map(Requirement, metadata.requires(name) or ()):
            known = canonicalize_name(needed.name)
            if "extra" not in str(needed.marker) and known not in found:
                found.add(known)
                _dependencies(known, found)
    return found


def pin(folder: Path) -> None:
    """The dependencies are pinned to the versions that this Moonrise was tested with."""
    address = _public_address()
    wheel = "" if address else _write_wheel(folder)
    for earlier in folder.glob(f"{_WHEEL_NAME}-*.whl"):
        if earlier.name != wheel:
            earlier.unlink()
    needed = _dependencies(_NAME, set())
    tested = (OWN_PROJECT / "requirements.txt").read_text("utf-8").splitlines()
    pins = [line for line in tested if line.partition("==")[0] in needed]
    file = folder / "requirements.txt"
    before = file.read_text("utf-8-sig") if file.is_file() else ""
    theirs = before.partition("\n\n")[2] if before.startswith(_HEADING) else before
    moonrise = f"{_NAME} @ {address}" if address else f"./{wheel}"
    write(file, "\n".join([_HEADING, moonrise, *pins, "", theirs]))
