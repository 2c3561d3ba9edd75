"""Scripted sessions that use every part of both sheets."""

from tests.relics.table import Table

HIGH = [6, 6]


def _cohort():
    table = Table("cohort", "The Lantern Crew").do("correct", cry="Hold the light!")
    for name, agony in (
        ("Iria of the *Long* Dusk", 4),
        ("Tovesh", 1),
        ("@everyone", 0),
        ("Guest", 0),
    ):
        table.add("member", name, agony=agony)
    table.do("remove-member", entry=table.sheet["members"][3]["id"])
    table.add("resource", "Moonshards", rank=3).add("resource", "Moonshards", rank=2)
    table.add("relic", "Pale seed", rank=4)
    return table.add("item", "Brass hound", rank=2, tech="companion", ethos="Loyalty")


def _pc(cohort):
    table = Table("pc", "Iria of the *Long* Dusk", phone=cohort.phone)
    table.do("correct", agony=5, motto="Leave no lamp unlit", ethos_1="Valor", ethos_2="Wonder")
    table.do("correct", cohort=cohort.id).add("power", "Tidecall", rank=2, tech="ethertech")
    table.add("faction", "Salt Wardens", rank=1).add("resource", "Sunglass", rank=4)
    table.add("relic", "Cracked orrery", rank=2).add("relic", "Humming key", rank=1)
    table.add("item", "Dawn lens", rank=3, tech="solartech", ethos="Pride")
    table.add("item", "Moth cloak", rank=1).do("stress", stress=104)
    table.roll("power-3", HIGH).roll("power-stunt", HIGH, name="Undertow")
    table.roll("faction-2", HIGH, narrative="on").roll("bioform-trait", HIGH, name="Gills")
    table.roll("infuse-relic", [2, 1], name="Echo").do("downtime").do("award", award=12)
    table.roll("found-3", HIGH).roll("remove-agony", HIGH, narrative="on")
    table.do("edit-trait", entry=table.sheet["traits"][0]["id"], name="Silver gills")
    return table.roll("swap-motto", [2, 1], name="Burn bright")


def play_sessions() -> list[list[dict]]:
    """For each character, the created state and then the result of every action."""
    cohort = _cohort()
    pc = _pc(cohort)
    cohort.press("roll", 6, 5, 4, 3, 2, 5, goal="cohort-tactic", name="Shield wall")
    pc.phone.table["values"]["stacking"] = "on"
    pc.press(
        "roll", 1, 1, 2, 2, 2, 2, goal="rallying-cry", name="To the last ember!", stacking="on"
    )
    return [pc.press("pick-refund", row=2).steps, cohort.steps]
