"""What a reader downloads, gzipped."""

import gzip

PYTHON_BYTES = 4_600_000
OWN_BYTES = 125_000
RULES_PAGE_BYTES = 35_000


def _gzipped(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def python_bytes(site):
    return _gzipped(site.glob("assets/python/*/*"))


def own_bytes(site):
    """With the libraries bundled into them, the Python worker and the service worker."""
    own = site / "assets/moonrise"
    return _gzipped([*own.glob("*.js"), *own.glob("*.css"), site / "sw.js"])


def loaded_bytes(site, requests):
    """Of our own scripts and styles, those that a host was asked for."""
    names = {path.rpartition("/")[2] for path in requests if path.endswith((".js", ".css"))}
    return _gzipped(file for file in (site / "assets/moonrise").iterdir() if file.name in names)
