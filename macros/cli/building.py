"""The commands that build, serve and finish the site."""

import os
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from macros import rulebook
from macros.bundle.assets import Assets
from macros.finish.whole_site import finish_site
from macros.project import BUILT_FILES, PACKAGED, ROOT, BuildError, files_in, progress


@contextmanager
def _project() -> Iterator[Path]:
    """The checkout, or else a scratch copy of the installation, laid out as a checkout is."""
    if not PACKAGED.is_dir():
        yield ROOT
        return
    with TemporaryDirectory(prefix="moonrise-") as scratch:
        copy = Path(scratch).resolve()
        leave = shutil.ignore_patterns("__pycache__", PACKAGED.name)
        shutil.copytree(PACKAGED, copy, dirs_exist_ok=True)
        for package in ("rules", "macros"):
            shutil.copytree(ROOT / package, copy / package, ignore=leave)
        yield copy


def _need_checkout(command: str) -> None:
    if PACKAGED.is_dir():
        raise BuildError(f"`moonrise {command}` works on a checkout: run the one in its .venv.")


def _mkdocs(command: str, *options: str) -> None:
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    from click import ClickException
    from mkdocs.__main__ import cli

    with _project() as project:
        try:
            cli([command, "-f", str(project / "mkdocs.yml"), *options], standalone_mode=False)
        except ClickException as error:
            raise BuildError(error.message) from None


def _checked_url(site_url: str) -> str:
    parts = urlsplit(site_url)
    if site_url and not (parts.scheme in ("http", "https") and parts.netloc):
        raise BuildError(f"--site-url must be like https://example.org/rules/, not {site_url}.")
    return site_url


def serve(port: int) -> str:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except (OSError, OverflowError):
        raise BuildError(f"Port {port} is busy or not allowed: pick another with --port.") from None
    _mkdocs("serve", "--dev-addr", f"127.0.0.1:{port}")
    return "Stopped."


def _earlier_build(out: Path) -> set[str]:
    if (out / BUILT_FILES).is_file():
        return set((out / BUILT_FILES).read_text("utf-8").splitlines())
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise BuildError(f"{out} is not empty and is not an earlier build: choose another --out.")
    return set()


def build(out: Path, site_url: str) -> str:
    """A failed build leaves `out` as it was, and only an earlier build's own files are removed."""
    earlier = _earlier_build(out)
    os.environ.pop("SITE_URL", None)
    if _checked_url(site_url):
        os.environ["SITE_URL"] = site_url
    progress("building the site…")
    with TemporaryDirectory(prefix="moonrise-site-") as scratch:
        fresh = Path(scratch, "site")
        _mkdocs("build", "--strict", "--site-dir", str(fresh))
        for name in earlier.intersection(files_in(out)) - {BUILT_FILES}:
            (out / name).unlink()
            for folder in Path(name).parents[:-1]:
                if not any((out / folder).iterdir()):
                    (out / folder).rmdir()
        out.mkdir(parents=True, exist_ok=True)
        # The list goes first, so that an interrupted copy is still known as a build.
        shutil.copyfile(fresh / BUILT_FILES, out / BUILT_FILES)
        shutil.copytree(fresh, out, dirs_exist_ok=True)
    return f"The site is in {out}."


def finish(out: Path, site_url: str) -> str:
    _need_checkout("finish")
    rulebook.check_rulebook()
    finish_site(out, _checked_url(site_url), Assets())
    return f"The site is in {out}."


def accept() -> str:
    _need_checkout("accept")
    rulebook.check_rulebook()
    added = rulebook.accept_ids()
    return f"Published: {', '.join(added)}." if added else "No new ids."
