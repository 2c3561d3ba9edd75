"""Where a game's pages are: in a folder named after it, or at the root of a site with one game.

The scripts' side is `pageAddress`, in macros/scripts/page/site.js.
"""

# The id of the game that sits at the site's root, if one does. `rules.use_games` sets it.
root_game = ""


def page_address(game: str, page: str = "") -> str:
    """The address of a game's page, or of its home, from the site's root."""
    folder = "" if game == root_game else f"{game}/"
    return f"{folder}{page}/" if page else folder


def game_at(address: str) -> str:
    """The id of the game that an address would belong to."""
    return root_game or address.partition("/")[0]
