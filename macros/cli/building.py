"""The commands that build, serve and finish the site."""

import os
import re
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from macros import rulebook
from macros.bundle.assets import Assets
from macros.bundle.sources import shipped_sources
from macros.cli.replacing import earlier_build, replace_site
from macros.finish.whole_site import finish_site
from macros.project import INSTALLED_IN, PACKAGED, BuildError, progress, project


@contextmanager
def _config_file() -> Iterator[Path]:
    """The project that a wheel carries is built in a scratch copy, laid out as a checkout is."""
    if project().root != PACKAGED:
        yield project().config_file
        return
    with TemporaryDirectory(prefix="moonrise-") as scratch:
        copy = Path(scratch).resolve()
        leave = shutil.ignore_patterns("__pycache__", PACKAGED.name)
        shutil.copytree(PACKAGED, copy, dirs_exist_ok=True)
        for package in ("rules", "macros"):
            shutil.copytree(INSTALLED_IN / package, copy / package, ignore=leave)
        yield copy / "mkdocs.yml"


def _need_project(command: str) -> None:
    if project().root == PACKAGED:
        raise BuildError(f"`moonrise {command}` works on a project: run it in one’s folder.")


def _mkdocs(command: str, *options: str) -> None:
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    from click import Abort, ClickException
    from mkdocs.__main__ import cli

    with _config_file() as config_file:
        try:
            cli([command, "-f", str(config_file), *options], standalone_mode=False)
        except ClickException as error:
            raise BuildError(error.message) from None
        except Abort:
            raise KeyboardInterrupt from None


def _is_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    # Every page's address is made by adding to it.
    return bool(whole) and not re.search(r'[\s?#"<>\\]', text)


def _checked_url(site_url: str) -> str:
    if site_url and not _is_address(site_url):
        raise BuildError(f"--site-url must be like https://example.org/rules/, not {site_url}.")
    return site_url


def serve(port: int) -> str:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except (OSError, OverflowError):
        raise BuildError(f"Port {port} is busy or not allowed: pick another with --port.") from None
    _mkdocs("serve", "--dev-addr", f"127.0.0.1:{port}")
    return "Stopped."


def build(out: Path | None, site_url: str, *, strict: bool) -> str:
    """A failed build leaves `out` as it was."""
    out = out or (project().root if Path.cwd().is_relative_to(project().root) else Path()) / "site"
    earlier_build(out)
    os.environ.pop("SITE_URL", None)
    if _checked_url(site_url):
        os.environ["SITE_URL"] = site_url
    progress("building the site…")
    with TemporaryDirectory(prefix="moonrise-site-") as scratch:
        fresh = Path(scratch, "site")
        _mkdocs("build", "--site-dir", str(fresh), *(["--strict"] if strict else []))
        replace_site(fresh, out)
    return f"The site is in {out}."


def finish(out: Path, site_url: str) -> str:
    _need_project("finish")
    _checked_url(site_url)
    rulebook.check_rulebook()
    finish_site(out, site_url, Assets(rulebook.needs_python()))
    return f"The site is in {out}."


def check() -> str:
    rulebook.check_rulebook()
    if rulebook.needs_python():
        # Gathering the sources refuses an import that the browser cannot have.
        shipped_sources()
    return "The rules are sound."


def pin() -> str:
    if project().root == PACKAGED or project().holds_moonrise:
        raise BuildError("`moonrise pin` works on a project of your own: run it in one’s folder.")
    from macros.cli import pinning

    pinning.pin(project().root)
    return "The project now asks for this version of Moonrise. Commit what has changed."


def accept() -> str:
    _need_project("accept")
    rulebook.check_rulebook()
    added = rulebook.accept_ids()
    return f"Published: {', '.join(added)}." if added else "No new ids."
