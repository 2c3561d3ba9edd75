"""The party's pace: the dice a session that each PC needs, as `growth-pace` works it out."""

from rules.core.blocks import Block, Cell, cell, note, table
from rules.core.house_rules import as_inputs
from rules.core.inputs import Number
from rules.core.play.controls import Forecast
from rules.core.play.party import party_of
from rules.core.records import Question
from rules.core.wording import counted, listed, percent
from rules.core.work import Work
from rules.relics.calculators.pace_advice import campaign_question
from rules.relics.fields import largest_pool
from rules.relics.odds.downtime import Terms
from rules.relics.odds.income import Pace, least_income
from rules.relics.play import offers
from rules.relics.play.aims import aim_of
from rules.relics.play.roll_form import readings_of
from rules.relics.play.situation import situation
from rules.relics.play.state import Action, Scene, Turn
from rules.relics.text.phrases import dice_count, limit_phrase

_USUAL_SESSIONS = 6
_WANTED = Number("wanted", "Wanted chance, %", "90", low=1, high=99)


def _fields(scene: Scene) -> tuple[Number, Number, Number]:
    n = scene.n
    usual = str(min(_USUAL_SESSIONS, n.most_sessions))
    hint = "For each PC whose goal uses them up. What they hold now is not counted."
    return (
        Number("sessions", "Sessions left", usual, low=1, high=n.most_sessions),
        _WANTED,
        Number("resources", "Resources a session", "1", hint, high=n.most_supplies),
    )


def _summary(turn: Turn, paces: list[tuple[str, Pace]], wanted: int) -> list[Block]:
    reached = [(name, pace.income) for name, pace in paces if pace.income]
    blocks: list[Block] = []
    if reached:
        most = max(income for _, income in reached)
        who = "everyone" if len(reached) == len(paces) else listed(name for name, _ in reached)
        text = f"With {dice_count(most)} a session, the chance is {wanted}% or more for {who}."
        blocks.append(note(text, "pace-assumptions", tone="advice"))
    for name, pace in paces:
        if pace.income is None:
            why = limit_phrase(turn.n, pace.limit)
            text = f"{name} falls behind, with {percent(pace.chance)} at best: {why}."
            blocks.append(note(text, tone="warning"))
    return blocks


def _forecast(turn: Turn) -> Work[Forecast]:
    sessions, wanted, resources = (turn.read(field) for field in _fields(turn))
    rows: list[list[str | Cell]] = []
    paces, aimless = [], []
    for draft, pc in party_of(turn):
        if pc["kind"] != "pc":
            continue
        now = situation(turn.for_sheet(draft))
        offer = aim_of(turn, draft, now, pc)
        if offer is None:
            aimless.append(turn.label(draft))
            continue
        ethos, pool = offers.item_ethos(now, offer) or "same", min(pc["pool"], largest_pool(turn.n))
        terms = Terms([offer.goal], pc["agony"], resources, readings_of(turn), ethos, pool)
        pace = yield from least_income(turn.n, terms, sessions, wanted)
        calculator, inputs = campaign_question(turn.n, terms, pace.best_income, sessions)
        link = Question(
            calculator, {**inputs, "wanted": str(wanted), **as_inputs(turn.house_rules)}
        )
        needs = str(pace.income) if pace.income else "Out of reach"
        rows.append([turn.label(draft), needs, cell(percent(pace.chance), question=link)])
        paces.append((turn.label(draft), pace))
    blocks = _summary(turn, paces, wanted)
    if rows:
        title = f"Each PC alone, over {counted(sessions, 'session')}"
        blocks.append(table(title, ["PC", "Dice a session", "Chance"], rows))
    if aimless:
        blocks.append(note(f"Pick a goal for {listed(aimless)}, on their row, to see their pace."))
    return Forecast(blocks=blocks)


def _keep(turn: Turn) -> None:
    turn.keep(*(field for field in _fields(turn) if field.name in turn.inputs))


PACE = Action("set-pace", "Set the party’s pace", _keep, fields=_fields, forecast=_forecast)
