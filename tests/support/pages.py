"""Going through the pages of a built site."""

import re

_MARKUP = re.compile(r'<([a-z][\w-]*)|(?<=[" ])(mr-[\w-]+)|(data-layout="\w+")')
# Scripts draw most of a roller's page and a calculator's, so their markup says little.
_DRAWN = ("relics/roll/", "ascension/check-odds/")


def paths(site):
    found = (page.relative_to(site).as_posix() for page in sorted(site.rglob("*.html")))
    return [path.removesuffix("index.html") for path in found if not path.startswith("r/")]


def one_of_each_template(site):
    """A few pages that between them have every tag, class and layout that any page has."""

    def markup(path):
        file = site / (path if path.endswith(".html") else f"{path}index.html")
        return set(_MARKUP.findall(file.read_text("utf-8")))

    unseen, chosen = {path: markup(path) for path in paths(site)}, []
    while any(unseen.values()):
        chosen.append(max(unseen, key=lambda path: len(unseen[path])))
        unseen = {path: found - unseen[chosen[-1]] for path, found in unseen.items()}
    return sorted({*chosen, *_DRAWN})


def without_python(reader):
    """Pages stay as they are while Python loads, which is quicker than starting it on each."""
    reader.page.context.route(
        "**/worker-*.js", lambda route: route.fulfill(content_type="text/javascript", body="")
    )
    return reader
