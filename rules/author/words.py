"""A roll's inputs in words, as in “Action (Wits 3, Edge)”."""

from collections.abc import Mapping, Sequence

from rules.author.fields import SheetNumber
from rules.core.inputs import Choice, Field, Toggle
from rules.core.wording import number


def terms_of(inputs: Mapping[Field, object]) -> list[str]:
    """Leaves out what is blank or off, and a track or rating at 0."""
    terms = []
    for field, value in inputs.items():
        if isinstance(field, Choice):
            terms += [f"{field.label}: {o.label}" for o in field.options if o.value == value]
        elif isinstance(field, Toggle):
            terms += [field.label] if value else []
        elif isinstance(value, int) and (value or not isinstance(field, SheetNumber)):
            terms.append(f"{field.label} {number(value)}")
    return terms


def heading(title: str, terms: Sequence[str]) -> str:
    return f"{title} ({', '.join(terms)})" if terms else title
