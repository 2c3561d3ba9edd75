"""`make bench`, or `make bench ONLY="cohort rebuild"`. It prints a Markdown table."""

import os
import platform
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright

from tests.benchmarks import (
    answers,
    authors_rolls,
    book,
    cohort,
    cold_start,
    early,
    first_roll,
    pages,
    rebuild,
    what_if,
)
from tests.support.browsers import launch
from tests.support.host import Host
from tests.support.project import Project
from tests.support.reader import PHONE, Reader

BENCHMARKS = {
    m.__name__.rpartition(".")[2]: m
    for m in (
        cold_start,
        early,
        first_roll,
        pages,
        cohort,
        answers,
        what_if,
        authors_rolls,
        rebuild,
        book,
    )
}


class Bench(NamedTuple):
    scratch: Path
    site: Path
    host: Host
    browser: Any

    @contextmanager
    def reader(self, **options):
        """A new profile, with nothing cached."""
        with self.browser.new_context(**PHONE, **options) as context:
            yield Reader(context.new_page(), self.host.url)


with TemporaryDirectory() as folder, sync_playwright() as playwright:
    site = Path(folder, "site")
    with Host({"/moon/": site}, careful=True) as host, launch(playwright) as browser:
        Project().build(site, host.url)
        machine = (
            f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
        )
        print(f"{machine}, Chromium {browser.version}\n")
        print("| What | Measured | Target | |\n|---|---|---|---|")
        for name in sys.argv[1:] or BENCHMARKS:
            BENCHMARKS[name].run(Bench(Path(folder), site, host, browser))
