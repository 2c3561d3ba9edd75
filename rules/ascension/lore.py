"""The elements and the constellations."""

from typing import NamedTuple


class Element(NamedTuple):
    name: str
    keywords: str
    character: str
    actions: str


class Constellation(NamedTuple):
    name: str
    trigger: str


ELEMENTS = {
    "red": Element(
        "Red",
        "impulse, body, courage",
        "Impulse, the body, courage or folly. It is driven by passion and love of freedom.",
        "a reckless charge, a fiery speech, a bold jump, defiance",
    ),
    "blue": Element(
        "Blue",
        "wit, cunning, logic",
        "Wit, cunning and logic. It seeks perfection, certainty and one’s full potential.",
        "studying clues, planning, remembering facts, steering others by argument",
    ),
    "green": Element(
        "Green",
        "instinct, harmony",
        "Instinct, harmony and acceptance: growth, mutual dependence, deep context.",
        "reading nature’s signs, healing, grasping an ecosystem, waiting patiently",
    ),
    "white": Element(
        "White",
        "law, selflessness",
        "Law and selflessness. The community comes first: morality, fairness, symmetry.",
        "guarding others, honouring a promise, upholding rules, uniting people, giving oneself up",
    ),
    "black": Element(
        "Black",
        "power, ambition",
        "Power, ambition and self-interest. Anything is a resource, to be sacrificed for gain.",
        "threats, bargains, using a weakness, cold efficiency, a necessary evil",
    ),
    "empty": Element(
        "Empty",
        "mystery, magic",
        "Mystery that fits no system: magic, metaphysics, the will to break reality’s limits.",
        "walking Strange Paths, contact with the numinous, [redacted] matters, "
        "insight into existence",
    ),
}

CONSTELLATIONS = {
    "empty-space": Constellation(
        "The Empty Space", "facing the wholly unknown, the unnatural, existential dread, or Fate"
    ),
    "key-and-gate": Constellation(
        "The Key-and-Gate", "opening a door, real or figurative; finding a path; changing a mind"
    ),
    "lantern-and-eye": Constellation(
        "The Lantern-and-Eye",
        "spotting patterns in data, hunting for information, making sense of a story, "
        "fitting clues together",
    ),
    "beating-heart": Constellation("The Beating Heart", "refusing to quit, however mad that is"),
    "duelists-mask": Constellation(
        "The Duelist’s Mask", "keeping to the shadows, acting a part, doing what must be done"
    ),
    "unburnt-book": Constellation(
        "The Unburnt Book",
        "preserving knowledge whatever the cost; defending liberty under threat of death",
    ),
    "sundered-wolf": Constellation(
        "The Sundered Wolf",
        "destroying a beautiful, irreplaceable thing; breaking a norm for a cause you think good",
    ),
    "hollow-skull": Constellation(
        "The Hollow Skull", "carrying a thing to its end; enforcing what seems inevitable"
    ),
    "golden-lion": Constellation(
        "The Golden Lion", "being underrated and dismissed while playing to win"
    ),
    "fiend-engine": Constellation(
        "The Fiend-Engine", "building intricate machinery, real or figurative, toward a Great Work"
    ),
    "soldier-and-brother": Constellation(
        "The Soldier-and-Brother",
        "fighting a hopeless fight, backing an ideal, aiding a forbidden love",
    ),
    "falling-leaf": Constellation(
        "The Falling Leaf", "easing something to a gentle end; comforting someone in need"
    ),
    "dreaming-serpent": Constellation(
        "The Dreaming Serpent", "preparing a long plan, or patiently carrying it out"
    ),
}
