"""Finds the real browsers. Run as a module, it installs any that are missing."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import webkit

_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# Chromium's headless build opens a profile in a third of the time.
_PROGRAMS = {
    "chromium": ("chromium-headless-shell", "chromium", "google-chrome"),
    "firefox": ("firefox-esr",),
}


def _on_system(name):
    chosen = os.environ.get(f"MOONRISE_{name.upper()}")
    return chosen or next(filter(None, map(shutil.which, _PROGRAMS[name])), None)


def launch(playwright, name="chromium", args=()):
    path = _on_system(name)
    options = {"executable_path": path} if path else {}
    if name == "firefox" and path:
        options["channel"] = "moz-firefox"
    return getattr(playwright, name).launch(args=list(args), **options)


def _apt_install(packages):
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=True, env=env)


def _install(names):
    if _ROOT and sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian":
        _apt_install([_PROGRAMS[name][0] for name in names])
    else:
        libraries = ["--with-deps"] if _ROOT or os.environ.get("CI") else []
        subprocess.run(
            [sys.executable, "-m", "playwright", "install", *libraries, *names], check=True
        )


if __name__ == "__main__":
    with sync_playwright() as playwright:
        missing = [
            name
            for name in _PROGRAMS
            if not _on_system(name) and not Path(getattr(playwright, name).executable_path).exists()
        ]
    if missing:
        print(f"Installing {' and '.join(missing)}…", flush=True)
        _install(missing)
    if not webkit.installed():
        if _ROOT and shutil.which("apt-get"):
            print("Installing WebKitGTK…", flush=True)
            _apt_install(["--no-install-recommends", *webkit.PACKAGES])
        else:
            print(webkit.MISSING)
