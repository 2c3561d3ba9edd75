"""A stand-in for Discord, and phones that may reach it."""

import pytest

from tests.support.discord import Discord


@pytest.fixture
def discord():
    with Discord() as stand_in:
        yield stand_in
    assert stand_in.faults == []


@pytest.fixture
def phone(discord, visit, host):
    """Opens a browser that Discord can tell from the others. It logs each failed request."""

    def open_phone(name, **options):
        expected = (discord.api, "Failed to load resource")
        return visit(host.url, expected=expected, user_agent=f"{name}'s phone", **options)

    return open_phone
