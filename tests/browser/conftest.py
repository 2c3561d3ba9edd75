"""The pages that a crawl visits, a stand-in for Discord, and phones that may reach it."""

import pytest

from tests.support.discord import Discord
from tests.support.marks import in_release
from tests.support.pages import one_of_each_template, paths


@pytest.fixture(params=["templates", in_release("other pages")])
def crawled(request, site):
    """`make test` visits one page of each template, and `make test-release` all the others."""
    few = one_of_each_template(site)
    return few if request.param == "templates" else [p for p in paths(site) if p not in few]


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
