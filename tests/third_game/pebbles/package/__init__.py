"""Pebbles: a game made up to show that a third one needs no change to the rest."""

from fractions import Fraction

from rules.core.blocks import chance_cell, chance_headline, note, table
from rules.core.calculator import Answer, Calculator
from rules.core.game import Game
from rules.core.inputs import Number
from rules.core.records import Question, Rule, Source

WATER = Fraction(2, 3)
SKIPS = Number("skips", "Skips", low=1, high=9)
SOURCE = Source("Pebbles", "https://pebbles.example")


def chance(skips):
    return WATER**skips


def answer(values):
    found = chance(values.read(SKIPS))
    return Answer(
        [chance_headline(found, "to skip so far"), note("Flat is best.", "skipping")], found
    )


def skip_table():
    questions = {skips: Question("skip-odds", {"skips": str(skips)}) for skips in (1, 2, 3)}
    rows = [(str(skips), chance_cell(chance(skips), question=q)) for skips, q in questions.items()]
    return [table("Skips", ("Skips", "Chance"), rows)]


GAME = Game(
    id="pebbles",
    title="Pebbles",
    tagline="Skip a stone.",
    original=SOURCE,
    hue=170,
    rules=(
        Rule(
            id="skipping",
            title="Skipping",
            text=f"A pebble skips again {WATER} of the time.",
            source=SOURCE,
            aliases=("ducks and drakes",),
        ),
    ),
    figures={"skip-table": skip_table},
    calculators=(
        Calculator(
            id="skip-odds",
            title="Skip odds",
            summary="The chance of so many skips.",
            fields=(SKIPS,),
            example={"skips": "2"},
            answer=answer,
        ),
    ),
    retired={"skimming": "skipping"},
)
