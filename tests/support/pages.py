"""Going through every page of a built site."""


def paths(site):
    found = (page.relative_to(site).as_posix() for page in sorted(site.rglob("*.html")))
    return [path.removesuffix("index.html") for path in found if not path.startswith("r/")]


def without_python(reader):
    """Pages stay as they are while Python loads, which is quicker than starting it on each."""
    reader.page.context.route(
        "**/worker-*.js", lambda route: route.fulfill(content_type="text/javascript", body="")
    )
    return reader
