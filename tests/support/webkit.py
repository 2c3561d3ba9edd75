"""Safari's engine, as Debian builds it, on a screen of its own. Playwright cannot drive it."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import JavascriptException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service

PACKAGES = ("webkit2gtk-driver", "xvfb", "xauth", "dbus-x11")
MISSING = f"The WebKit tests need Linux, with the packages {', '.join(PACKAGES)}."

_FIND = """const [selector, words] = arguments;
const label = (each) => (each.getAttribute("aria-label") ?? each.textContent).replace(/\\s+/g, " ");
const found = [...document.querySelectorAll(selector)].find((each) => label(each).includes(words));
for (let fold = found; (fold = fold?.parentElement?.closest("details")); ) fold.open = true;
found?.scrollIntoView({ block: "center" });
// Ends the hold against double taps, as tests/support/characters.py explains.
dispatchEvent(new KeyboardEvent("keydown"));
return found;"""


def _browser():
    folders = (Path("/usr/lib"), Path("/usr/libexec"))
    found = (path for at in folders for path in at.glob("*/webkit2gtk-4.1/MiniBrowser"))
    return next(found, None)


def installed():
    return bool(_browser() and shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


@contextmanager
def screen():
    """Yields the name of a new virtual display."""
    assert installed(), MISSING
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def new_profile(display, root, home):
    options = Options()
    options.binary_location = str(_browser())
    options.add_argument("--automation")
    env = {**os.environ, "DISPLAY": display, "HOME": str(home), "GDK_BACKEND": "x11"}
    service = Service(shutil.which("WebKitWebDriver"), env=env)
    driver = webdriver.WebKitGTK(options=options, service=service)
    try:
        driver.set_window_size(500, 900)
        yield WebKitReader(driver, root)
    finally:
        driver.quit()


class WebKitReader:
    def __init__(self, driver, root):
        self.driver = driver
        self.root = root

    def go(self, path=""):
        self.driver.get(self.root + path)
        return self

    def _wait(self, check, what, seconds=20):
        # An element may be redrawn or still moving, and the page may be reloading.
        passing = (JavascriptException, WebDriverException)
        try:
            return WebDriverWait(self.driver, seconds, 0.05, passing).until(check)
        except WebDriverException:
            shown = self.driver.find_element(By.TAG_NAME, "body").text
            raise AssertionError(f"Never saw {what} in:\n{shown}") from None

    def until(self, expression, *arguments, seconds=20):
        script = f"return {expression}"
        return self._wait(
            lambda driver: driver.execute_script(script, *arguments), expression, seconds
        )

    def find(self, selector, words=""):
        """The first that has these words, unfolded and in view."""
        found = lambda driver: driver.execute_script(_FIND, selector, words)  # noqa: E731
        return self._wait(found, f"{selector} {words}")

    def click(self, selector, words=""):
        def clicked(driver):
            found = driver.execute_script(_FIND, selector, words)
            return found and not found.click()

        self._wait(clicked, f"{selector} {words} to click")
        return self

    def press(self, words):
        self.click("button", words).until("!document.querySelector('[aria-busy=true]')")
        return self

    def type(self, selector, keys):
        box = self.find(selector)
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", box)
        webdriver.ActionChains(self.driver).send_keys(keys).perform()
        return self

    def settled(self):
        self.until("document.querySelector('.mr-widget[data-state=ready]')")
        return self

    def shows(self, chance):
        self.until(f"document.querySelector('[data-state=ready][data-chance=\"{chance}\"]')")
        return self
