"""Scripted sessions that use every part of the sheet."""

from tests.ascension.table import Player


def _scholar():
    ilsa = Player("Ilsa Varn").do("correct", constellation="lantern-and-eye", arete=12)
    ilsa.do("correct", blue_die="d6", green_die="d10", empty_die="d20", black_die="d20")
    ilsa.buy("academic", 3).buy("second-wind", 4).buy("always-prepared", 2)
    ilsa.press(
        "roll",
        6,
        2,
        6,
        element="blue",
        dc="15",
        academic="on",
        starlight="on",
        purpose="read the seal",
    )
    ilsa.press("ascend", 3)
    ilsa.press("roll", 1, element="red", dc="4").press("award", award="2").press("second-wind", 3)
    ilsa.press("boost", 2, by=1).uses()
    ilsa.press("roll", 2, element="green", dc="5").press("take-half")
    ilsa.press("roll", 6, element="blue", dc="4/8").press("fail").press(
        "roll", 20, 20, element="empty", dc="35"
    )
    truth = "The library never burns."
    ilsa.press("redacted-sacrifice", redacted_payout="30", truth=truth)
    ilsa.press("voluntary-sacrifice", element="black", voluntary_payout="10").press("new-session")
    ilsa.press("claimed-sacrifice", element="green", to="d6", claimed_payout="6")
    return ilsa.press("boost-ally", gift="2").uses()


def _guardian():
    """Ends in mid-check, with an Ascension on offer."""
    tam = Player("Tam <the **Wall**> Ødegård").do("correct", constellation="soldier-and-brother")
    dragon = Player(tool="party").press("send-arete", motes="9", reason="holding the bridge")
    tam.takes(dragon.sent).do("correct", white_die="d8", white_unto="d10").buy("protector", 3)
    tam.design("Stubborn", 1, effect="reduction", element="red", amount="2", text="holding a door")
    tam.design("Old Debt", 1, effect="use", text="call in a favour")
    tam.design("Sign Speech", 1, text="Talks with the hands.").design("Slip", 1)
    tam.do("remove-techne", entry=tam.entry("techne", "Slip"))
    tam.uses().press("restore-techne", entry=tam.entry("techne", "Old Debt")).uses()
    tam.press("add-truth", truth="A slip of the pen").press("add-truth", truth="My brother lives.")
    tam.do("remove-truth", entry=tam.entry("truths", "A slip of the pen"))
    stubborn = {f"techne_{tam.entry('techne', 'Stubborn')}": "on"}
    tam.press("roll", 4, 4, element="red", dc="12", **stubborn).press("decline", 1)
    tam.press("roll", 2, element="green", dc="").press("fail")
    tam.press(
        "roll", 7, 3, element="white", dc="20/25", protector="on", starlight="dc", starlight_dc="2"
    )
    return tam.press("boost", 2, 7, by=1).do("boost", payer="ally")


def _novice():
    """Ends on an open failure, whose Arete a rescue would take back."""
    return Player("Wren").press("roll", 3, element="black", dc="4", starlight="stakes")


def play_sessions() -> list[list[dict]]:
    return [player.steps for player in (_scholar(), _guardian(), _novice())]
