"""The scripts and styles use only what the oldest browsers in the guide have."""

import json
import subprocess
from pathlib import Path

from macros.bundle.assets import OLDEST_BROWSERS
from tests.support.project import ROOT

# A browser without one of these loses nothing that a reader needs.
OPTIONAL = (
    "cursor",
    "forced-color-adjust",
    "print-color-adjust",
    "break-after",
    "@page",
    "(scripting)",
    ":-webkit-search-cancel-button",
    # Offered only where the browser has it.
    "navigator.share()",
    "ClipboardItem",
)


def unsupported(folder):
    task = json.dumps({"folder": str(folder), "oldest": OLDEST_BROWSERS})
    command = ["node", Path(__file__).with_name("compatibility.mjs")]
    done = subprocess.run(command, input=task, stdout=subprocess.PIPE, text=True, check=True)
    return [each for each in json.loads(done.stdout) if not each["feature"].startswith(OPTIONAL)]


def test_our_scripts_and_styles():
    found = unsupported(ROOT / "macros/scripts") + unsupported(ROOT / "macros/styles")
    # Without this one, the chapters of a printed book only run on from each other.
    found.remove({"file": "sections.css", "feature": ":has", "browsers": ["firefox"]})
    assert found == []


def test_the_check_finds_what_is_too_new(tmp_path):
    (tmp_path / "a.css").write_text(
        "a:has(b) { text-decoration: underline dotted; text-wrap: balance; color: red }"
    )
    (tmp_path / "a.js").write_text(
        "Object.groupBy(a); a.union(b); a.showPopover(); requestIdleCallback(f); a.at(1);"
        "window.requestIdleCallback?.(f)"
    )
    assert {each["feature"] for each in unsupported(tmp_path)} >= {
        ":has",
        "text-decoration shorthand",
        "text-wrap",
        "Object.groupBy()",
        ".union()",
        ".showPopover()",
        "requestIdleCallback",
    }


def test_the_guide_names_the_same_versions():
    guide = (ROOT / "docs/guide/browsers.md").read_text("utf-8")
    assert all(f"{name.title()} {version}" in guide for name, version in OLDEST_BROWSERS.items())
