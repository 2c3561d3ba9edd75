"""A plain brute force: every face is decided as it is thrown, and the player sees it."""

from fractions import Fraction
from itertools import product


class _Wants(Exception):
    pass


class _Pool:
    def __init__(self, faces):
        self.faces = sorted(faces)

    def count(self, *faces):
        return len([face for face in self.faces if face in faces])

    def highest(self, k=1):
        return sum(sorted(self.faces, reverse=True)[:k])

    def lowest(self, k=1):
        return sum(self.faces[:k])

    def sum(self):
        return sum(self.faces)


class _Scripted:
    def __init__(self, script):
        self.script = list(script)

    def _next(self, is_choice, possible):
        if not self.script:
            raise _Wants(is_choice, list(possible))
        return self.script.pop(0)

    def roll(self, sides):
        return self._next(False, range(1, sides + 1))

    def pool(self, count, sides):
        return _Pool(self._next(False, product(range(1, sides + 1), repeat=count)))

    def choose(self, question, *options):
        return self._next(True, options)

    def change(self, field, by):
        pass


def tree(function, script=()):
    """A result; or whether a choice comes next, and the tree after each thing that may."""
    try:
        return function(_Scripted(script))
    except _Wants as wants:
        is_choice, possible = wants.args
    return is_choice, [tree(function, (*script, each)) for each in possible]


def expected(node, worth, choose=max):
    if isinstance(node, int):
        return Fraction(worth(node))
    is_choice, branches = node
    values = [expected(each, worth, choose) for each in branches]
    return choose(values) if is_choice else sum(values) / len(values)


def first(values):
    return values[0]
