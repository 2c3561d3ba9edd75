"""The project that is being built, the user's cache, and how a build reports trouble."""

import hashlib
import io
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_STORED, ZipFile, ZipInfo

from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from mkdocs.exceptions import ConfigurationError, MkDocsException
from mkdocs.utils.yaml import yaml_load
from platformdirs import user_cache_path

MACROS = Path(__file__).parent
# The folder that holds the packages `rules` and `macros`.
INSTALLED_IN = MACROS.parent
# A wheel carries Moonrise's own project here, with its npm lock. A checkout has them at its root.
PACKAGED = MACROS / "packaged"
OWN_PROJECT = PACKAGED if PACKAGED.is_dir() else INSTALLED_IN
# This file of a built site lists its files, which is how an earlier build is known.
BUILT_FILES = ".moonrise-files"


class BuildError(MkDocsException):
    """Something that the author can put right, told in a sentence."""

    def show(self, file: object = None) -> None:
        """The `mkdocs` command calls this in place of printing a traceback."""
        print(f"\n{self}")


class Options(Config):  # type: ignore[no-untyped-call]
    """What mkdocs.yml may give under `moonrise`. MkDocs checks it against these."""

    # The module that holds `GAME`, or that lists its packages in `GAMES`.
    games = option.Type(str, default="game")
    licence = option.Type(str, default="")
    # The logo's path in `docs`, or "" if Moonrise is to draw one.
    logo = option.Type(str, default="")
    # The footer's links: each address by its words.
    footer_links = option.DictOfItems(option.Type(str), default={})
    # These are for a book in Markdown: `macros.book.parsing.Settings` says what they mean.
    dice = option.Type(bool, default=True)
    line_breaks = option.Type(bool, default=False)
    scripts = option.Type(bool, default=False)


@dataclass(frozen=True)
class Project:
    """A folder whose mkdocs.yml has the `moonrise` plugin, and what that file says."""

    config_file: Path
    docs: Path
    name: str
    author: str
    options: Options
    # The pages that `nav` lists, and the patterns of `exclude_docs` and `draft_docs`.
    order: tuple[str, ...]
    excluded: str

    @property
    def root(self) -> Path:
        return self.config_file.parent

    @property
    def logo_address(self) -> str:
        logo = self.options.logo
        if logo and not (self.docs / logo).is_file():
            raise BuildError(f"mkdocs.yml names the logo {logo}, so put it in {self.docs}.")
        return logo or "assets/images/mark.svg"

    @property
    def holds_moonrise(self) -> bool:
        """Whether the project is a checkout, which is built by its own `rules` and `macros`."""
        return (self.root / "macros/plugin.py").is_file()

    def python_files(self) -> list[Path]:
        """The modules and packages at the project's root."""
        packages = (path.parent for path in self.root.glob("*/__init__.py"))
        return sorted([*self.root.glob("[!.]*.py"), *packages])


def _listed_pages(nav: object) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, list | dict):
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from _listed_pages(entry)


def read_project(config_file: Path) -> Project | None:
    """Returns None for an MkDocs project that does not use Moonrise."""
    text = config_file.read_text("utf-8-sig", "replace")
    if "moonrise" not in text:
        return None
    try:
        with config_file.open("rb") as file:
            config = yaml_load(file)
    except ConfigurationError as error:
        raise BuildError(str(error)) from None
    # MkDocs takes a mapping of plugins, or a list of names and mappings.
    listed = (config.get("plugins") if isinstance(config, dict) else None) or []
    plugins: dict[str, object] = {}
    for entry in listed if isinstance(listed, list) else [listed]:
        plugins |= entry if isinstance(entry, dict) else {entry: None}
    if "moonrise" not in plugins:
        return None
    given, theme = plugins["moonrise"] or {}, config.get("theme")
    if not isinstance(given, dict):
        raise BuildError(f"In {config_file}, give each option of `moonrise` as `name: value`.")
    options = Options()
    options.logo = theme.get("logo", "") if isinstance(theme, dict) else ""
    options.load_dict({name: value for name, value in given.items() if value not in (None, "")})
    return Project(
        config_file=config_file,
        docs=config_file.parent / config.get("docs_dir", "docs"),
        name=str(config.get("site_name") or ""),
        author=str(config.get("site_author") or ""),
        options=options,
        order=tuple(_listed_pages(config.get("nav"))),
        excluded="\n".join(str(config.get(key) or "") for key in ("exclude_docs", "draft_docs")),
    )


def find_project(folder: Path) -> Project:
    """The project that a folder is in. Outside any, it is Moonrise's own."""
    for each in (folder, *folder.parents, OWN_PROJECT):
        for config_file in (each / "mkdocs.yml", each / "mkdocs.yaml"):
            if config_file.is_file() and (found := read_project(config_file)):
                return found
    raise BuildError(f"{folder} is in no Moonrise project: make one with `moonrise new`.")


_current: Project | None = None


def use_project(opened: Project) -> None:
    global _current
    _current = opened


def project() -> Project:
    """The open project. As `rules.library` does, it starts as Moonrise's own."""
    global _current
    _current = _current or find_project(OWN_PROJECT)
    return _current


def progress(message: str) -> None:
    print(f"Moonrise: {message}", file=sys.stderr, flush=True)


def digest(*parts: str | bytes) -> str:
    """A short name that changes whenever any part does."""
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:12]


def cache() -> Path:
    return Path(os.environ.get("MOONRISE_CACHE") or user_cache_path("moonrise")).resolve()


def cached(name: str, make: Callable[[Path], None]) -> Path:
    """A folder in the user's cache. It appears whole or not at all, so a run can be interrupted."""
    folder = cache() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache(), prefix="unfinished-") as scratch:
            draft = Path(scratch, folder.name)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                # Another build may have finished the same folder first.
                if not folder.is_dir():
                    raise
    return folder


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def zipped(files: Mapping[str, bytes], compression: int = ZIP_STORED) -> bytes:
    """It holds no dates, so the same files always give the same bytes."""
    with ZipFile(whole := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, compression)
    return whole.getvalue()


def files_in(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())
