"""Back returns to every page as it was left."""

from pathlib import Path

from tests.support import webkit
from tests.support.pages import paths
from tests.support.project import ROOT

THERE_AND_BACK = Path(__file__).with_name("there_and_back.js").read_text("utf-8").rstrip(";\n")
SAVE = ROOT / "tests/saves/v1.json"


def assert_every_page_is_found_as_left(site, root, run):
    changes, differences = 0, []
    for path in paths(site):
        if path != "404.html":
            trip = run([root + path, root + ("using/" if path == "" else "")])
            changes += trip["changes"]
            for part, left in trip["left"].items():
                if trip["found"][part] != left:
                    differences.append(f"{path} {part}: left {left}, found {trip['found'][part]}")
    assert not differences, "\n".join(differences)
    assert changes > 200


def test_in_chromium_with_characters(reader, site):
    reader.go("relics/sheet/").settled().upload(SAVE.read_bytes()).settled().go("using/")
    assert_every_page_is_found_as_left(
        site, reader.root, lambda trip: reader.page.evaluate(THERE_AND_BACK, trip)
    )


def test_in_webkit(host, site, tmp_path):
    # The driver takes a change of page for an unload, so it cannot wait for the script itself.
    start = f"window.trip = null; ({THERE_AND_BACK})(arguments[0]).then((t) => (window.trip = t))"
    with webkit.screen() as display, webkit.new_profile(display, host.url, tmp_path) as safari:

        def run(trip):
            safari.driver.execute_script(start, trip)
            return safari.until("window.trip", seconds=90)

        # The driver returns before the page's scripts have run.
        safari.go("using/").find("moonrise-offline[data-stage]")
        assert_every_page_is_found_as_left(site, host.url, run)


def test_a_tool_that_draws_only_after_python_arrives_is_put_back_too(reader, host):
    page = reader.go("ascension/check-odds/", die="d8", dc="11").settled().page
    page.locator("[data-detail] > summary").last.tap()
    page.locator("[data-detail][open] > :not(summary, .mr-status)").first.wait_for()
    place = page.evaluate("scrollTo(0, 9999), scrollY")
    reader.loses_python(host).page.reload()
    page.wait_for_timeout(1000)
    host.released.set()
    page.locator("[data-detail][open] > :not(summary, .mr-status)").first.wait_for()
    page.wait_for_function("y => scrollY === y", arg=place)


def test_back_never_undoes_a_change_made_meanwhile(reader):
    reader.create("ascension", "Wren").tap("Raise Arete").settled()
    reader.page.get_by_role("link", name="Rules", exact=True).first.tap()
    reader.page.get_by_role("link", name="Play", exact=True).first.tap()
    reader.settled().tap("Raise Arete").settled().page.evaluate("history.go(-2)")
    reader.page.wait_for_timeout(1000)
    assert reader.settled().page.locator("[data-form=meters] [name=arete]").input_value() == "2"
