"""What makes a site its author's: the logo, the colours and the installed app."""

import json
import mimetypes
from base64 import b64encode
from math import cos, radians, sin
from pathlib import Path

from macros.pages.markup import render
from macros.project import project, write
from rules import library
from rules.core import addresses

_ICONS = {size: f"assets/images/icon-{size}.png" for size in (192, 512)}
# This is `--night` in macros/styles/colours.css.
_PORTAL_COLOUR = "#191a2e"
# The two matrices of the Oklab colour space: to cone responses, and then to linear sRGB.
_TO_CONES = ((0.3963, 0.2158), (-0.1056, -0.0639), (-0.0895, -1.2915))
_TO_RGB = ((4.0767, -3.3077, 0.2310), (-1.2684, 2.6098, -0.3413), (-0.0042, -0.7034, 1.7076))


def _hex_colour(lightness: float, chroma: float, hue: int) -> str:
    """CSS's `oklch()` as a hex colour, which is all that manifests and icons can rely on."""
    a, b = chroma * cos(radians(hue)), chroma * sin(radians(hue))
    cones = [(lightness + of_a * a + of_b * b) ** 3 for of_a, of_b in _TO_CONES]
    linear = (sum(part * cone for part, cone in zip(row, cones, strict=True)) for row in _TO_RGB)
    shares = (12.92 * x if x < 0.0031308 else 1.055 * x ** (1 / 2.4) - 0.055 for x in linear)
    return "#" + "".join(f"{round(255 * min(max(share, 0), 1)):02x}" for share in shares)


def header_colour() -> str:
    """A site with one game takes that game's hue."""
    game = library.games.get(addresses.root_game)
    return _hex_colour(0.25, 0.045, game.hue) if game else _PORTAL_COLOUR


def _icon(logo: Path, size: int) -> bytes:
    """Phones and chat apps take no SVG, so the logo is drawn as a square PNG."""
    from resvg_py import svg_to_bytes

    picture = f"data:{mimetypes.guess_type(logo)[0]};base64,{b64encode(logo.read_bytes()).decode()}"
    square = render("icon.svg", picture=picture, background=header_colour())
    return svg_to_bytes(svg_string=square, width=size, height=size)


def write_branding(site: Path) -> None:
    """A logo or an icon that the project has put in its pages' folder is left as it is."""
    logo, colour = site / project().logo_address, header_colour()
    if not logo.is_file():
        hue = next(iter(library.games.values())).hue
        write(logo, render("logo.svg", colour=_hex_colour(0.8, 0.1, hue), background=colour))
    for size, address in _ICONS.items():
        if not (site / address).is_file():
            write(site / address, _icon(logo, size))
    manifest = {
        "name": project().name,
        "short_name": project().name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": [
            {"src": address, "sizes": f"{size}x{size}", "type": "image/png"}
            for size, address in _ICONS.items()
        ],
    }
    write(site / "manifest.webmanifest", json.dumps(manifest, ensure_ascii=False, indent=2))
