"""A new character, from what matters most. All of it can be skipped."""

from rules.core.card_codec import new_id
from rules.core.errors import RuleError
from rules.core.inputs import Choice, Field, Option, Text
from rules.core.shape import blank
from rules.relics.numbers import Numbers
from rules.relics.play.character import repeated_ethos
from rules.relics.play.state import PC, Cohort, PCOrCohort, Power, Turn

KINDS = (Option("pc", "Player character"), Option("cohort", "Cohort"))

_FOR_PC, _FOR_COHORT = ("kind", ("pc",)), ("kind", ("cohort",))
_LATER, _OWN = "later", "own"
_MOTTO = Text(
    "motto", "Motto", "", "The one sentence that they live by.", when=_FOR_PC, longest=200
)
_POWER = Text("power", "First Power", "", when=_FOR_PC)
_CRY = Text("cry", "Rallying Cry", "", when=_FOR_COHORT, longest=200)


def _ethos_fields(n: Numbers) -> list[tuple[Choice, Text]]:
    named = (Option(name, name) for name in n.ethos_names)
    options = (Option(_LATER, "Skip"), *named, Option(_OWN, "My own words"))
    return [
        (
            Choice(f"ethos_{place}", f"Ethos {place}", _LATER, when=_FOR_PC, options=options),
            Text(
                f"own_ethos_{place}",
                f"Ethos {place}, in your words",
                "",
                when=(f"ethos_{place}", (_OWN,)),
            ),
        )
        for place in range(1, n.ethos_count + 1)
    ]


def fields(n: Numbers) -> tuple[Field, ...]:
    pairs = _ethos_fields(n)
    return (*(pair[0] for pair in pairs), *(pair[1] for pair in pairs), _MOTTO, _POWER, _CRY)


def create(turn: Turn, kind: str) -> PCOrCohort:
    if kind == "cohort":
        return {**blank(Cohort), "cry": turn.read(_CRY)}
    pc = blank(PC)
    pc["motto"] = turn.read(_MOTTO)
    for choice, words in _ethos_fields(turn.n):
        picked = turn.read(choice)
        pc["ethos"].append({_LATER: "", _OWN: turn.read(words)}.get(picked, picked))
    if twice := repeated_ethos(pc["ethos"]):
        raise RuleError(f"{twice} is chosen twice: each Ethos must differ.", field="ethos_2")
    if name := turn.read(_POWER):
        pc["powers"].append({**blank(Power), "id": new_id(), "name": name})
    return pc
