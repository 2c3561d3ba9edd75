"""The parts of a character sheet, each folded under its summary."""

from rules.ascension.fields import CLAIMED_MARK
from rules.ascension.lore import CONSTELLATIONS
from rules.ascension.numbers import Numbers
from rules.ascension.play import sheet_fields as forms
from rules.ascension.play.character import constellation_name, dice_of, element_name, techne_of
from rules.core.blocks import Block, Json, facts, note, section
from rules.core.play.controls import button, form
from rules.core.wording import counted


def _paid(character: Json, label: str, kind: str, hint: str = "") -> list[Json]:
    """A button that changes Arete. It carries the amount it was drawn with, so it acts once."""
    return [button(label, {"type": kind, "arete_seen": character["arete"]}, hint=hint)]


def _on_entry(label: str, kind: str, index: int, entries: list[object]) -> Json:
    return button(label, {"type": kind, "index": index, "of": len(entries)})


def key_values(character: Json) -> Block:
    sign = constellation_name(character["constellation"])
    return facts(("Arete", str(character["arete"])), ("Constellation", sign))


def arete_section(n: Numbers, character: Json) -> Block:
    cost = f"{n.ally_boost_cost} Arete for each +1"
    parts = [
        form("boost-ally", (forms.GIFT,), _paid(character, "Boost an ally", "boost-ally", cost)),
        form("gain-arete", (forms.GAIN,), _paid(character, "Gain Arete", "gain-arete")),
    ]
    return section("arete", "Arete", parts, summary=counted(character["arete"], "mote"))


def techne_section(n: Numbers, character: Json) -> Block:
    entries, names, lines = character["techne"], [], []
    uses: list[Json] = []
    corrections: list[Json] = []
    for index, techne in enumerate(techne_of(n, character)):
        used = techne.once_a_session and entries[index]["used"]
        names.append(techne.name + (" (used)" if used else ""))
        lines.append((names[-1], techne.summary))
        corrections.append(_on_entry(f"Remove {techne.name}", "remove-techne", index, entries))
        if techne.once_a_session:
            verb, kind = ("Restore", "restore-techne") if used else ("Use", "use-techne")
            # Second Wind is used from a result; here it is only ticked off by hand.
            by_hand = used or techne.effect == "reroll"
            label = f"{verb} {techne.name}"
            (corrections if by_hand else uses).append(_on_entry(label, kind, index, entries))
    uses.append(button("New session", {"type": "new-session"}, hint="Refreshes every use"))
    buy = form("buy", forms.techne_fields(n, character), _paid(character, "Buy it", "buy-techne"))
    parts = [
        *([facts(*lines)] if lines else []),
        form("use-techne", buttons=uses),
        section("buy-techne", "Buy a Techne", [buy]),
    ]
    if corrections:
        parts.append(section("edit-techne", "Correct Techne", [form("edit", buttons=corrections)]))
    return section("techne", "Techne", parts, summary=", ".join(names) or "None")


def _claim_note(n: Numbers, character: Json) -> list[Block]:
    claim = character["claim"]
    die = claim and dice_of(n, character).get(claim["element"])
    if not die:
        return []
    other = die._replace(unto=claim["other_mark"])
    readings = "Both readings agree." if other == die else f"By the other reading: {other}."
    text = f"{element_name(claim['element'])} is now a {die}. {readings}"
    return [note(text, CLAIMED_MARK.ruling, tone="switch")]


def sacrifice_section(n: Numbers, character: Json) -> Block:
    parts = _claim_note(n, character)
    kinds = (
        ("voluntary-sacrifice", "Voluntary", "Sacrifice it", forms.voluntary_fields(n, character)),
        (
            "claimed-sacrifice",
            "Claimed",
            "The Dragon claims it",
            forms.claimed_fields(n, character),
        ),
    )
    for kind, title, label, asks in kinds:
        if asks:
            parts.append(form(kind, asks, _paid(character, label, kind), title=title))
    text = (
        f"The Dragon may claim any die above d{n.ranks[0]}. You may give up a d{n.top} at any "
        "time, and a roll offers the [redacted] Sacrifice when one would Ascend."
    )
    parts.append(note(text, "claimed-sacrifice", "voluntary-sacrifice", "redacted-sacrifice"))
    marked = [element_name(key) for key, die in dice_of(n, character).items() if die.redacted]
    summary = f"[redacted]: {', '.join(marked)}" if marked else "No [redacted] dice"
    return section("sacrifice", "Sacrifice", parts, summary=summary)


def truths_section(character: Json) -> Block:
    truths = character["truths"]
    removals = [
        _on_entry(f"Remove truth {index + 1}", "remove-truth", index, truths)
        for index in range(len(truths))
    ]
    spoken = facts(*((f"Truth {number}", truth) for number, truth in enumerate(truths, 1)))
    add = form("add-truth", (forms.NEW_TRUTH,), [button("Add a truth", {"type": "add-truth"})])
    parts = [spoken, add, form("remove-truth", buttons=removals)] if truths else [add]
    return section("truths", "Truths", parts, summary=f"{len(truths) or 'None'} spoken")


def details_section(character: Json) -> Block:
    values = {
        "name": character["name"],
        "constellation": character["constellation"] or "none",
        "arete": str(character["arete"]),
    }
    save = _paid(character, "Save details", "correct")
    parts = [form("correct", forms.detail_fields(character), save, values=values)]
    sign = CONSTELLATIONS.get(character["constellation"])
    if sign:
        parts.insert(0, note(f"Starlight when {sign.trigger}.", character["constellation"]))
    return section("details", "Name, constellation and Arete", parts, summary="Set by hand")


def dice_section(n: Numbers, character: Json) -> Block:
    asks = [field for pair in forms.dice_fields(n, character).values() for field in pair]
    values = {field.name: field.default or "" for field in asks}
    save = [button("Save dice", {"type": "correct-dice"})]
    parts = [form("correct-dice", asks, save, values=values)]
    return section("dice", "Dice and marks", parts, summary="Set by hand")
