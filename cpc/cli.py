"""The `cpc` command. Whatever it does not know, it hands to Django."""

import argparse
import io
import sys
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

from cpc.data import throw_away_data
from tournaments.errors import Problem

COMMANDS = ("serve", "replay", "import", "export", "token", "backup", "restore", "verify")


def parser() -> argparse.ArgumentParser:
    cpc = argparse.ArgumentParser(
        prog="cpc",
        description="Scorekeeping for miniature football.",
        epilog="Django's own commands, such as changepassword, work too: `cpc help` lists them.",
    )
    cpc.add_argument("--version", action="store_true", help="print the version")
    commands = cpc.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="run the site")
    serve.add_argument("--host", help="address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", type=port, default=8000, help="(default: 8000)")
    serve.add_argument(
        "--lan", action="store_true", help="serve the local network; print its address as a QR code"
    )
    serve.add_argument("--demo", action="store_true", help="play a fictional tournament on throw-away data")
    serve.set_defaults(module="serve")

    replay = commands.add_parser("replay", help="check game logs and print their box scores")
    replay.add_argument("--json", action="store_true", help="print the state after each event, a line a file")
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE")
    replay.set_defaults(module="replay")

    bring = commands.add_parser("import", help="add results, a roster, teams or a game log to a tournament")
    bring.add_argument("what", choices=["results", "roster", "teams", "game"])
    bring.add_argument("file", type=Path, metavar="FILE")
    bring.add_argument("--create", action="store_true", help="add the tournament and teams that are missing")
    bring.add_argument("--points", metavar="W,T,L", help="with --create: points for a win, a tie and a loss")
    bring.add_argument("--tiebreakers", metavar="a,b", help="with --create: the tie-breakers, in order")
    bring.add_argument("--preview", action="store_true", help="say what would change, and save nothing")
    reading = bring.add_argument_group("how a spreadsheet is read, where the guess is wrong or it asks")
    reading.add_argument(
        "--column", action="append", default=[], metavar="D=weight", help="what a column is; D= leaves it out"
    )
    reading.add_argument("--skip-rows", action="append", default=[], metavar="3,7-9", help="leave these out")
    reading.add_argument("--use-rows", action="append", default=[], metavar="3,7-9", help="import these too")
    reading.add_argument("--sheet", action="append", metavar="NAME", help="read only the sheets named so")
    reading.add_argument("--dates", choices=["day-first", "month-first"], help="what 2/6/2027 means")
    reading.add_argument("--year", type=int, help="of the first date that has none")
    reading.add_argument("--alike", choices=["same", "different"], help="teams like St. Louis and St Louis")
    reading.add_argument("--changed", choices=["correct", "keep"], help="a score that differs from ours")
    bring.set_defaults(module="imports")

    export = commands.add_parser("export", help="print one of a tournament's tables, or a series' table")
    export.add_argument(
        "what", choices=["standings", "results", "roster", "plays", "stats", "players", "series"]
    )
    export.add_argument(
        "--format", choices=["csv", "xlsx", "json", "forum"], help="(default: FILE's, or csv)"
    )
    export.add_argument("--output", type=Path, metavar="FILE", help="write it to this file instead")
    export.set_defaults(module="exports")
    whose = export.add_mutually_exclusive_group(required=True)
    whose.add_argument("--tournament", metavar="SLUG")
    whose.add_argument("--series", metavar="SLUG")
    bring.add_argument("--tournament", required=True, metavar="SLUG")
    for command in (bring, export):
        command.add_argument("--team", metavar="NAME", help="whose roster")

    token = commands.add_parser("token", help="print a new API token")
    token.add_argument("username", metavar="USERNAME")
    token.add_argument("--revoke", action="store_true", help="revoke all of this user's tokens instead")
    token.set_defaults(module="token")

    backup = commands.add_parser("backup", help="copy the whole site to a file, even while it serves")
    restore = commands.add_parser("restore", help="load the whole site from a backup")
    restore.add_argument("--replace", action="store_true", help="back up what is here, and then replace it")
    for name, command in (("backup", backup), ("restore", restore)):
        command.add_argument("file", type=Path, metavar="FILE")
        command.set_defaults(module=name)

    verify = commands.add_parser("verify", help="replay every log against what is stored")
    verify.add_argument("--rebuild", action="store_true", help="rebuild whatever can be worked out again")
    verify.add_argument("--tournament", metavar="SLUG", help="this one alone")
    verify.set_defaults(module="verify")
    return cpc


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ValueError(text)
    return int(text)


def main() -> None:
    words = sys.argv[1:] or ["--help"]
    if words[0] in ("--version", "version"):
        print("CPC Tracker", import_module("importlib.metadata").version("cpc-tracker"))
        return
    if words[0] == "runserver":
        # It boots under the reloader, which outlives a slip in the code.
        import_module("cpc.boot").execute_from_command_line(["cpc", *words])
        return
    if words[0] not in (*COMMANDS, "-h", "--help"):
        import_module("cpc.boot").pass_to_django(words)
        return
    args = parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack a letter of somebody's name
    try:
        with ExitStack() as running:
            if getattr(args, "demo", False):
                running.enter_context(throw_away_data())
            if args.module != "replay":  # it needs no database, and starts far sooner without Django
                running.enter_context(import_module("cpc.boot").booted(to_restore=args.module == "restore"))
            import_module(f"cpc.commands.{args.module}").run(args)
    except Problem as problem:
        sys.exit(f"cpc: {problem}")
    except OSError as error:
        sys.exit(f"cpc: {error.filename}: {error.strerror}." if error.filename else f"cpc: {error}")
