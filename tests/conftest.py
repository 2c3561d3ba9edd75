"""A built site on a host under a sub-path, and real browsers to read it with."""

import gc
import os
import random
import signal

import pytest
from playwright.sync_api import sync_playwright

from tests.support import sites
from tests.support.browsers import launch
from tests.support.characters import UNHURRIED
from tests.support.deployments import Deployment, build_next
from tests.support.host import SHARES_PYTHON, Host
from tests.support.marks import in_release
from tests.support.project import Project, free_port
from tests.support.reader import PHONE, Reader
from tests.support.shared_python import SharedPython

# Most pages are left before optimising their WebAssembly would pay, and it doubles their cost.
QUICK_START = ["--js-flags=--liftoff-only --wasm-lazy-validation"]
# Each worker has a port on loopback of its own, where a test can stand in for Discord.
os.environ["MOONRISE_DISCORD_API"] = f"http://127.0.0.1:{free_port()}/api/v10"


def pytest_addoption(parser):
    parser.addoption("--own-python", action="store_true", help="start Python in every page")


def pytest_collection_finish():
    """What has been imported stays, so the garbage collector need not go through it again."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_xdist_auto_num_workers():
    """A browser test spends part of its time waiting, so an extra worker keeps every core busy."""
    return getattr(os, "process_cpu_count", os.cpu_count)() + 1


@pytest.fixture(scope="session")
def site_url():
    return sites.SITE_URL


@pytest.fixture(scope="session")
def site():
    return sites.main_site()


@pytest.fixture(scope="session")
def site_without_url():
    return sites.site_without_url()


@pytest.fixture(scope="session")
def next_deployment():
    return Deployment(sites.built_once("next", build_next) / "site")


@pytest.fixture(params=["a sample", in_release("all")])
def some_of(request):
    """Of many alike cases, `make test` tries a seeded sixth, and `make test-release` all."""

    def pick(cases):
        cases = list(cases)
        count = len(cases) if request.param == "all" else max(len(cases) // 6, 20)
        return random.Random(0).sample(cases, min(count, len(cases)))

    return pick


@pytest.fixture
def project(tmp_path):
    return Project.copied_to(tmp_path / "project")


@pytest.fixture
def heeding_ctrl_c():
    """A run started in the background ignores Ctrl-C, and so would the processes that it starts."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.fixture(scope="session")
def shared_python(request, site, playwright):
    if request.config.getoption("own_python"):
        yield None
        return
    # This Python runs long enough for its optimising to pay, so it has a browser of its own.
    with Host({"/": site}) as host, launch(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.goto(host.url)
        shared = SharedPython(site, page, host.url)
        yield shared
        shared.stop()


@pytest.fixture
def host(request, site, shared_python):
    is_own = request.node.get_closest_marker("own_python")
    with Host({"/moon/": site}, shared_python=None if is_own else shared_python) as serving:
        yield serving


@pytest.fixture(params=["with site_url", in_release("without")])
def either_host(request):
    if request.param != "without":
        yield request.getfixturevalue("host")
        return
    with Host({"/plain/": request.getfixturevalue("site_without_url")}) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browsers(playwright):
    """Each is started on first use. A missing one is an error, never a skip."""
    started = {}

    def browser(name):
        if name not in started:
            started[name] = launch(playwright, name, QUICK_START if name == "chromium" else ())
        return started[name]

    yield browser
    for each in started.values():
        each.close()


@pytest.fixture
def visit(browsers):
    """Opens a new browser profile. Any console error or outside request fails the test."""
    contexts, faults = [], []

    def open_profile(root, *, browser="chromium", expected="", offline=False, **options):
        options = {**PHONE, **options}
        if browser == "chromium":
            options["permissions"] = ["clipboard-read", "clipboard-write"]
            options["service_workers"] = "allow" if offline else "block"
        else:
            del options["has_touch"]
        context = browsers(browser).new_context(**options)
        context.add_init_script(UNHURRIED)
        contexts.append(context)
        origin = "/".join(root.split("/")[:3])
        # A service worker would store the forwarding worker, and so seem to work offline.
        if options.get("service_workers") == "block":
            context.add_cookies([{"name": SHARES_PYTHON, "value": "1", "url": origin}])

        def fault(text):
            allowed = (expected,) if isinstance(expected, str) else expected
            if not any(each and each in text for each in allowed):
                faults.append(text)

        context.on("console", lambda message: message.type == "error" and fault(message.text))
        context.on("weberror", lambda error: fault(str(error.error)))
        context.on(
            "request",
            lambda sent: sent.url.startswith((origin, "blob:", "data:")) or fault(sent.url),
        )
        return Reader(context.new_page(), root)

    yield open_profile
    found = list(faults)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture
def reader(visit, host):
    return visit(host.url)
