"""What runs at build time: the plugin, the macros, the browser's bundle and the command."""

from typing import Any


def define_env(env: Any) -> None:
    """Zensical has no plugins, so it gets the macros as mkdocs-macros would."""
    from macros.pages.macros import PageMacros

    for name, macro in PageMacros(lambda: env.page.url).by_name().items():
        env.macros[name] = macro
