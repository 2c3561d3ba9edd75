import pytest
from playwright.sync_api import expect

from tests.support.host import Host
from tests.support.sites import add_third_game


@pytest.mark.release
def test_a_package_its_pages_and_one_line_make_a_game(project, site_without_url, visit):
    with Host({"/three/": site_without_url}) as host:
        reader = visit(host.url).go()
        reader.page.locator(".mr-games").get_by_role("link", name="Pebbles").click()
        expect(reader.page.locator("[data-figure] td")).to_have_text(["66.7%", "44.4%", "29.6%"])
        for link in ("skipping", "skimming"):
            expect(reader.go(f"r/{link}/").page.locator("#skipping:target")).to_be_visible()
        assert reader.search("ducks and drakes")[0] == "skipping"
        reader.go("pebbles/").page.get_by_role("link", name="29.6%").click()
        reader.shows("8/27").set(skips="4").shows("16/81")

    add_third_game(project)
    assert project.moonrise("accept").stdout == "Published: skipping.\n"
    assert project.moonrise("ask", "skip-odds", "skips=1").stdout.startswith("66.7%")
