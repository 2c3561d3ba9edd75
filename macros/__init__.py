"""Build time only: macros, templates, the browser bundle and the `moonrise` command."""

from typing import Any


def define_env(env: Any) -> None:
    """The entry point that both site builders call."""
    from macros.pages.macros import PageMacros

    PageMacros(lambda: env.page.url).register(env)
