"""The roller's inputs for a Cohort test: how many members there are, and a row for each giver."""

from dataclasses import replace
from itertools import zip_longest

from rules.core.blocks import Inputs
from rules.core.inputs import Choice, Field, Number, Option, Series, T, Text, Typed
from rules.core.play.state import LARGEST_AMOUNT
from rules.core.wording import counted
from rules.relics import fields
from rules.relics.play.character import listable, same_name
from rules.relics.play.roll import Contributor
from rules.relics.play.situation import Person, Situation, called
from rules.relics.play.state import Turn

AGONY = Number("agony", "Agony", "0", high=LARGEST_AMOUNT)
# The odds' calculator has other names for two of the lists, and a roll takes those too.
CALCULATORS_NAMES = {"stakes": "dice", "agonies": "agony"}
_SOMEONE_ELSE = "someone-else"
# This prefix marks an entry in the list of names as an id.
_BY_ID = "id:"
_LONGEST_NAME = 200


class CohortForm:
    """Where this phone knows enough people, a row picks one by id. Otherwise it takes a name."""

    def __init__(self, now: Situation) -> None:
        n = now.n
        self._now = now
        self._people = (*now.members, *now.outsiders)
        self._picks = len(self._people) >= n.min_contributors and bool(now.cohort or not now.pc)
        self._most = max(n.most_members, len(self._people))
        hint = "" if now.cohort_size else "Everyone in the Cohort, giving dice or not."
        self.members = Number(
            "members", "Members", None, hint, low=n.min_contributors, high=LARGEST_AMOUNT
        )
        self._names = self._rows("names", Text("name", "Name", "", longest=_LONGEST_NAME))
        stake = replace(fields.stake_field(n), default="")
        stakes = self._rows("stakes", stake, fresh=str(n.min_stake))
        self.stakes = replace(stakes, default=None, hint="No dice: they sit out.")
        self._agonies = self._rows("agonies", AGONY)

    def _rows(self, name: str, item: Typed[T], fresh: str = "") -> Series[T]:
        fewest, most = self._now.n.min_contributors, self._most
        return Series(
            name,
            item.label,
            "",
            item=item,
            fewest=fewest,
            most=most,
            row="Contributor",
            fresh=fresh,
        )

    def fields(self) -> list[Field]:
        names = self._names
        if self._picks:
            known = (Option(_BY_ID + each.key, each.label) for each in self._people)
            who = Choice("name", "Name", options=(*known, Option(_SOMEONE_ELSE, "Someone else")))
            names = self._rows("names", who, _SOMEONE_ELSE)
        return [self.members, names, self.stakes, self._agonies]

    def _meant(self, typed: str) -> list[Person]:
        if typed.startswith(_BY_ID):
            wanted = typed.removeprefix(_BY_ID)
            return [each for each in self._people if each.has_id(wanted)]
        if typed in ("", _SOMEONE_ELSE):
            return []
        named = called(self._now.members, typed) or called(self._now.outsiders, typed)
        return [each for each in named if each.sheet is self._now.pc and each.sheet] or named

    def spelling(self, person: Person) -> str:
        if self._picks and person.key:
            return _BY_ID + person.key
        return listable(person.name) or (_SOMEONE_ELSE if self._picks else "")

    def known(self) -> dict[str, Inputs]:
        """Gives each person's Agony, which their row follows until the player changes it."""
        return {self.spelling(each): {self._agonies.name: str(each.agony)} for each in self._people}

    def _earlier_rows(self, last: Inputs) -> list[tuple[Person, str]]:
        """Who gave what in the last test. A typed Agony stays until a sheet says better."""
        names = ("ids", "names", "stakes", "agonies", "known_agonies")
        columns = (last.get(name, "").split(",") for name in names)
        n, rows = self._now.n, []
        for key, name, stake, agony, known in zip_longest(*columns, fillvalue=""):
            meant = self._meant(_BY_ID + key) or self._meant(name)
            person = meant[0] if len(meant) == 1 else Person("", name, 0)
            if (
                not person.sheet
                and agony.isdecimal()
                and (not person.key or known == str(person.agony))
            ):
                person = person._replace(agony=int(agony))
            # The limits of a stake may have changed since.
            if stake.isdecimal():
                stake = str(min(max(int(stake), n.min_stake), n.max_stake))
            rows.append((person, stake))
        return rows if "stakes" in last else []

    def values(self, last: Inputs) -> Inputs:
        """Lists the members as the sheets have them, each with the stake that they last gave."""
        now, least, earlier = self._now, str(self._now.n.min_stake), self._earlier_rows(last)
        if now.cohort_size:
            by_key = {row[0].key: row for row in earlier}
            rows = [by_key.get(each.key, (each, least)) for each in now.members]
            # Someone who is not on the list stays only while Members was typed to count them.
            if last.get("members") and "ids" in last:
                keys = {each.key for each in now.members}
                rows += [row for row in earlier if row[0].key not in keys]
        else:
            seen = [person.key for person, _ in earlier]
            new = [(each, least) for each in now.members if each.key not in seen]
            # Those who are known take the places of the unnamed.
            rows = [new.pop(0) if new and not row[0].name else row for row in earlier] + new
        rows += [(Person("", "", 0), least)] * (now.n.min_contributors - len(rows))
        # More may have to give dice than gave them last time.
        for at in (at for at, (_, stake) in enumerate(rows) if not stake):
            if sum(bool(stake) for _, stake in rows) < now.n.min_contributors:
                rows[at] = (rows[at][0], least)
        size = last.get("members", "")
        if size.isdecimal():
            size = str(max(int(size), now.n.min_contributors))
        if now.cohort_size and not (size.isdecimal() and int(size) > now.cohort_size):
            size = str(now.cohort_size)
        return {
            "members": size,
            "names": ",".join(self.spelling(person) for person, _ in rows),
            "stakes": ",".join(stake for _, stake in rows),
            "agonies": ",".join(str(person.agony) for person, _ in rows),
        }

    def _people_named(self, turn: Turn, rows: int) -> list[Person]:
        typed = [name or "" for name in turn.read_optional(self._names) or ()]
        people = []
        for name in typed + [""] * (rows - len(typed)):
            meant = self._meant(name)
            if name.startswith(_BY_ID) and not meant:
                raise self._names.error("lists someone who is not on this phone: choose again.")
            if len(meant) > 1:
                raise self._names.error(f"“{name}” fits two PCs here: rename one of them.")
            people.append(
                meant[0] if meant else Person("", "" if name == _SOMEONE_ELSE else name, 0)
            )
        me = next(
            (each for each in self._people if each.sheet and each.sheet is self._now.pc), None
        )
        if me and me not in people and not (typed and typed[0]):
            people[0] = me
        return people

    def read(self, turn: Turn) -> tuple[tuple[Contributor, ...], int, bool]:
        """Returns the contributors, the Cohort's size, and whether anyone has a name."""
        for ours, theirs in CALCULATORS_NAMES.items():
            if ours not in turn.inputs and theirs in turn.inputs:
                turn.inputs = {**turn.inputs, ours: turn.inputs[theirs]}
                turn.names_read.add(theirs)
        stakes: list[int | None] = list(turn.read(self.stakes))
        people = self._people_named(turn, len(stakes))
        # Anyone named beyond the last stake sits out.
        stakes += [None] * (len(people) - len(stakes))
        agonies = turn.read_optional(self._agonies) or [each.agony for each in people]
        if len(agonies) != len(stakes):
            raise self._agonies.error(f"must have one entry for each of the {len(stakes)} rows.")
        rows = [
            Contributor(person._replace(name=person.name or f"Contributor {place}"), stake, agony)
            for place, (person, stake, agony) in enumerate(
                zip(people, stakes, agonies, strict=True), 1
            )
            if stake
        ]
        if any(_are_one(a.person, b.person) for at, a in enumerate(rows) for b in rows[:at]):
            raise self._names.error("must differ for each contributor.")
        if len(rows) < turn.n.min_contributors:
            raise self.stakes.error(f"must come from {turn.n.min_contributors} or more members.")
        if len(rows) > (members := turn.read(self.members)):
            told = f"{len(rows)} contributors, but the Cohort has {counted(members, 'member')}"
            raise self.stakes.error(f"come from {told}.")
        turn.keep(self.stakes, self._agonies)
        turn.state["last_inputs"] |= {
            "ids": ",".join(listable(each.key) for each in people),
            "names": ",".join(listable(each.name) for each in people),
            "known_agonies": ",".join(str(each.agony) for each in people),
            # A size that came from the list must follow the list.
            "members": "" if members == self._now.cohort_size else str(members),
        }
        return tuple(rows), members, any(each.name for each in people)


def _are_one(one: Person, other: Person) -> bool:
    return one.key == other.key if one.key and other.key else same_name(one.name, other.name)
