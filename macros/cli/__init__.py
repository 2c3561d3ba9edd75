"""The `moonrise` command. It opens the project first, and only then imports what uses it."""

import json
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from macros.mistakes import reported
from macros.opening import open_project
from macros.project import BuildError, find_project


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="moonrise", description="Rules, odds and the site made of them.")
    add = parser.add_subparsers(dest="command", metavar="COMMAND", required=True).add_parser

    new = add("new", help="start a project for your own game")
    new.add_argument("folder", type=Path, metavar="NAME", help="the folder to make")
    new.add_argument("--from", dest="book", type=Path, help="a book in Markdown: a folder or file")
    add("pin", help="make the project's requirements.txt install this version of Moonrise")

    ask = add("ask", help="ask a calculator; with nothing after it, list them")
    ask.add_argument("words", nargs="*", metavar="CALCULATOR [INPUT=VALUE ...]")
    ask.add_argument("--detail", default="", help="one of the details that an answer lists")
    ask.add_argument("--json", action="store_true", help="print the whole answer as JSON")
    roll = add("roll", help="play one roll, and print its line for chat")
    roll.add_argument("words", nargs="+", metavar="GAME [INPUT=VALUE ...]")
    roll.add_argument("--faces", metavar="8,3", help="the faces of real dice, in the order thrown")
    roll.add_argument("--json", action="store_true", help="print the whole roll as JSON")
    add("rule", help="look a rule up").add_argument("words", nargs="+", metavar="TEXT")
    diff = add("diff", help="list what differs from an earlier rules.json, or in a what-if")
    diff.add_argument("old", type=Path, nargs="?", metavar="OLD.json")
    diff.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="GAME.NUMBER=VALUE",
        help="try another value for one of the game's numbers, with no edit; may be repeated",
    )
    release = add("release", help="record today's rules for the site's “What’s new” page")
    release.add_argument("name", metavar="NAME", help="such as “Playtest 4”")
    release.add_argument("--note", default="", help="what the release is about, for players")
    add("check", help="check the rules as a build would, without making the site")
    add("export", help="print today's rules.json")

    add("serve", help="serve the site").add_argument("--port", type=int, default=8000)
    build = add("build", help="build the site into a folder")
    build.add_argument("--out", type=Path, metavar="DIR", help="by default, site")
    build.add_argument("--strict", action="store_true", help="fail on any warning")
    finish = add("finish", help="add the bundle and short links to pages from another builder")
    finish.add_argument("out", type=Path, metavar="DIR")
    for command in (build, finish):
        command.add_argument(
            "--site-url",
            default=os.environ.get("SITE_URL", ""),
            metavar="URL",
            help="where the site will be published",
        )
    add("accept", help="record today's rule ids as published")
    return parser


def _run(args: Namespace) -> str:
    from macros import rulebook
    from macros.cli import ask, building, diff, release, roll, rule
    from macros.finish.open_data import export
    from rules import library

    if args.command in ("rule", "export"):
        rulebook.check_text(library)
    match args.command:
        case "ask":
            return ask.run(args.words, args.detail, as_json=args.json)
        case "roll":
            return roll.run(args.words, args.faces, as_json=args.json)
        case "rule":
            return rule.run(" ".join(args.words))
        case "diff":
            return diff.run(args.old, args.set)
        case "release":
            return release.run(args.name, args.note)
        case "export":
            return json.dumps(export(), indent=1)
        case "check":
            return building.check()
        case "serve":
            return building.serve(args.port)
        case "build":
            return building.build(args.out, args.site_url, strict=args.strict)
        case "finish":
            return building.finish(args.out, args.site_url)
        case "pin":
            return building.pin()
        case _:
            return building.accept()


def _arguments(argv: Sequence[str] | None) -> Namespace:
    parser = _parser()
    words = list(sys.argv[1:] if argv is None else argv)
    # A shell splits `--faces 8, 3` into words.
    after = words.index("--faces") + 2 if "--faces" in words else len(words)
    while after < len(words) and re.fullmatch(r"[\d,]+", words[after]):
        words[after - 1] += f" {words.pop(after)}"
    args, later = parser.parse_known_args(words)
    # Inputs may follow an option, as in `ask check-odds --json die=d8`.
    if later and ("words" not in args or any(word.startswith("--") for word in later)):
        parser.error(f"unrecognized arguments: {' '.join(later)}")
    args.words = [*getattr(args, "words", ()), *later]
    return args


def _answer(args: Namespace) -> int:
    if args.command == "new":
        from macros.cli import new

        print(new.run(args.folder, args.book))
        return 0
    open_project(find_project(Path.cwd()))
    with reported():
        from rules import RuleError

        try:
            print(_run(args))
        except RuleError as error:
            print(error, file=sys.stderr)
            return 2
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # Windows would give a pipe its old code page, which has no minus sign.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            return _answer(_arguments(argv))
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would try to flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
