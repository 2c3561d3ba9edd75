"""All that an author imports to make a game. docs/guide/rolls.md shows each name in use."""

from rules.author.fields import List, OneOf, Rating, Text, Track
from rules.author.game import Game
from rules.author.rolls import roll
from rules.core.adjustable import Adjustable
from rules.core.inputs import Choice, Number, Option, Toggle
from rules.core.pools import RollDice as Dice
from rules.core.records import Rule, Source

__all__ = [
    "Adjustable",
    "Choice",
    "Dice",
    "Game",
    "List",
    "Number",
    "OneOf",
    "Option",
    "Rating",
    "Rule",
    "Source",
    "Text",
    "Toggle",
    "Track",
    "roll",
]
