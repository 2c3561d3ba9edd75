"""Numbers and lists as a player reads them. This is the only place that rounds."""

from collections.abc import Iterable
from fractions import Fraction

_LARGEST_SPELLED_OUT = 10**12


def decimal(value: Fraction | int, places: int = 1) -> str:
    """Round half away from zero, exactly."""
    scale = 10**places
    scaled = (2 * abs(value.numerator) * scale + value.denominator) // (2 * value.denominator)
    sign = "−" if value < 0 and scaled else ""
    whole, part = divmod(scaled, scale)
    return f"{sign}{whole:,}.{part:0{places}}" if places else f"{sign}{whole:,}"


def percent(chance: Fraction | int) -> str:
    """0% and 100% are kept for what is impossible or certain."""
    # Whole numbers are several times quicker than fractions, and a chart has dozens of these.
    part, whole = chance.numerator, chance.denominator
    if part in (0, whole):
        return f"{part * 100}%"
    if 1000 * part < whole:
        return "<0.1%"
    if 1000 * part > 999 * whole:
        return ">99.9%"
    return "{}.{}%".format(*divmod((2000 * part + whole) // (2 * whole), 10))


def points(change: Fraction | int) -> str:
    """Words the size of a difference between two chances."""
    size = abs(Fraction(change)) * 100
    return "under 0.1 points" if 0 < size < Fraction(1, 10) else f"{decimal(size)} points"


def one_in(chance: Fraction | int) -> str:
    """Likely things are told by how often they fail, since “about 1 in 1” says nothing."""
    if chance in (0, 1):
        return "certain" if chance else "impossible"
    if chance > Fraction(1, 2):
        return f"fails {one_in(1 - chance)}"
    tries = 1 / Fraction(chance)
    if tries > _LARGEST_SPELLED_OUT:
        return "less than 1 in a trillion"
    if tries.denominator == 1:
        return f"1 in {tries.numerator:,}"
    return f"about 1 in {decimal(tries, 1 if tries < 10 else 0).removesuffix('.0')}"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def counted(amount: int, one: str, many: str = "") -> str:
    """`counted(2, "die", "dice")` is “2 dice”."""
    return f"{number(amount)} {one if abs(amount) == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
