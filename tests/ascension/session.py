"""Scripted sessions that use every part of the sheet."""

from tests.ascension.table import Player


def _scholar():
    ilsa = Player("Ilsa Varn").do("correct", constellation="lantern-and-eye", arete=12)
    ilsa.do("correct", blue_die="d6", green_die="d10", empty_die="d20", black_die="d20")
    ilsa.buy("academic", 3).buy("second-wind", 4).buy("always-prepared", 2)
    ilsa.press("Blue", 6, 2, 6, dc="15", academic="on", starlight="on", purpose="read the seal")
    ilsa.press("Ascend, and throw the d8", 3)
    ilsa.press("Red", 1, dc="4").press("Gain it", award="2").press("Second Wind: roll again", 3)
    ilsa.press("Spend 1 Arete: pass and explode", 2).press("Use")
    ilsa.press("Green", 2, dc="5").press("Take half: pass")
    ilsa.press("Blue", 6, dc="4/8").press("Fail at DC 8").press("Empty", 20, 20, dc="35")
    truth = "The library never burns."
    ilsa.press("Make the [redacted] Sacrifice", redacted_payout="30", truth=truth)
    ilsa.press("Sacrifice it", element="black", voluntary_payout="10").press("New session")
    ilsa.press("The Dragon claims it", element="green", to="d6", claimed_payout="6")
    return ilsa.press("Boost an ally", gift="2").press("Use")


def _guardian():
    """Ends in mid-check, with an Ascension on offer."""
    tam = Player("Tam <the **Wall**> Ødegård").do("correct", constellation="soldier-and-brother")
    dragon = Player(tool="party").press("Give it", motes="9", reason="holding the bridge")
    tam.takes(dragon.sent).do("correct", white_die="d8", white_unto="d10").buy("protector", 3)
    tam.design("Stubborn", 1, effect="reduction", element="red", amount="2", text="holding a door")
    tam.design("Old Debt", 1, effect="use", text="call in a favour")
    tam.design("Sign Speech", 1, text="Talks with the hands.").design("Slip", 1)
    tam.do("remove-techne", entry=tam.entry("techne", "Slip"))
    tam.press("Use").press("Mark as unused").press("Use")
    tam.press("Add truth", truth="A slip of the pen").press("Add truth", truth="My brother lives.")
    tam.do("remove-truth", entry=tam.entry("truths", "A slip of the pen"))
    stubborn = {f"techne_{tam.entry('techne', 'Stubborn')}": "on"}
    tam.press("Red", 4, 4, dc="12", **stubborn).press("Decline, and throw the d4", 1)
    tam.press("Green", 2, dc="").press("It failed")
    tam.press("White", 7, 3, dc="20/25", protector="on", starlight="dc", starlight_dc="2")
    return tam.press("Spend 1 Arete: explode", 2, 7).do("boost", payer="ally")


def _novice():
    """Ends on an open failure, whose Arete a rescue would take back."""
    return Player("Wren").press("Black", 3, dc="4", starlight="stakes")


def play_sessions() -> list[list[dict]]:
    return [player.steps for player in (_scholar(), _guardian(), _novice())]
