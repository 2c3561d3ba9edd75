"""Marks that tests share."""

import pytest


def in_release(*values):
    """A case that repeats another on a new screen, browser or input, for `make test-release`."""
    return pytest.param(*values, marks=pytest.mark.release)
